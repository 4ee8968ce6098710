#pragma once

#include <cstdint>

namespace duskline {

/// A point or a step in scene units, which are the art's pixels: x right, y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
};

/// An sRGB colour, not premultiplied, with channels from 0 to 1.
struct Color {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    friend constexpr bool operator==(Color, Color) = default;
};

/// Names a layer, an object or an effect of one world. A default-made one names the scene itself.
struct Handle {
    std::uint64_t id = 0; ///< An id from the file, as it was first loaded, serves as one too.

    friend constexpr bool operator==(Handle, Handle) = default;
};

} // namespace duskline
