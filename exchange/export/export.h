#pragma once

#include "exchange/export/file_copier.h"
#include "exchange/export/output_folder.h"
#include "scene/model.h"

#include <filesystem>
#include <functional>

namespace duskline {

struct ExportResult {
    std::filesystem::path sceneFile;
    std::size_t fileCount = 0; ///< The files that the scene needs, besides its own.
};

/// What has left the map is kept for the designer's sake, and a game should not find it.
void dropDeparted(Scene& scene);
/// What a game needs of a scene: no links, and only the sheets and images in use. Copies get new
/// names, so maps that were found by name must now be named.
Scene forGame(Scene scene, const Assets& assets);

/// Writes FOLDER/NAME.dusk, named as `source` is, and a copy of each file that it needs, named by
/// its content so that several scenes can share the folder. It replaces and removes only what an
/// export wrote. On an Error, an earlier export there is still whole. What the scene has from a
/// project is written into it.
ExportResult exportScene(Scene scene, const std::filesystem::path& source,
                         const std::filesystem::path& folder, const ExportProgress& progress = {},
                         Replace replace = Replace::OwnOutput);

} // namespace duskline
