#pragma once

#include "scene/timing.h"

namespace duskline {

using TwistData = std::array<std::array<float, 4>, 2>;

/// Where a twist lies, in (u, v). Steps from its centre are multiplied by `aspect`, and then
/// measured against `radius`.
struct TwistShape {
    Vec2 centre;
    Vec2 aspect{1, 1};
    double radius = 0;
};

/// The numbers that shaders/vortex.glsl reads. `travelled` is the phase of its speed, and `level`
/// fades the twist in. Empty when it changes nothing.
std::optional<TwistData> twistData(const Swirl& swirl, const TwistShape& shape, double hour,
                                   double travelled, double level);

} // namespace duskline
