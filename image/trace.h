#pragma once

#include "base/polygon.h"
#include "image/image.h"

namespace duskline {

/// The outlines of what is at least half opaque, in pixels, with at most `mostPoints` points.
/// Specks and pinholes are left out.
Rings traceAlpha(const Image& image, std::size_t mostPoints);

/// A few points round a tile or a sprite that is solid ground, as shares of its size. A slope is
/// one straight side, and tiles that meet leave no gap. It has no holes.
Rings solidOutlineOf(const Image& image);

} // namespace duskline
