#pragma once

#include "frame/things/figure.h"

namespace duskline {

/// Writes a pixel of a relief, which is a picture of surface points. unpackRelief() in
/// shaders/light_model.glsl reads it.
inline void packRelief(const SurfacePoint& point, std::uint8_t* pixel) {
    const auto level = [](double value, double most) {
        return unsigned(std::clamp(value + 0.5, 0.0, most));
    };
    const unsigned height = level(2 * point.height, 4095);
    pixel[0] = std::uint8_t(height >> 4U);
    pixel[1] = std::uint8_t((height & 15U) << 4U | level(15 * point.upness, 15));
    pixel[2] = std::uint8_t(level(31 + 31 * point.across, 62) << 2U | (point.isRound ? 2U : 0U) |
                            (point.hasRim ? 1U : 0U));
    pixel[3] = std::uint8_t(point.mass);
}

/// Whether a pixel of a silhouette is at its top or a side.
inline bool isOnRim(const Silhouette& shape, int x, int y) {
    const int width = 1 + shape.height() / 96;
    return !shape.has(x - width, y) || !shape.has(x + width, y) || !shape.has(x, y - width);
}

} // namespace duskline
