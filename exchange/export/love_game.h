#pragma once

#include <duskline/values.h>

#include <filesystem>
#include <string_view>

namespace duskline {

std::string_view embeddedLoveFile(std::string_view name);

/// Writes the Lua module with the runtime's libraries from `source`. Unless the folder holds a game
/// already, it adds one that shows `scene`, which is among its levels and has that size.
void writeLoveGame(const std::filesystem::path& folder, const std::filesystem::path& source,
                   const std::filesystem::path& scene, Vec2 size);

} // namespace duskline
