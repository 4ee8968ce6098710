#pragma once

#include "exchange/autolight/autolight.h"
#include "exchange/project/batch.h"

namespace duskline {

/// A project with no levels, and one day for them to follow.
ProjectData newProject();
/// Makes the project's file if it is not there. Throws an Error if the source has no level.
void addSource(const std::filesystem::path& project, const std::filesystem::path& source);

/// Throws an Error unless the scene lies in or below the project's folder.
void requireWithinProject(const std::filesystem::path& scene, const std::filesystem::path& project);
/// Makes the project's file if it is not there.
void moveIntoProject(const std::filesystem::path& scene, const std::filesystem::path& project);

struct SyncOptions {
    Reporter report{};
    /// Is called once the list of levels has been saved, before any map is read.
    std::function<void()> listed = [] {};
    Names open{}; ///< Scenes that follow their maps in an editor.
    AutolightOptions lighting{};
};

struct SyncResult {
    Tally tally;
    std::vector<Message> changes;  ///< To the list of levels.
    std::vector<Message> failures; ///< Of sources.
    std::set<std::string> watched; ///< The files and folders whose change calls for another sync.
};

/// Follows the sources, makes a scene for each new level, and brings the rest up to date.
SyncResult syncProject(const std::filesystem::path& project, const SyncOptions& options = {});

/// Reports a warning for each level that is out of date with its map, and nothing else.
void warnOfStaleLevels(const LevelLoader& loader, const LevelList& levels, const Reporter& report);

} // namespace duskline
