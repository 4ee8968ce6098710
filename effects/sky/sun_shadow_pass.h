#pragma once

#include "effects/shadows/height_painter.h"
#include "effects/shadows/occluder_tops.h"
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
    void drawLevel(const OccluderField& field, const SunShadows& sun, const View& map,
                   int supersampling, Level& level);

    Device& device_;
    Level finer_;
    Level coarser_;
    HeightPainter painter_;
    OccluderTops tops_;
    std::optional<Drawn> drawn_; ///< What the map holds.
};

} // namespace duskline
