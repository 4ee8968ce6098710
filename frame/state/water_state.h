#pragma once

#include "base/polygon.h"

namespace duskline {

/// Marks a stretch of water, as the picture is so far. What is drawn later lies on top of it.
struct WaterState {
    const Rings* area = nullptr; ///< If null, it is so many of the frame's water shapes.
    Vec2 origin;                 ///< Of that area.
    std::size_t firstSprite = 0;
    std::size_t spriteCount = 0;
    Rect bounds;
    Color key;
    Color color;
    double ripple = 0;
    double reflection = 0;
    double glint = 0;
    std::size_t group = 0; ///< The lighting group of its layer.
};

/// Lays ripples, reflections and glints on the water that has been marked and can still be seen.
struct WaterSurface {
    Rect bounds;
};

/// How far up the picture water mirrors, at a scale of 1.
constexpr double reflectionReach = 160;

} // namespace duskline
