#pragma once

#include <duskline/values.h>

namespace duskline {

/// Opaque, whatever the two are.
inline Color multiplied(Color a, Color b) {
    return {a.r * b.r, a.g * b.g, a.b * b.b};
}

} // namespace duskline
