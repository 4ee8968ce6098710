#pragma once

#include "base/view.h"
#include "render/gl/objects.h"

namespace duskline {

/// An image of odd size, centred on a whole position, has its texel borders on pixel centres. This
/// many pixels settle all those ties the same way.
constexpr double tieBreak = 1.0 / 128;

inline Vec2 nearestPixel(Vec2 pixels) {
    return {std::floor(pixels.x + 0.5 + tieBreak), std::floor(pixels.y + 0.5 + tieBreak)};
}

/// The pixels whose centres a box covers. Boxes that meet reckon their border by different sums, so
/// the threshold is kept off round numbers, where their rounding errors would open a crack.
inline Rect coveredPixels(const Rect& box) {
    constexpr double threshold = 0.5 + tieBreak + 1e-6 / 3;
    const auto border = [](Vec2 at) {
        return Vec2{std::ceil(at.x - threshold), std::ceil(at.y - threshold)};
    };
    return {border(box.min), border(box.max)};
}

inline bool isWhole(Vec2 pixels) {
    const Vec2 rest = pixels - nearestPixel(pixels);
    return std::abs(rest.x) + std::abs(rest.y) < 1e-5;
}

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

    /// Those that show an area of the scene.
    [[nodiscard]] Rect texelsOf(const Rect& area) const {
        return Rect{view.toPixels(area.min), view.toPixels(area.max)}.within({{}, view.pixels()});
    }

    /// Linear, unless that would make no difference.
    [[nodiscard]] gl::Sampling samplingFor(const View& other) const {
        return std::abs(view.zoom / other.zoom - 1) < 1e-12 && isWhole(view.toPixels(other.origin))
                   ? gl::Sampling::Nearest
                   : gl::Sampling::Linear;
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

/// As mapped() in shaders/affine.glsl takes it.
inline std::array<gl::Vec4, 2> toVectors(const Affine& map) {
    return {gl::vec4(map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y),
            gl::vec4(map.origin.x, map.origin.y, 0, 0)};
}

inline gl::Vec4 toVec4(Color color) {
    return {color.r, color.g, color.b, color.a};
}

inline gl::Vec4 premultiplied(Color color) {
    return {color.r * color.a, color.g * color.a, color.b * color.a, color.a};
}

} // namespace duskline
