#include "base/limits.h"
#include "base/packing.h"
#include "scene/file/tile_text.h"
#include "scene/file/value_reader.h"
#include "scene/value_text.h"

#include <duskline/error.h>

namespace duskline {

namespace {

constexpr Range anySide{0, limits::imageSide};
constexpr Range anyTile{0, limits::highestTileId};

Vec2 readSize(const JsonCursor& at) {
    const Vec2 size = at.toPoint(anySide);
    return {std::round(size.x), std::round(size.y)};
}

SheetImage readImage(const JsonCursor& at, ScenePaths& paths) {
    at.refuseKeysOtherThan(
        {"file", "data", "normal_map", "glow_map", "color_key", "premultiplied", "scale"});
    SheetImage image{paths.toAbsolute(at.textOr("file"))};
    if (const auto data = at.given("data")) {
        const std::string& text = data->toText();
        try {
            image = SheetImage::embedded(fromBase64(text));
        } catch (const Error&) {
            data->fail(caughtMessage());
        }
    }
    image.scale = at.numberOr("scale", {1 / limits::sheetScale, limits::sheetScale}, 1);
    image.normalMap = paths.toAbsolute(at.textOr("normal_map"));
    image.emissiveMap = paths.toAbsolute(at.textOr("glow_map"));
    if (const auto key = at.find("color_key"))
        image.colorKey = key->toColor();
    image.premultiplied = at.boolOr("premultiplied", false);
    return image;
}

std::string formatImage(const SheetImage& image, ScenePaths& paths) {
    JsonParts members;
    if (image.data)
        members.addText("data", toBase64(*image.data));
    else
        members.addText("file", paths.toWritten(image.file));
    if (image.scale != 1)
        members.addNumber("scale", image.scale);
    members.addText("normal_map", paths.toWritten(image.normalMap));
    members.addText("glow_map", paths.toWritten(image.emissiveMap));
    if (image.colorKey)
        members.add("color_key", formatPlain(*image.colorKey));
    if (image.premultiplied)
        members.add("premultiplied", "true");
    return members.asObject();
}

Tile readTile(const JsonCursor& at, const Sheet& sheet) {
    at.refuseKeysOtherThan({"id", "name", "class", "image", "area", "rotated", "size", "offset",
                            "pivot", "mask", "color", "animation", "solids", "walls",
                            "properties"});
    Tile tile;
    tile.name = at.textOr("name");
    tile.className = at.textOr("class");
    if (const auto image = at.find("image"))
        tile.image = std::size_t(image->toWhole({0, double(sheet.images.size()) - 1}));
    if (const auto area = at.find("area")) {
        const std::vector<double> box = area->toNumbers(anySide, {4});
        const Vec2 corner{std::round(box[0]), std::round(box[1])};
        tile.area = Rect{corner, corner + Vec2{std::round(box[2]), std::round(box[3])}};
    }
    tile.rotated = at.boolOr("rotated", false);
    if (const auto size = at.find("size"))
        tile.size = readSize(*size);
    if (const auto offset = at.find("offset"))
        tile.offset = offset->toPoint({-limits::imageSide, limits::imageSide});
    if (const auto pivot = at.find("pivot"))
        tile.pivot = pivot->toPoint({-furthestPivot, furthestPivot});
    if (const auto mask = at.find("mask"))
        tile.mask = readRings(*mask, anyStep);
    if (const auto color = at.find("color"))
        tile.color = color->toColor();
    at.forEachIn("animation", [&](const JsonCursor& step) {
        const std::vector<double> pair = step.toNumbers(anyTile, {2});
        tile.animation.push_back({TileId(pair[0]), pair[1]});
    });
    if (const auto solids = at.find("solids"))
        tile.solids = readRings(*solids, anyStep);
    if (const auto walls = at.find("walls"))
        tile.walls = readRings(*walls, anyStep);
    if (const auto properties = at.find("properties"))
        tile.properties = readCustomProperties(*properties);
    return tile;
}

std::string formatTile(TileId id, const Tile& tile) {
    JsonParts members;
    members.add("id", std::to_string(id));
    members.addText("name", tile.name);
    members.addText("class", tile.className);
    members.addNumber("image", double(tile.image));
    if (const std::optional<Rect>& area = tile.area)
        members.add("area",
                    formatNumbers({area->min.x, area->min.y, area->size().x, area->size().y}));
    if (tile.rotated)
        members.add("rotated", "true");
    if (tile.size)
        members.add("size", formatPlain(*tile.size));
    if (tile.offset != Vec2())
        members.add("offset", formatPlain(tile.offset));
    if (tile.pivot)
        members.add("pivot", formatPlain(*tile.pivot));
    if (!tile.mask.empty())
        members.add("mask", formatRings(tile.mask));
    if (tile.color)
        members.add("color", formatPlain(*tile.color));
    JsonParts steps;
    for (const Tile::Step& step : tile.animation)
        steps.add(formatNumbers({double(step.tile), step.seconds}));
    members.addList("animation", steps);
    if (!tile.solids.empty())
        members.add("solids", formatRings(tile.solids));
    if (!tile.walls.empty())
        members.add("walls", formatRings(tile.walls));
    if (!tile.properties.empty())
        members.add("properties", formatCustomProperties(tile.properties));
    return members.asObject();
}

} // namespace

Sheet readSheet(const JsonCursor& at, ScenePaths& paths) {
    at.refuseKeysOtherThan({"source", "map_id", "images", "tile_size", "margin", "spacing",
                            "columns", "count", "tiles"});
    Sheet sheet;
    sheet.source = paths.toAbsolute(at.textOr("source"));
    sheet.mapId = at.textOr("map_id");
    at.forEachIn("images",
                 [&](const JsonCursor& image) { sheet.images.push_back(readImage(image, paths)); });
    if (const auto size = at.find("tile_size"))
        sheet.tileSize = readSize(*size);
    sheet.margin = std::round(at.numberOr("margin", anySide, 0));
    sheet.spacing = std::round(at.numberOr("spacing", anySide, 0));
    sheet.columns = TileId(at.numberOr("columns", anySide, 0));
    sheet.count = TileId(at.numberOr("count", {0, limits::tilesPerSheet}, 0));
    TileId next = 0;
    at.forEachIn("tiles", [&](const JsonCursor& tile) {
        const auto id = TileId(tile.numberOr("id", anyTile, next));
        sheet.add(id, readTile(tile, sheet));
        next = id + 1;
    });
    return sheet;
}

std::string formatSheet(const Sheet& sheet, ScenePaths& paths, int depth) {
    JsonParts members;
    members.addText("source", paths.toWritten(sheet.source));
    members.addText("map_id", sheet.mapId);
    JsonParts images(sheet.images.size() > 1 ? depth : JsonParts::oneLine);
    for (const SheetImage& image : sheet.images)
        images.add(formatImage(image, paths));
    members.addList("images", images);
    if (sheet.tileSize != Vec2())
        members.add("tile_size", formatPlain(sheet.tileSize));
    members.addNumber("margin", sheet.margin);
    members.addNumber("spacing", sheet.spacing);
    members.addNumber("columns", sheet.columns);
    members.addNumber("count", sheet.count);
    JsonParts tiles(depth);
    for (const auto& [id, tile] : sheet.described())
        tiles.add(formatTile(id, tile));
    members.addList("tiles", tiles);
    return members.asObject();
}

Selector readSelector(const JsonCursor& at) {
    if (at.json().is_null())
        return {};
    at.refuseKeysOtherThan({"layer", "sheet", "tiles", "class", "image", "things"});
    Selector selector{.active = true,
                      .sheet = at.textOr("sheet"),
                      .className = at.textOr("class"),
                      .image = at.textOr("image"),
                      .wholeThings = at.boolOr("things", false)};
    if (const auto layer = at.find("layer"); layer && layer->json().is_string())
        selector.layerName = layer->toText();
    else if (layer)
        selector.layer = Id(layer->toWhole({1, std::numeric_limits<std::int32_t>::max()}));
    at.forEachIn("tiles", [&](const JsonCursor& tile) {
        selector.tiles.insert(TileId(tile.toWhole(anyTile)));
    });
    return selector;
}

std::string formatSelector(const Selector& selector) {
    if (!selector.active)
        return "null";
    JsonParts members;
    members.addNumber("layer", selector.layer);
    members.addText("layer", selector.layerName);
    members.addText("sheet", selector.sheet);
    JsonParts tiles;
    for (const TileId tile : selector.tiles)
        tiles.add(std::to_string(tile));
    members.addList("tiles", tiles);
    members.addText("class", selector.className);
    members.addText("image", selector.image);
    if (selector.wholeThings)
        members.add("things", "true");
    return members.asObject();
}

} // namespace duskline
