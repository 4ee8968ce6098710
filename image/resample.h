#pragma once

#include "image/image.h"

namespace duskline {

/// Each pixel is the mean of the area that it covers.
Image shrunk(const Image& image, int width, int height);
enum class Alpha { Premultiplied, Straight };
/// The same box filter over squares of `side` pixels, of which the last may be cut short. The image
/// is premultiplied.
Image shrunkBy(const Image& image, int side, Alpha result);
/// A rectangle of an image. Where it reaches outside, it repeats the edge.
Image cropped(const Image& image, int left, int top, int width, int height);

} // namespace duskline
