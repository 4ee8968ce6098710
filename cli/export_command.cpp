#include "base/files.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/headless_renderer.h"
#include "cli/process.h"
#include "cli/project_commands.h"
#include "exchange/export/engines.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"

#include <iostream>

namespace duskline::cli {

namespace {

/// What the export calls a scene or, for a project, its first level.
std::filesystem::path exportedNameOf(const std::filesystem::path& source) {
    std::filesystem::path project = source;
    if (!isProjectPath(source)) {
        const std::optional<ProjectLink> link = loadScene(source).scene.project;
        project = link ? pathFromUtf8(link->file) : std::filesystem::path();
    }
    if (!project.empty()) {
        const LevelLoader loader = LevelLoader::of(project);
        const std::vector<const LevelEntry*> levels = liveLevelsOf(*loader.project);
        if (project == source && levels.empty())
            failAt(source, Message::verbatim("the project has no level to start a game with"));
        const LevelEntry* level =
            project == source ? levels.front()
                              : loader.project->levelOfScene(toUtf8(withLinksFollowed(source)));
        if (project == source || (level != nullptr && !level->world.empty() && !level->isGone))
            return outputNamesOf(*loader.project).at(level);
    }
    return source.stem().concat(".dusk");
}

int exportAll(const std::filesystem::path& source, const ProjectExport& job) {
    return isProjectPath(source)
               ? exportLevels(LevelLoader::of(source, {}, picturesKeptInBatch), job)
               : exportTo(source, job);
}

FirstLevel firstLevelAt(const std::filesystem::path& scene) {
    return {scene, loadScene(scene).scene.size, [scene] {
                Shot shot;
                shot.scene = scene;
                HeadlessRenderer headless(shot);
                return stillOf(headless.scene, headless.drawing());
            }};
}

} // namespace

int share(const std::filesystem::path& source, const std::filesystem::path& page) {
    const std::string ending = toUtf8(page.extension());
    if (!equalIgnoringAsciiCase(ending, ".html") && !equalIgnoringAsciiCase(ending, ".htm"))
        throw UsageError("-o: the name must end in .html");
    requireAdapter(Engine::Web, ownProgram());
    const TemporaryFolder levels;
    if (const int status = exportAll(source, {.folder = levels.path(), .isTemporary = true});
        status != 0)
        return status;
    createFolder(std::filesystem::absolute(page).parent_path());
    writeSharedPage(page, firstLevelAt(levels.path() / exportedNameOf(source)), ownProgram());
    std::cout << "Wrote " << toUtf8(page) << ", of "
              << formatNumber(std::ceil(double(file_size(page)) / 1e5) / 10) << " MB.\n";
    return 0;
}

int exportFor(Engine engine, const std::filesystem::path& source,
              const std::filesystem::path& folder, Replace replace) {
    if (engine != Engine::None)
        requireAdapter(engine, ownProgram());
    const std::filesystem::path levels = levelsIn(folder, engine);
    const bool isNewGame = engineIn(folder) != engine;
    const int status = exportAll(source, {levels, replace});
    if (status != 0 || engine == Engine::None)
        return status;
    const std::filesystem::path scene = levels / exportedNameOf(source);
    writeEngineFiles(engine, folder, firstLevelAt(scene), ownProgram());
    if (engine == Engine::Web)
        std::cout << "Serve " << toUtf8(folder) << " with any web server.\n";
    else if (engine == Engine::Godot && !isNewGame)
        std::cout << "In Godot, add a DusklineLevel node, and give it res://"
                  << toUtf8(scene.lexically_relative(folder)) << '\n';
    else
        std::cout << "Run it with: " << (engine == Engine::Godot ? "godot --path " : "love ")
                  << toUtf8(folder) << '\n';
    return 0;
}

} // namespace duskline::cli
