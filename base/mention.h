#pragma once

#include <optional>
#include <string_view>

namespace duskline {

/// The line of a JSON or XML text that names a file, whose whole `path` it may give only the end
/// of.
std::optional<std::size_t> lineNaming(std::string_view text, std::string_view path);

} // namespace duskline
