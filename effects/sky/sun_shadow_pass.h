#pragma once

#include "base/triangulator.h"
#include "frame/occluders/occluder_field.h"
#include "render/blur.h"

#include "render/pass.h"
#include <duskline/quality.h>

namespace duskline {

/// Draws a map whose red is how deep in the sun's or the moon's shadow each point lies.
class SunShadowPass final : public Pass {
public:
    static constexpr double mostTexelsPerPixel = 1.75; ///< Each way, before its margin.

    explicit SunShadowPass(Device& device);

    void draw(PassContext& context) override;

private:
    struct Drawn {
        std::size_t fieldVersion = 0;
        SunShadows sun;
        View map;
        double zoom = 0;

        bool operator==(const Drawn&) const = default;
    };

    struct Level {
        explicit Level(Device& device)
            : sharp(device.gl, gl::r8, true), map(device.gl, gl::r8), blur(device, gl::r8) {}

        SceneTexture sharp;
        SceneTexture map;
        Blur blur;
    };

    const SceneTexture& mapOf(const OccluderField& field, const SunShadows& sun, const View& view,
                              Quality quality, bool snapped);
    void triangulate(const OccluderField& field);
    void drawLevel(const OccluderField& field, const SunShadows& sun, const View& map,
                   int supersampling, Level& level);

    Device& device_;
    Level finer_;
    Level coarser_;
    gl::VertexStream stream_;
    std::vector<gl::Vec4> vertices_;
    std::vector<Vec2> tops_;            ///< Triangles over every occluder.
    std::vector<std::size_t> topsEnds_; ///< Where each occluder's triangles end.
    std::size_t topsVersion_ = 0;
    Triangulator triangulator_;
    std::optional<Drawn> drawn_; ///< What the map holds.
};

} // namespace duskline
