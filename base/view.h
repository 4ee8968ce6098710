#pragma once

#include "base/geometry.h"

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
};

} // namespace duskline
