#pragma once

#include <filesystem>
#include <vector>

namespace duskline::test {

/// Writes scenes that look like games, with their art: many sprites, and lights of mixed sizes.
/// Each is 1600×720. Another seed gives other counts, sizes and places. They use only the part of
/// the format that the game.gd scripts read.
std::vector<std::filesystem::path> writeGameScenes(const std::filesystem::path& folder,
                                                   unsigned seed);

} // namespace duskline::test
