#pragma once

#include "image/image.h"

#include <string>

// These throw an Error that holds the cause alone.
namespace duskline {

void requireSideWithinLimit(std::uint32_t width, std::uint32_t height);
/// A transparent picture of a size that a file claims, refused if that is past the limit.
Image allocateForDecoding(std::uint32_t width, std::uint32_t height);

Image decodePng(std::string_view bytes);
Image decodeJpeg(std::string_view bytes);
/// It leaves out the alpha.
std::string encodeJpeg(const Image& image);
enum class PngEffort { Small, Quick };
std::string encodePng(const Image& image, PngEffort effort = PngEffort::Small);

} // namespace duskline
