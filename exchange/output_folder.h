#pragma once

#include <filesystem>
#include <string>

// What export and bake share. Each names its files by their content, so a new set never disturbs
// the old one, and it can tell a file of its own from one that somebody has changed.
namespace duskline {

/// Such as "-1c291ca3".
std::string checksumSuffix(std::string_view bytes);
void createFolder(const std::filesystem::path& folder);
/// True for a broken link too.
bool isPresent(const std::filesystem::path& file);
/// Writes a file unless it is there with these bytes, and says whether it did. Throws an Error if
/// it is there with others.
bool writeUnlessThere(const std::filesystem::path& file, std::string_view bytes);

} // namespace duskline
