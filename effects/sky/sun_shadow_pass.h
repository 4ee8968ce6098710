#pragma once

#include "effects/blur.h"
#include "effects/shadows/occluder_field.h"

#include <duskline/quality.h>

namespace duskline {

struct SunShadows {
    Vec2 shadow; ///< Of something 1 high.
    double wallHeight = 0;
    double softness = 0;

    [[nodiscard]] double heightOf(const Solid& solid) const;
};

/// Draws a map whose red is how deep in the sun's or the moon's shadow each point lies.
class SunShadowPass {
public:
    explicit SunShadowPass(Device& device);

    const SceneMap& draw(const OccluderField& field, const SunShadows& sun, const View& view,
                         Quality quality, bool snapped);

private:
    void triangulate(const OccluderField& field);

    Device& device_;
    SceneMap sharp_;
    SceneMap map_;
    Blur blur_;
    gl::VertexStream stream_;
    std::vector<gl::Vec4> vertices_;
    std::vector<Vec2> tops_;            ///< Triangles over every solid.
    std::vector<std::size_t> topsEnds_; ///< Where each solid's triangles end.
    std::size_t topsVersion_ = 0;
};

} // namespace duskline
