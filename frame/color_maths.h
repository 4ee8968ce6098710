#pragma once

#include <array>
#include <duskline/values.h>

namespace duskline {

/// Opaque, whatever the two are.
inline Color multiplied(Color a, Color b) {
    return {a.r * b.r, a.g * b.g, a.b * b.b};
}

inline Color scaled(Color color, double share) {
    return {color.r * float(share), color.g * float(share), color.b * float(share)};
}

constexpr std::array lumaWeights{0.2126, 0.7152, 0.0722}; ///< Of Rec. 709.

inline double lumaOf(Color color) {
    return lumaWeights[0] * double(color.r) + lumaWeights[1] * double(color.g) +
           lumaWeights[2] * double(color.b);
}

} // namespace duskline
