#pragma once

#include "image/image.h"

namespace duskline {

/// A normal map, with green up, for premultiplied art that has none. The art bulges from its
/// outline, and its lighter pixels stand out. Where it runs off the image it stays level, so tiles
/// still meet.
Image normalsFromArt(const Image& art);

} // namespace duskline
