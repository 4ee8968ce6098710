#pragma once

#include "base/view.h"
#include "scene/model.h"

namespace duskline {

struct RehearsedFrame {
    Vec2 origin;
    double hour = 0;
};

/// A few hundred frames that sample a scene's day and its area, for views like this one. Those of
/// one place follow each other, so that its tiles are painted once.
std::vector<RehearsedFrame> rehearsalOf(const Scene& scene, const View& view);

} // namespace duskline
