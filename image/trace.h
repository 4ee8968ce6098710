#pragma once

#include "base/polygon.h"
#include "image/image.h"

namespace duskline {

/// The outlines of what is at least half opaque, in pixels, with at most `mostPoints` points.
/// Specks and pinholes are left out.
Rings traceAlpha(const Image& image, std::size_t mostPoints);

} // namespace duskline
