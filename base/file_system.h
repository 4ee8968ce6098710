#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <system_error>

namespace duskline {

/// Fills `bytes` from the start of a file, which must be as long.
std::error_code readFileInto(const std::filesystem::path& file, std::span<char> bytes);

/// Creates `file`, which must not exist, and returns once its bytes are on the disk.
std::error_code writeNewFileDurably(const std::filesystem::path& file, std::string_view bytes);

} // namespace duskline
