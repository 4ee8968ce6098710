#pragma once

#include "runtime/frame.h"
#include "runtime/metering/point_light.h"

namespace duskline {

/// Says what the shaders would draw at one point, and keeps its memory from one reading to the
/// next.
class LightMeter {
public:
    /// The colour of flat white art. The request's view is not used.
    Color read(const Scene& scene, const Assets& assets, FrameRequest request, Vec2 point);

private:
    /// As a texel of a light map has it, before it is packed.
    struct Sum {
        Color cleared{0, 0, 0};
        float surplus = 0;
    };

    Sum sumOfLights(const Frame::Look& look, Combine combine, bool negative, Vec2 point);
    [[nodiscard]] double sunShadeAt(Vec2 point) const;

    Frame frame_;
    OccluderField field_;
    ShadowRays rays_;
};

} // namespace duskline
