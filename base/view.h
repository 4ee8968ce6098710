#pragma once

#include "base/geometry.h"
#include <cassert>

namespace duskline {

/// The part of a scene that a frame shows, and the pixels that it lands on.
struct View {
    Vec2 origin;     ///< The scene point at the frame's top left corner.
    double zoom = 1; ///< Pixels per scene unit.
    int width = 0;
    int height = 0;

    [[nodiscard]] Vec2 pixels() const { return {double(width), double(height)}; }
    [[nodiscard]] Rect bounds() const { return {origin, origin + pixels() / zoom}; }
    [[nodiscard]] Vec2 toPixels(Vec2 scenePoint) const { return (scenePoint - origin) * zoom; }
    [[nodiscard]] Vec2 toScene(Vec2 pixel) const { return origin + pixel / zoom; }
    /// The centre of the view at another zoom, where `pixel` shows what it does now.
    [[nodiscard]] Vec2 centreKeeping(Vec2 pixel, double newZoom) const {
        return toScene(pixel) + (pixels() / 2 - pixel) / newZoom;
    }

    /// A grid of texels of this size that covers the view and `margin` scene units round it. The
    /// grid is fixed to the scene, so what is drawn on it does not swim as the camera moves.
    [[nodiscard]] View regridded(double texel, double margin) const {
        assert(texel > 0 && margin >= 0);
        // An edge that lies on the grid must not tip either way by a rounding error.
        const Rect area = bounds().grown(margin - texel * 1e-6);
        const Vec2 first{std::floor(area.min.x / texel), std::floor(area.min.y / texel)};
        // The size is the same wherever the camera stands, so that no texture is made anew.
        const Vec2 texels = area.size() / texel;
        return {first * texel, 1 / texel, int(std::ceil(texels.x)) + 1,
                int(std::ceil(texels.y)) + 1};
    }

    bool operator==(const View&) const = default;
};

} // namespace duskline
