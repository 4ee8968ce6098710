#pragma once

#include "exchange/export/output_folder.h"
#include "exchange/project/batch.h"

namespace duskline {

struct ProjectExport {
    std::filesystem::path folder;
    Replace replace = Replace::OwnOutput;
    const LevelEntry* only = nullptr; ///< With its neighbours. Others that are there stay.
    /// Is given each level before it is written. It may throw an Error.
    std::function<void(const Scene&, const Assets&)> validate = [](const Scene&, const Assets&) {};
    bool isTemporary = false; ///< Then no note is kept of what could be skipped next time.
};

struct ProjectExported {
    std::filesystem::path file;
    Tally tally;
};

/// Writes FOLDER/NAME.duskproject, a scene beside it for each level, and one copy of each file that
/// they need. The scenes follow that project, so a change to what they share rewrites it alone.
/// A level that fails keeps its earlier export.
ProjectExported exportProject(const LevelLoader& loader, const ProjectExport& job,
                              const Reporter& report);

/// What each level's output is called: as its scene is, with a number if another has that name.
std::map<const LevelEntry*, std::filesystem::path> outputNamesOf(const ProjectData& project);

} // namespace duskline
