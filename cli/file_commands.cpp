#include "base/files.h"
#include "cli/commands.h"
#include "cli/project_commands.h"
#include "cli/scene_check.h"
#include "exchange/export/export.h"
#include "scene/scene_file.h"

#include <iostream>

namespace duskline::cli {

namespace {

/// Prints every problem of a scene. False if one of them is an error.
bool report(const std::filesystem::path& file, const Scene& scene, Problem::Severity ofStaleness) {
    const LevelWork found = checkScene(file, scene, assetsFor(scene, file), ofStaleness);
    for (const Message& note : found.notes)
        std::cerr << note.text() + '\n';
    return found.outcome != Outcome::Failed;
}

} // namespace

int check(const std::filesystem::path& scene) {
    if (!report(scene, loadScene(scene).scene, Problem::Severity::Error))
        return 1;
    std::cout << toUtf8(scene) << ": ok\n";
    return 0;
}

int exportTo(const std::filesystem::path& scene, ProjectExport job) {
    Scene loaded = loadScene(scene).scene;
    if (!report(scene, loaded, Problem::Severity::Warning))
        return 1;
    if (loaded.project) {
        const LevelLoader loader = LevelLoader::of(pathFromUtf8(loaded.project->file));
        // Its neighbours' lamps and its place in the world are part of its picture.
        if (const LevelEntry* level =
                loader.project->levelOfScene(toUtf8(withLinksFollowed(scene)));
            level != nullptr && !level->world.empty() && !level->isGone) {
            job.only = level;
            return exportLevels(loader, job);
        }
    }
    const ExportResult result = exportScene(std::move(loaded), scene, job.folder, {}, job.replace);
    if (!job.isTemporary)
        std::cout << "Exported " << toUtf8(result.sceneFile) << " and " << result.fileCount
                  << (result.fileCount == 1 ? " file" : " files") << " that it needs.\n";
    return 0;
}

} // namespace duskline::cli
