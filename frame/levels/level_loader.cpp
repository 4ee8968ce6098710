#include "frame/levels/level_loader.h"

#include "base/files.h"
#include "frame/assets/picture_pool.h"
#include "frame/messages.h"
#include "scene/art_scale.h"
#include "scene/project/commons.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "scene/states/state_overlay.h"

namespace duskline {

namespace {

// At an art scale of 1.
constexpr double keptOfNeighbour = 1024;
constexpr double highestShaft = 4096; ///< In a side view, daylight comes from far above.

double reachAbove(const Scene& scene) {
    return scene.perspective == Perspective::Side ? highestShaft * scaleOfArt(scene) : 0;
}

} // namespace

LevelLoader LevelLoader::of(const std::filesystem::path& file, FileSource source,
                            std::size_t keptBytes) {
    const std::filesystem::path folder = source.folderOf(file);
    Shared project(parseProject(source.read(file, limits::sceneFileBytes), file, folder));
    return {toUtf8(source.isDisk() ? withLinksFollowed(file) : file.lexically_normal()),
            std::move(project), std::move(source), std::make_shared<PicturePool>(keptBytes)};
}

Scene LevelLoader::read(const LevelEntry& level) const {
    if (const auto unsaved = open.find(level.scene); unsaved != open.end())
        return withCommons(*unsaved->second, project->commons);
    const std::filesystem::path path = pathFromUtf8(level.scene);
    Scene scene = parseScene(source.read(path, limits::sceneFileBytes), path, source.folderOf(path),
                             [&](const std::string&) { return project->commons; })
                      .scene;
    // The list of levels has the last word, so a project's file can be renamed.
    if (scene.project)
        scene.project->file = file;
    return scene;
}

std::vector<const LevelEntry*> LevelLoader::neighboursFor(const Scene& scene,
                                                          const LevelEntry& level) const {
    LevelEntry now = level;
    now.bounds = scene.bounds();
    return neighboursOf(*project, now, neighbourReach * scaleOfArt(scene), reachAbove(scene));
}

std::shared_ptr<Surroundings> LevelLoader::surround(const Scene& scene, const LevelEntry& level,
                                                    Assets& assets) const {
    if (level.world.empty() || level.isGone) {
        assets.setPlace({}, nullptr);
        return nullptr;
    }
    auto around = std::make_shared<Surroundings>();
    around->world =
        boundsOfWorld(*project, level.world).moved(level.position * -1).united(scene.bounds());
    Rect area = scene.bounds().grown(keptOfNeighbour * scaleOfArt(scene));
    area.min.y = std::min(area.min.y, scene.bounds().min.y - reachAbove(scene));
    for (const LevelEntry* other : neighboursFor(scene, level)) {
        try {
            Neighbour neighbour{placedBeside(read(*other), other->position - level.position, area),
                                newAssets(), other->name, other->scene};
            neighbour.assets.loadFor(neighbour.scene);
            neighbour.assets.setPlace(level.position, nullptr);
            around->neighbours.push_back(std::move(neighbour));
        } catch (const Error&) {
            around->failures.push_back(msg::neighbourUnread(caughtMessage()));
        }
    }
    assets.setPlace(level.position, around);
    return around;
}

Assets assetsFor(const Scene& scene, const std::filesystem::path& file, const LevelLoader* loader) {
    if (loader == nullptr && scene.project && scene.project->commons) {
        const LevelLoader own = LevelLoader::of(pathFromUtf8(scene.project->file));
        return assetsFor(scene, file, &own);
    }
    Assets assets = loader != nullptr ? loader->newAssets() : Assets();
    if (const LevelEntry* level =
            loader != nullptr ? loader->project->levelOfScene(toUtf8(withLinksFollowed(file)))
                              : nullptr)
        loader->surround(scene, *level, assets);
    assets.loadFor(scene);
    return assets;
}

Assets withStatesAround(Assets assets, std::span<const StateLevel> levels) {
    if (assets.surroundings() && !levels.empty()) {
        auto around = std::make_shared<Surroundings>(*assets.surroundings());
        for (Neighbour& neighbour : around->neighbours)
            StateOverlay().lay(neighbour.scene, levels);
        assets.setPlace(assets.origin(), around);
    }
    return assets;
}

} // namespace duskline
