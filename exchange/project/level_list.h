#pragma once

#include "exchange/import/worlds/world_files.h"

namespace duskline {

/// The project's levels once it has followed what its sources have now. One that has been renamed
/// keeps its scene, and one that has left is marked as gone. It writes nothing.
std::vector<LevelEntry> followedLevels(const ProjectData& project,
                                       const std::filesystem::path& file, const FoundLevels& found,
                                       ImportLog& log);

/// A line for each level that is new, renamed, moved or gone.
std::vector<Message> changesBetween(const ProjectData& before, std::span<const LevelEntry> after);

/// A scene's link, once it has followed its level to another file or another name.
std::optional<MapLink> relinked(std::optional<MapLink> link, const LevelEntry& level);

/// A project's scenes lie in or below its folder.
bool isWithinProject(const std::filesystem::path& scene, const std::filesystem::path& project);
/// Lists a scene that came from none of the sources, unless it is listed.
void addLevel(ProjectData& project, const std::filesystem::path& scene, const Rect& bounds);

} // namespace duskline
