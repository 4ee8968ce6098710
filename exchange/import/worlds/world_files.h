#pragma once

#include "exchange/import/common/import_log.h"
#include "scene/project/levels.h"

// Which levels a Tiled world, a Tiled project, an LDtk project or a folder has, and where they lie.
namespace duskline {

/// Whether it lists maps, and is none itself. An LDtk project is both.
bool holdsOnlyMaps(const std::filesystem::path& source);

struct FoundLevels {
    /// Their names are the map editor's, and may be doubled. They have no scenes yet.
    std::vector<LevelEntry> levels;
    std::vector<Message> failures;
    std::set<std::string> folders; ///< That were searched. The log has the files.
};

/// A map that two sources name is found once. It throws no Error.
FoundLevels findLevels(std::span<const std::string> sources, ImportLog& log);

} // namespace duskline
