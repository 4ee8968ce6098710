#include "exchange/sync/linking.h"

#include "base/files.h"
#include "exchange/import/common/sheet_namer.h"
#include "exchange/import/sheets/sheet_file.h"
#include "exchange/sync/merge.h"
#include "exchange/sync/sheet_changes.h"
#include "resources/day_presets.h"
#include "scene/index.h"
#include "scene/placement.h"
#include "scene/project/commons.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

namespace duskline {

namespace fs = std::filesystem;

namespace {

bool hasCollisionShapes(const Scene& scene) {
    bool found = false;
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            forEachTileUsedBy(object, scene.sheets, [&](const std::string& sheet, TileId id) {
                const Tile& tile = scene.sheets.at(sheet)->tile(id);
                found = found || (layer.visible && entityOf(object).visible &&
                                  tile.solids.size() + tile.walls.size() > 0);
            });
    return found;
}

} // namespace

Scene startingScene() {
    const Scene day = parseScene(embeddedDay("temperate.dusk"), "temperate.dusk").scene;
    Scene scene;
    scene.environment.sky.ambient = day.environment.sky.ambient;
    scene.environment.sky.night = day.environment.sky.night;
    scene.environment.moments = day.environment.moments;
    return scene;
}

Scene withMap(const Scene& scene, const MapLink& link, Id lastId, ImportLog& log) {
    if (rulesLayerOf(scene) != nullptr)
        return withCommons(withMap(withRulesLifted(scene), link, lastId, log),
                           scene.project.value().commons);
    std::vector<Message> notes;
    const std::optional<Scene> unlinked =
        scene.map ? std::nullopt : std::optional(withoutMap(scene));
    const Scene& live = unlinked ? *unlinked : scene;
    Scene merged = mergeImport(live, readMap(link, live.sheets, log), lastId, notes);
    for (const Message& note : notes)
        log.note(note);
    return merged;
}

Scene sceneOfMap(const MapLink& link, ImportLog& log) {
    Scene scene = withMap(startingScene(), link, sceneId, log);
    if (hasCollisionShapes(scene)) {
        Occluder walls;
        walls.name = "Collision shapes";
        walls.shape = OccluderShape::Collision;
        walls.forEach.active = true;
        Layer& layer = scene.layers.emplace_back();
        layer.name = "Lighting";
        layer.objects.emplace_back(walls);
        makeIdsUnique(scene);
    }
    return scene;
}

Scene withoutMap(Scene scene) {
    scene.map.reset();
    // Another map's tilesets must not be taken for these.
    for (auto& [name, shared] : scene.sheets) {
        Sheet sheet = *shared;
        sheet.mapId.clear();
        shared = Shared(std::move(sheet));
    }
    return scene;
}

std::string addSheet(Scene& scene, const fs::path& file, ImportLog& log) {
    const Sheets& sheets = scene.sheets;
    Sheet sheet = readSheetFile(withLinksFollowed(file), log);
    const auto known = std::ranges::find_if(
        sheets, [&](const auto& entry) { return entry.second->source == sheet.source; });
    std::string name = known != sheets.end()
                           ? known->first
                           : freeName(toUtf8(file.stem()),
                                      [&](const std::string& n) { return sheets.contains(n); });
    replaceSheet(scene, name, Shared(std::move(sheet)));
    return name;
}

Scene sceneOfSheet(const fs::path& file, ImportLog& log) {
    Scene scene = startingScene();
    const std::string name = addSheet(scene, file, log);
    const Sheet& sheet = *scene.sheets.at(name);
    std::vector<TileId> frames = sheet.ids();
    std::erase_if(frames, [&](TileId id) { return !sheet.tile(id).animation.empty(); });
    Vec2 cell{1, 1};
    for (const TileId id : frames)
        cell = {std::max(cell.x, sheet.sizeOf(id).x), std::max(cell.y, sheet.sizeOf(id).y)};
    const double columns = std::ceil(std::sqrt(double(frames.size())));

    Layer& layer = scene.layers.emplace_back();
    layer.name = name;
    for (const TileId id : frames) {
        const auto index = double(layer.objects.size());
        Sprite sprite;
        sprite.name = sheet.frameOf(id);
        showFrame(sprite, scene.sheets, name, sprite.name);
        sprite.position = Vec2{std::fmod(index, columns), std::floor(index / columns)} * cell +
                          sheet.sizeOf(id) * sheet.pivotOf(id);
        layer.objects.emplace_back(std::move(sprite));
    }
    scene.size = Vec2{columns, std::ceil(double(frames.size()) / columns)} * cell;
    makeIdsUnique(scene);
    makeStorable(scene, file);
    return scene;
}

} // namespace duskline
