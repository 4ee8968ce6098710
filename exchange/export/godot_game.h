#pragma once

#include <duskline/values.h>

#include <filesystem>

// `source` is the installed folder with the add-ons and the starter project.
namespace duskline {

/// Writes the add-on. Unless the folder holds a project already, it adds one that shows `scene`,
/// which is in a folder of its own in there, and has that size.
void writeGodotGame(const std::filesystem::path& folder, const std::filesystem::path& source,
                    const std::filesystem::path& scene, Vec2 size);

} // namespace duskline
