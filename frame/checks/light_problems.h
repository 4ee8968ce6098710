#pragma once

#include "frame/assets/assets.h"
#include "scene/problems.h"

namespace duskline {

/// A warning for each shown light that is never on, that no layer takes, or that is buried in a
/// wall.
std::vector<Problem> lightProblems(const Scene& scene, const Assets& assets);

} // namespace duskline
