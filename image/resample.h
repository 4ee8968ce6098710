#pragma once

#include "image/image.h"

namespace duskline {

/// Each pixel is the mean of the area that it covers.
Image shrunk(const Image& image, int width, int height);
/// A rectangle of an image. Where it reaches outside, it repeats the edge.
Image cropped(const Image& image, int left, int top, int width, int height);

} // namespace duskline
