#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace duskline {

/// Creates `file`, which must not exist, and returns once its bytes are on the disk.
std::error_code writeNewFileDurably(const std::filesystem::path& file, std::string_view bytes);

} // namespace duskline
