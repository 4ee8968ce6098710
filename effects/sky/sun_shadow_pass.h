#pragma once

#include "base/triangulator.h"
#include "effects/blur.h"
#include "effects/shadows/occluder_field.h"

#include <duskline/quality.h>

namespace duskline {

struct SunShadows {
    Vec2 shadow; ///< Of something 1 high.
    double wallHeight = 0;
    double softness = 0;

    [[nodiscard]] double heightOf(double height) const;
    /// Where something that high can stand and still shade an area.
    [[nodiscard]] Rect sunwardOf(const Rect& area, double height) const {
        return area.united(area.moved(shadow * -height));
    }
    bool operator==(const SunShadows&) const = default;
};

/// Draws a map whose red is how deep in the sun's or the moon's shadow each point lies.
class SunShadowPass {
public:
    static constexpr double mostTexelsPerPixel = 1.75; ///< Each way, before its margin.

    explicit SunShadowPass(Device& device);

    const SceneMap& draw(const OccluderField& field, const SunShadows& sun, const View& view,
                         Quality quality, bool snapped);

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

        SceneMap sharp;
        SceneMap map;
        Blur blur;
    };

    void triangulate(const OccluderField& field);
    void drawLevel(const OccluderField& field, const SunShadows& sun, const View& map,
                   int supersampling, Level& level);

    Device& device_;
    Level finer_;
    Level coarser_;
    gl::VertexStream stream_;
    std::vector<gl::Vec4> vertices_;
    std::vector<Vec2> tops_;            ///< Triangles over every solid.
    std::vector<std::size_t> topsEnds_; ///< Where each solid's triangles end.
    std::size_t topsVersion_ = 0;
    Triangulator triangulator_;
    std::optional<Drawn> drawn_; ///< What the map holds.
};

} // namespace duskline
