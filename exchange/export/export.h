#pragma once

#include "exchange/export/output_folder.h"
#include "scene/model.h"

#include <filesystem>
#include <functional>

namespace duskline {

struct ExportResult {
    std::filesystem::path sceneFile;
    std::size_t fileCount = 0; ///< The files that the scene needs, besides its own.
};

/// Is told, before each file is copied, how many are done and how many there are. It may throw.
using ExportProgress = std::function<void(std::size_t done, std::size_t total)>;

/// Writes FOLDER/NAME.dusk, named as `source` is, and a copy of each file that it needs, named by
/// its content so that several scenes can share the folder. It replaces and removes only what an
/// export wrote. On an Error, an earlier export there is still whole.
ExportResult exportScene(Scene scene, const std::filesystem::path& source,
                         const std::filesystem::path& folder, const ExportProgress& progress = {},
                         Replace replace = Replace::OwnOutput);

} // namespace duskline
