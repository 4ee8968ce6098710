#include "exchange/import.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/text.h"
#include "exchange/import/sheet_namer.h"
#include "exchange/ldtk/project.h"
#include "exchange/sheets/sheet_file.h"
#include "exchange/sync/merge.h"
#include "exchange/sync/sheet_changes.h"
#include "exchange/tiled/element.h"
#include "exchange/tiled/tiled_map.h"
#include "image/aseprite/document.h"
#include "resources/day_presets.h"
#include "scene/index.h"
#include "scene/placement.h"
#include "scene/scene_file.h"
#include "scene/value_text.h"
#include "scene/walk.h"

namespace duskline {

namespace fs = std::filesystem;

namespace {

bool isLdtk(const tiled::Document& document) {
    if (document.root.contains("layerInstances"))
        failAt(document.file, "is one level of an LDtk project; choose the project's .ldtk file");
    return document.root.contains("defs");
}

/// Makes each value just what it will be once saved and read, or refuses it.
void makeStorable(Scene& scene, const fs::path& file) {
    forEachRecord(scene, [&](Id, Record record) {
        for (const Property& row : record.table->rows) {
            if (row.kind != Kind::Number && row.kind != Kind::Point && row.kind != Kind::Color &&
                row.kind != Kind::Shape)
                continue;
            const Value value = record.get(row);
            const Value storable = value == row.defaultValue ? value : row.storable(value);
            if (storable == value)
                continue;
            if (row.kind != Kind::Color)
                failAt(file,
                       "the " + inQuotes(row.key) + " of a " + std::string(record.table->type) +
                           ", " + inQuotes(formatValue(row, value)) + ", is past the limits of " +
                           formatNumber(row.valid.min) + " to " + formatNumber(row.valid.max));
            record.set(row, storable);
        }
    });
}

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

/// The sky alone of the temperate day. At noon it changes nothing.
Scene startingScene() {
    const Scene day = parseScene(embeddedDay("temperate.dusk"), "temperate.dusk").scene;
    Scene scene;
    scene.ambient = day.ambient;
    scene.night = day.night;
    scene.moments = day.moments;
    return scene;
}

} // namespace

SourceKind kindOf(const fs::path& file) {
    const auto endsIn = [&](std::string_view extension) {
        return equalIgnoringAsciiCase(toUtf8(file.extension()), extension);
    };
    if (endsIn(".dusk"))
        return SourceKind::Scene;
    if (isAsepritePath(toUtf8(file))) {
        // The number of frames follows the size and the magic number.
        const std::string bytes = readFile(file, limits::imageFileBytes);
        const bool isStill =
            !aseprite::isAseprite(bytes) || bytes.substr(6, 2) == std::string_view("\1\0", 2);
        return isStill ? SourceKind::Image : SourceKind::SpriteSheet;
    }
    // Those that cannot be read too, which then get the message that fits.
    constexpr std::array pictures{".png",  ".jpg", ".jpeg", ".gif", ".bmp",
                                  ".webp", ".svg", ".psd",  ".tga"};
    if (std::ranges::any_of(pictures, endsIn))
        return SourceKind::Image;
    if (!endsIn(".json"))
        return endsIn(".plist") ? SourceKind::SpriteSheet : SourceKind::Map;
    const std::string text = readFile(file, limits::mapFileBytes);
    const auto has = [&](std::string_view key) { return text.find(key) != std::string::npos; };
    if (has("\"tilewidth\"") || has("\"jsonVersion\""))
        return SourceKind::Map;
    return has("\"frames\"")     ? SourceKind::SpriteSheet
           : has("\"duskline\"") ? SourceKind::Scene
                                 : SourceKind::Map;
}

std::vector<std::string> levelsOf(const fs::path& file) {
    if (readFile(file, limits::mapFileBytes).find("\"defs\"") == std::string::npos)
        return {};
    ImportLog log;
    const tiled::Document document(file, log);
    const JsonCursor::Source source{document.text, file};
    return isLdtk(document) ? ldtk::levelNames(JsonCursor(document.root, source))
                            : std::vector<std::string>();
}

MapLink linkTo(const fs::path& file, std::string level) {
    return {toUtf8(withLinksFollowed(file)), std::move(level)};
}

Scene readMap(MapLink link, const Sheets& existing, ImportLog& log) {
    const tiled::Document document(pathFromUtf8(link.file), log);
    Scene scene;
    if (isLdtk(document)) {
        const JsonCursor::Source source{document.text, document.file};
        scene = ldtk::readProject(JsonCursor(document.root, source), link, existing, log);
    } else {
        scene = tiled::readMap(document, existing, log);
        if (!link.level.empty())
            failAt(document.file, "is a Tiled map, which has no levels to choose from");
    }
    std::size_t objects = 0;
    forEachObject(scene, [&](const Object&) { ++objects; });
    if (objects > limits::objectsPerMap + limits::layersPerScene) // A tile layer is one too.
        failAt(document.file,
               "there are more objects than the limit of " + std::to_string(limits::objectsPerMap));
    makeStorable(scene, document.file);
    link.origin = scene.map ? scene.map->origin : Vec2();
    scene.map = std::move(link);
    return scene;
}

Scene withMap(const Scene& scene, const MapLink& link, Id lastId, ImportLog& log) {
    std::vector<std::string> notes;
    const std::optional<Scene> unlinked =
        scene.map ? std::nullopt : std::optional(withoutMap(scene));
    const Scene& live = unlinked ? *unlinked : scene;
    Scene merged = mergeImport(live, readMap(link, live.sheets, log), lastId, notes);
    for (const std::string& note : notes)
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
