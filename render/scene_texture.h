#pragma once

#include "base/view.h"
#include "render/gl/objects.h"

namespace duskline {

/// An off-screen picture of a part of the scene. It is stored top row first, so gl_FragCoord is a
/// pixel of its view.
struct SceneTexture {
    explicit SceneTexture(const gl::Api& gl, gl::Format format = gl::rgba8, bool withDepth = false)
        : target(gl, format, withDepth) {}

    void begin(const View& area, std::size_t textureCount = 1) {
        target.begin(area.width, area.height, textureCount);
        view = area;
    }

    /// The scale and the offset that take a pixel of `other` to this map's (u, v).
    [[nodiscard]] gl::Vec4 uvFrom(const View& other) const {
        const Vec2 scale = Vec2{1, 1} * (view.zoom / other.zoom) / view.pixels();
        const Vec2 offset = view.toPixels(other.origin) / view.pixels();
        return gl::vec4(scale.x, scale.y, offset.x, offset.y);
    }

    View view;
    gl::RenderTarget target;
};

/// From the scene to clip space, for a SceneTexture with this view.
inline Affine clipSpaceOf(const View& view) {
    const Vec2 scale = Vec2{2, 2} * view.zoom / view.pixels();
    return Affine::scaling(scale, view.origin * scale * -1 - Vec2{1, 1});
}

/// The size of one of the art's pixels in those of a view, and where one starts.
inline gl::Vec4 artPixelsOf(const View& view) {
    return gl::vec4(view.zoom, -wrap(view.origin.x, 1) * view.zoom,
                    -wrap(view.origin.y, 1) * view.zoom, 0);
}

inline gl::Vec4 toVec4(Color color) {
    return {color.r, color.g, color.b, color.a};
}

inline gl::Vec4 premultiplied(Color color) {
    return {color.r * color.a, color.g * color.a, color.b * color.a, color.a};
}

} // namespace duskline
