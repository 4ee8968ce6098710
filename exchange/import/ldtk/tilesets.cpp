#include "exchange/import/ldtk/tilesets.h"

#include "base/text.h"
#include "exchange/messages.h"

namespace duskline::ldtk {

namespace {

constexpr Range anyTile{0, limits::highestTileId};

std::string uidOf(const JsonCursor& definition) {
    return std::to_string(definition.require("uid").toWhole(anyUid));
}

void addTags(Sheet& sheet, const JsonCursor& definition) {
    const auto change = [&](const JsonCursor& id, const auto& edit) {
        const auto tileId = TileId(id.toWhole(anyTile));
        Tile tile = sheet.tile(tileId);
        edit(tile);
        if (sheet.has(tileId))
            sheet.add(tileId, std::move(tile));
    };
    definition.forEachIn("enumTags", [&](const JsonCursor& tag) {
        const std::string name = tag.textOr("enumValueId");
        tag.forEachIn("tileIds", [&](const JsonCursor& id) {
            change(id, [&](Tile& tile) {
                tile.properties[name] = true;
                if (tile.className.empty())
                    tile.className = name;
            });
        });
    });
    definition.forEachIn("customData", [&](const JsonCursor& entry) {
        change(entry.require("tileId"),
               [&](Tile& tile) { tile.properties["data"] = entry.textOr("data"); });
    });
}

} // namespace

Definitions::Definitions(const JsonCursor& defs, std::string_view key) : list_(defs.require(key)) {
    list_.forEachElement([&](const JsonCursor& definition) {
        byUid_.emplace(definition.require("uid").toWhole(anyUid), definition);
    });
}

const JsonCursor& Definitions::of(const JsonCursor& user, std::string_view key) const {
    const JsonCursor uid = user.require(key);
    const auto entry = byUid_.find(uid.toWhole(anyUid));
    if (entry == byUid_.end())
        uid.fail(msg::noSuchUid());
    return entry->second;
}

TileId Tileset::tileAt(const Rect& area) {
    const Vec2 cell =
        (area.min - Vec2{sheet.margin, sheet.margin}) / (sheet.tileSize.x + sheet.spacing);
    const double index = std::floor(cell.y) * sheet.columns + std::floor(cell.x);
    if (index >= 0 && index < sheet.count && sheet.areaOf(TileId(index)) == area)
        return TileId(index);
    Tile tile;
    tile.area = area;
    tile.name = formatNumber(area.min.x) + ',' + formatNumber(area.min.y) + ' ' +
                formatNumber(area.size().x) + 'x' + formatNumber(area.size().y);
    if (const std::optional<TileId> known = sheet.find(tile.name))
        return *known;
    const TileId id = std::max(
        sheet.count, sheet.described().empty() ? 0 : sheet.described().rbegin()->first + 1);
    sheet.add(id, std::move(tile));
    return id;
}

Tileset& Tilesets::of(const JsonCursor& user, std::string_view key) {
    const JsonCursor& at = definitions_.of(user, key);
    const auto [entry, isNew] = made_.try_emplace(uidOf(at));
    Tileset& tileset = entry->second;
    if (!isNew)
        return tileset;

    Sheet& sheet = tileset.sheet;
    sheet.mapId = entry->first;
    sheet.tileSize = Vec2{1, 1} * double(at.require("tileGridSize").toWhole({1, anySide.max}));
    sheet.margin = std::floor(at.numberOr("padding", anySide, 0));
    sheet.spacing = std::floor(at.numberOr("spacing", anySide, 0));
    // LDtk counts a tile that the image's edge cuts short.
    const auto fitting = [&](const char* side) {
        return std::max(std::ceil((at.numberOr(side, anySide, 0) - 2 * sheet.margin) /
                                  (sheet.tileSize.x + sheet.spacing)),
                        0.0);
    };
    sheet.columns = TileId(fitting("pxWid"));
    if (sheet.columns * fitting("pxHei") > limits::tilesPerSheet)
        at.fail(msg::tooManyTiles(std::to_string(limits::tilesPerSheet)));
    sheet.count = sheet.columns * TileId(fitting("pxHei"));
    addTags(sheet, at);

    const std::string path = at.textOr("relPath");
    const FoundImage image = path.empty() ? FoundImage{{}, {}, msg::ldtkBuiltInTileset()}
                                          : log_.findImage(pathFrom(project_, path));
    sheet.images.push_back(image.inSheet());
    tileset.name = namer_.nameFor(sheet, at.textOr("identifier"));
    if (image.file.empty())
        tileset.fault = msg::tilesNotDrawn(inQuotes(tileset.name), image.fault);
    if (image.file.empty() && !path.empty())
        log_.note(tileset.fault);
    return tileset;
}

Tileset& Tilesets::valuesOf(const JsonCursor& layerDefinition, double cellSize) {
    const auto [entry, isNew] = made_.try_emplace("values of " + uidOf(layerDefinition));
    Tileset& tileset = entry->second;
    if (!isNew)
        return tileset;
    tileset.sheet.mapId = entry->first;
    double next = 1;
    layerDefinition.forEachIn("intGridValues", [&](const JsonCursor& value) {
        Tile tile;
        tile.name = tile.className = value.textOr("identifier");
        tile.size = Vec2{cellSize, cellSize};
        tile.color = value.require("color").toColor();
        tileset.sheet.add(TileId(value.numberOr("value", anyTile, next++)), std::move(tile));
    });
    tileset.name = namer_.nameFor(tileset.sheet, layerDefinition.textOr("identifier") + " values");
    return tileset;
}

Sheets Tilesets::sheets() const {
    Sheets all;
    for (const auto& [mapId, tileset] : made_)
        all.emplace(tileset.name, Shared(tileset.sheet));
    return all;
}

} // namespace duskline::ldtk
