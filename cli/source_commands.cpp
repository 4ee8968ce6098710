#include "base/files.h"
#include "base/image_path.h"
#include "cli/commands.h"
#include "cli/scene_input.h"
#include "exchange/sync/linking.h"
#include "exchange/sync/sync.h"
#include "frame/checks/asset_problems.h"
#include "scene/scene_file.h"

#include <iostream>

namespace duskline::cli {

namespace fs = std::filesystem;

namespace {

void printProblems(const fs::path& file, const Scene& scene, std::vector<Message> notes) {
    Assets assets;
    assets.loadFor(scene);
    for (const Problem& problem : allProblems(scene, assets))
        notes.push_back(problem.message);
    printWarnings(file, textsOf(notes));
}

std::optional<Scene> sceneToImportOver(const fs::path& file) {
    // An empty file is one that a build script has only made room for.
    if (std::error_code error; !fs::exists(file, error) || fs::is_empty(file, error))
        return std::nullopt;
    try {
        return loadScene(file).scene;
    } catch (const Error& error) {
        throw Error(std::string(error.what()) + "\n" + toUtf8(file) +
                    ": cannot be read as a scene, so it is not overwritten");
    }
}

} // namespace

int importTo(const Source& source, const fs::path& file) {
    const SourceKind kind =
        isAsepritePath(toUtf8(source.file)) ? SourceKind::SpriteSheet : kindOf(source.file);
    if (kind == SourceKind::World || kind == SourceKind::Project)
        failAt(source.file,
               Message::verbatim("is no single map; to import many, use -o NAME.duskproject"));
    if (kind == SourceKind::Image)
        failAt(
            source.file,
            Message::verbatim("is a picture, not a map or a sprite sheet; drop it on the editor"));
    if (kind == SourceKind::SpriteSheet && !source.level.empty())
        throw UsageError("--level: a sprite sheet has no levels");
    const std::optional<Scene> old = sceneToImportOver(file);

    ImportLog log;
    Scene scene;
    if (kind == SourceKind::SpriteSheet) {
        scene = old ? *old : sceneOfSheet(source.file, log);
        addSheet(scene, source.file, log);
    } else {
        MapLink link = linkTo(source.file, source.level);
        if (old && old->map && source.level.empty() && !levelsOf(source.file).empty() &&
            pathFromUtf8(old->map->file).filename() == source.file.filename())
            link = {link.file, old->map->level, old->map->levelId};
        scene = old ? withMap(*old, link, sceneId, log) : sceneOfMap(link, log);
    }
    if (std::error_code error; file.has_parent_path())
        fs::create_directories(file.parent_path(), error); // If this fails, saving says why.
    saveScene(scene, file);

    printProblems(file, scene, log.notes());
    const bool hasLevel = kind != SourceKind::SpriteSheet && scene.map && !scene.map->level.empty();
    std::cout << "Imported " << toUtf8(source.file)
              << (hasLevel ? ", level " + scene.map->level + "," : "") << (old ? " into " : " as ")
              << toUtf8(file) << (old ? ", keeping its lighting.\n" : ".\n");
    return 0;
}

int sync(const fs::path& file) {
    const SceneFile loaded = loadScene(file);
    const Scene& scene = loaded.scene;
    const Reading reading = readSources(scene.map, scene.sheets);
    for (const Message& failure : reading.failures)
        std::cerr << failure.text() << '\n';
    if (!reading.failures.empty())
        failAt(file, Message::verbatim("is left as it was"));
    if (reading.log.files().empty()) {
        printProblems(file, scene, {});
        std::cout << toUtf8(file) << ": has no map or sprite sheet to follow\n";
        return 0;
    }
    const Synced result = synced(scene, reading);
    if (result.scene != scene)
        saveScene(result.scene, file, loaded.author);

    printProblems(file, result.scene, result.notes);
    for (const std::string& source : result.changedSources)
        std::cout << toUtf8(file) << ": updated from " << source << '\n';
    if (result.changedSources.empty())
        std::cout << toUtf8(file) << ": up to date\n";
    return 0;
}

} // namespace duskline::cli
