#pragma once

#include <string>
#include <string_view>

// Bytes made small, and made text. The readers throw an Error that holds the cause alone.
namespace duskline {

std::string toBase64(std::string_view bytes);
/// White space is skipped.
std::string fromBase64(std::string_view text);

/// Such as "-1c291ca3".
std::string checksumSuffix(std::string_view bytes);

std::string deflated(std::string_view bytes);
/// Reads zlib or gzip. It stops once there are more than `most` bytes, and returns those.
std::string inflated(std::string_view bytes, std::size_t most);

} // namespace duskline
