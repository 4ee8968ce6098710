#pragma once

#include <functional>
#include <optional>
#include <string>

namespace duskline {

/// Gives the bytes of a file, or nothing if there is none. The path is UTF-8, with forward slashes.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

} // namespace duskline
