#pragma once

#include <duskline/values.h>

namespace duskline {

/// Opaque, whatever the two are.
inline Color multiplied(Color a, Color b) {
    return {a.r * b.r, a.g * b.g, a.b * b.b};
}

inline Color scaled(Color color, double share) {
    return {color.r * float(share), color.g * float(share), color.b * float(share)};
}

/// By Rec. 709.
inline double lumaOf(Color color) {
    return double(0.2126F * color.r + 0.7152F * color.g + 0.0722F * color.b);
}

} // namespace duskline
