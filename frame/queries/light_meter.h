#pragma once

#include "frame/frame.h"
#include "frame/queries/depth_rays.h"
#include "frame/queries/point_light.h"
#include "frame/queries/sun_rays.h"

#include <functional>

namespace duskline {

/// Says what the shaders would draw at some points, and keeps its memory from one reading to the
/// next.
class LightMeter {
public:
    using Reader = std::function<void(std::size_t index, Color light)>;

    /// Gives the colour of flat white art at each point, in any order. The request's view is not
    /// used.
    void read(const Scene& scene, const Assets& assets, FrameRequest request,
              std::span<const Vec2> points, const Reader& take);
    Color read(const Scene& scene, const Assets& assets, const FrameRequest& request, Vec2 point) {
        Color found;
        read(scene, assets, request, {&point, 1}, [&](std::size_t, Color light) { found = light; });
        return found;
    }

private:
    struct Sample {
        Vec2 point;
        std::size_t index = 0;
    };

    /// Points that lie close together share one evaluation.
    void readGroup(const Scene& scene, const Assets& assets, FrameRequest& request,
                   std::span<Sample> samples, const Reader& take);
    /// In the frame that has been evaluated.
    Color colorAt(Vec2 point);
    const ShadowSource& sourceOf(std::size_t light);
    /// What a texel of the light map would hold. It leaves the lights' mean tint in `dye_`.
    Color lightMapAt(const LightingGroup& group, bool negative, Vec2 point);
    /// For each channel.
    Color sunShadeAt(Vec2 point);

    Frame frame_;
    OccluderField field_;
    std::vector<Sample> samples_;
    std::vector<ShadowSource> sources_; ///< Of the frame's lights. It never shrinks.
    std::vector<bool> hasSource_;
    ShadowRays rays_;
    SunRays sunRays_;
    DepthRays depthRays_;
    float dye_ = 0;
    SurfacePoint surface_; ///< At the point that is being read.
};

} // namespace duskline
