#pragma once

#include "frame/frame.h"
#include "frame/queries/depth_rays.h"
#include "frame/queries/point_light.h"

namespace duskline {

/// Says what the shaders would draw at one point, and keeps its memory from one reading to the
/// next.
class LightMeter {
public:
    /// The colour of flat white art. The request's view is not used.
    Color read(const Scene& scene, const Assets& assets, FrameRequest request, Vec2 point);

private:
    /// What a texel of the light map would hold. It leaves the lights' mean tint in `dye_`.
    Color lightMapAt(const LightingGroup& group, bool negative, Vec2 point);
    [[nodiscard]] double flatSunShadeAt(Vec2 point) const;
    /// For each channel.
    Color sunShadeAt(Vec2 point);

    Frame frame_;
    OccluderField field_;
    ShadowRays rays_;
    DepthRays depthRays_;
    float dye_ = 0;
    SurfacePoint surface_; ///< At the point that is being read.
};

} // namespace duskline
