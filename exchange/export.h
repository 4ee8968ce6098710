#pragma once

#include "scene/model.h"

#include <filesystem>

namespace duskline {

struct ExportResult {
    std::filesystem::path sceneFile;
    std::size_t fileCount = 0; ///< The files that the scene needs, besides its own.
};

/// Writes FOLDER/NAME.dusk and a copy of each file that it needs, named by its content so that
/// several scenes can share the folder. It replaces and removes only what an export wrote. On an
/// Error, an earlier export there is still whole.
ExportResult exportScene(const Scene& scene, const std::filesystem::path& name,
                         const std::filesystem::path& folder);

} // namespace duskline
