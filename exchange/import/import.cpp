#include "exchange/import/import.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/text.h"
#include "exchange/import/ldtk/project.h"
#include "exchange/import/map_cache.h"
#include "exchange/import/tiled/tiled_map.h"
#include "exchange/import/worlds/world_files.h"
#include "exchange/messages.h"
#include "image/aseprite/document.h"
#include "scene/index.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "scene/value_text.h"
#include "scene/walk.h"

namespace duskline {

namespace fs = std::filesystem;

namespace {

bool isLdtk(const tiled::Document& document) {
    if (document.root.contains("layerInstances"))
        failAt(document.file, msg::ldtkLevelFile());
    return document.root.contains("defs");
}

} // namespace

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
                failAt(file, msg::valuePastLimits(inQuotes(row.key), record.table->type,
                                                  inQuotes(formatValue(row, value)),
                                                  formatNumber(row.valid.min),
                                                  formatNumber(row.valid.max)));
            record.set(row, storable);
        }
    });
}

std::shared_ptr<MapCache> newMapCache() {
    return std::make_shared<MapCache>();
}

SourceKind kindOf(const fs::path& file) {
    const auto endsIn = [&](std::string_view extension) {
        return equalIgnoringAsciiCase(toUtf8(file.extension()), extension);
    };
    if (endsIn(".dusk"))
        return SourceKind::Scene;
    if (isProjectPath(file))
        return SourceKind::Project;
    if (holdsOnlyMaps(file))
        return SourceKind::World;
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
    return isLdtk(document) ? ldtk::levelNames(document.cursor()) : std::vector<std::string>();
}

MapLink linkTo(const fs::path& file, std::string level) {
    return {toUtf8(withLinksFollowed(file)), std::move(level)};
}

Scene readMap(MapLink link, const Sheets& existing, ImportLog& log) {
    const auto held = documentOf(pathFromUtf8(link.file), log);
    const tiled::Document& document = *held;
    Scene scene;
    if (isLdtk(document)) {
        scene = ldtk::readProject(document.cursor(), link, existing, log);
    } else {
        scene = tiled::readMap(document, existing, log);
        if (!link.level.empty())
            failAt(document.file, msg::tiledHasNoLevels());
    }
    std::size_t objects = 0;
    forEachObject(scene, [&](const Object&) { ++objects; });
    if (objects > limits::objectsPerMap + limits::layersPerScene) // A tile layer is one too.
        failAt(document.file, msg::tooManyObjects(std::to_string(limits::objectsPerMap)));
    makeStorable(scene, document.file);
    link.origin = scene.map ? scene.map->origin : Vec2();
    scene.map = std::move(link);
    return scene;
}

} // namespace duskline
