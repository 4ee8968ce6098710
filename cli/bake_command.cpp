#include "base/files.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/headless_renderer.h"
#include "cli/process.h"
#include "cli/project_commands.h"
#include "cli/scene_input.h"
#include "exchange/bake/bake.h"
#include "scene/project_file.h"
#include "scene/value_text.h"

#include <iostream>

namespace duskline::cli {

namespace {

/// `name` is what its files are called after.
BakeResult bakeShot(HeadlessRenderer& headless, const Shot& shot, BakeOptions options,
                    const std::string& hours, const std::filesystem::path& name,
                    const std::filesystem::path& folder,
                    const std::function<void(double)>& progress) {
    try {
        if (!hours.empty())
            options.hours = parseHours(hours, headless.scene.environment.moments);
    } catch (const Failure& error) {
        throw UsageError(std::string("--hours: ") + error.what());
    }
    options.area = shot.view;
    options.scale = shot.scale;
    options.drawing = shot.options;
    return bakeScene({headless.scene, headless.assets, headless.drawing(), progress}, options, name,
                     folder);
}

std::string recipeOf(const Shot& shot, const BakeOptions& options, const std::string& hours) {
    const Rect view = shot.view.value_or(Rect());
    return hours + quotedList(shot.states) + ';' + quotedList(shot.hiddenLayers) +
           formatNumbers({shot.scale, view.min.x, view.min.y, view.max.x, view.max.y,
                          double(options.tileSide), options.bounce.value_or(-1),
                          options.reach.value_or(-1), double(int(shot.options.quality)),
                          double(int(shot.options.technique)), shot.gles ? 1.0 : 0.0});
}

int bakeProject(const Shot& shot, const BakeOptions& options, const std::string& hours,
                const std::filesystem::path& folder) {
    const LevelLoader loader = LevelLoader::of(shot.scene, {}, picturesKeptInBatch);
    Ledger ledger(pathFromUtf8(loader.file), "bake", toUtf8(withLinksFollowed(folder)));
    const auto names = outputNamesOf(*loader.project);
    const std::string recipe = recipeOf(shot, options, hours) + commonsText(loader);
    const auto bakeLevel = [&](const LevelEntry& level) {
        Shot own = shot;
        own.scene = pathFromUtf8(level.scene);
        HeadlessRenderer headless(own, &loader);
        const BakeResult result =
            bakeShot(headless, own, options, hours, own.scene.parent_path() / names.at(&level),
                     folder, progressOf(own.scene));
        LevelWork work{.read = {level.scene}};
        work.addFilesOf(headless.assets);
        if (const auto& around = headless.assets.surroundings()) {
            for (const Neighbour& neighbour : around->neighbours) {
                work.read.insert(neighbour.file);
                work.addFilesOf(neighbour.assets);
            }
        }
        // The folder's time changes when one of its maps is removed.
        const std::filesystem::path index = withLinksFollowed(result.index);
        work.written = {toUtf8(index), toUtf8(std::filesystem::path(index).replace_extension())};
        for (const std::string& warning : headless.warnings)
            work.warn(level.scene, Message::verbatim(warning));
        return work;
    };
    // How far a level looks for neighbours hangs on its scene, which is not read to skip it.
    const auto recipeWithPlaces = [&](const LevelEntry& level) {
        std::string all = recipe;
        for (const LevelEntry& other : loader.project->levels)
            if (!level.world.empty() && other.world == level.world && !other.isGone)
                all += other.scene + formatPlain(other.position) + formatPlain(other.bounds.max);
        return all;
    };
    return summed(shot.scene, "baked",
                  runBatch(liveLevelsOf(*loader.project),
                           {Message::verbatim("baking"), bakeLevel, &ledger, recipeWithPlaces},
                           printReport));
}

int bakeOne(const Shot& shot, const BakeOptions& options, const std::string& hours,
            const std::filesystem::path& folder) {
    HeadlessRenderer headless(shot);
    const BakeResult result =
        bakeShot(headless, shot, options, hours, shot.scene, folder, progressOf(shot.scene));
    std::cout << "Baked " << toUtf8(result.index) << " and " << result.fileCount
              << (result.fileCount == 1 ? " map" : " maps") << " that it lists.\n";
    return 0;
}

} // namespace

int bake(const Shot& shot, const BakeOptions& options, const std::string& hours,
         const std::filesystem::path& folder, Engine engine) {
    const int status = (isProjectPath(shot.scene) ? bakeProject : bakeOne)(
        shot, options, hours, levelsIn(folder, engine));
    if (engine == Engine::Godot)
        writeGodotBakePlayer(folder, ownProgram());
    else if (isPresent(folder))
        writeBakeNotes(folder);
    return status;
}

} // namespace duskline::cli
