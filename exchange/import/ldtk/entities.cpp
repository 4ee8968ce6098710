#include "exchange/import/ldtk/entities.h"

#include "exchange/import/common/grid_builder.h"
#include "exchange/messages.h"

namespace duskline::ldtk {

namespace {

Rect areaOf(const JsonCursor& tile) {
    std::vector<double> box;
    if (const auto old = tile.given("srcRect")) // Before LDtk 1.0.
        box = old->toNumbers(anySide, {4});
    else
        for (const char* key : {"x", "y", "w", "h"})
            box.push_back(tile.require(key).toNumber(anySide));
    const Vec2 corner{std::floor(box[0]), std::floor(box[1])};
    return {corner, corner + Vec2{std::floor(box[2]), std::floor(box[3])}};
}

/// Sets the scale, the origin and the crop with which a tile of size `own` fills an entity.
void fit(Sprite& sprite, const std::string& mode, Vec2 own, Vec2 size, Vec2 pivot) {
    const Vec2 ratio = size / own;
    Vec2 scale{1, 1};
    if (mode == "Stretch")
        scale = ratio;
    else if (mode == "FitInside")
        scale = scale * std::min(ratio.x, ratio.y);
    else if (mode == "Cover")
        scale = scale * std::max(ratio.x, ratio.y);
    sprite.scale = scale;
    sprite.origin = pivot;
    if (mode == "Repeat") {
        sprite.origin = tidy(pivot * ratio);
        sprite.cropTo = tidy(ratio);
    } else if (mode == "Cover" || mode == "FullSizeCropped") {
        const Vec2 share = ratio / scale;
        const Rect crop = Rect{{}, share}.moved(pivot - pivot * share).within({{}, {1, 1}});
        sprite.cropFrom = tidy(crop.min);
        sprite.cropTo = tidy(crop.max);
    }
}

/// A stretch of one axis of a nine-slice: where it is in the tile and in the entity.
struct Slice {
    double from = 0;
    double to = 0;
    double length = 0;
};

std::vector<Slice> slicesOf(double own, double before, double after, double whole) {
    std::vector<Slice> slices{{0, 0, before}};
    const double middle = own - before - after;
    for (double at = before; middle > 0 && at < whole - after; at += middle)
        slices.push_back({before, at, std::min(middle, whole - after - at)});
    slices.push_back({own - after, whole - after, after});
    std::erase_if(slices, [](const Slice& slice) { return slice.length <= 0; });
    return slices;
}

Shared<TileGrid> nineSlice(const JsonCursor& definition, Tileset& tileset, const Rect& area,
                           Vec2 size) {
    constexpr double mostPieces = 100'000;
    std::vector<double> borders = definition.require("nineSliceBorders").toNumbers(anySide, {4, 0});
    borders.resize(4); // Up, right, down, left.
    const Vec2 own = area.size();
    const auto within = [](double border, double side) {
        return std::floor(std::min(border, side));
    };
    const auto columns =
        slicesOf(own.x, within(borders[3], own.x), within(borders[1], own.x), size.x);
    const auto rows = slicesOf(own.y, within(borders[0], own.y), within(borders[2], own.y), size.y);
    if (double(columns.size()) * double(rows.size()) > mostPieces)
        definition.fail(msg::nineSliceTooLarge());

    GridBuilder grid(ringOf({{}, {1, 1}}));
    std::map<TileId, std::uint32_t> stamps;
    for (const Slice& row : rows) {
        for (const Slice& column : columns) {
            const Rect piece =
                Rect{{}, {column.length, row.length}}.moved(area.min + Vec2{column.from, row.from});
            const TileId id = tileset.tileAt(piece);
            if (!stamps.contains(id))
                stamps[id] = grid.addStamp({tileset.name, id}, piece.size());
            grid.addTile({column.to, row.to}, stamps[id]);
        }
    }
    return grid.build(false);
}

} // namespace

CustomProperties fieldsOf(const JsonCursor& owner) {
    CustomProperties fields;
    owner.forEachIn("fieldInstances", [&](const JsonCursor& field) {
        if (const std::optional<JsonCursor> value = field.given("__value"))
            fields.insert_or_assign(field.textOr("__identifier"), toCustomValue(value->json()));
    });
    return fields;
}

void addEntity(const JsonCursor& at, const JsonCursor& definition, const Affine& space,
               Tilesets& tilesets, std::vector<Object>& objects) {
    const Vec2 size{std::floor(at.numberOr("width", {1, anyPlace.max},
                                           definition.numberOr("width", {1, anyPlace.max}, 16))),
                    std::floor(at.numberOr("height", {1, anyPlace.max},
                                           definition.numberOr("height", {1, anyPlace.max}, 16)))};
    const Vec2 pivot = at.require("__pivot").toPoint({-1e3, 1e3});
    const Vec2 position = at.require("px").toPoint(anyPlace);
    const Vec2 zoom{space.xAxis.x, space.yAxis.y};
    const std::string mode = definition.textOr("tileRenderMode", "Stretch");

    Marker marker;
    marker.shape =
        definition.textOr("renderMode") == "Ellipse" ? MarkerShape::Ellipse : MarkerShape::Box;
    marker.size = tidy(size * zoom);
    marker.origin = pivot;
    Object object = marker;

    const std::optional<JsonCursor> tile = at.given("__tile");
    Tileset* tileset = tile ? &tilesets.of(*tile, "tilesetUid") : nullptr;
    if (tileset != nullptr && tileset->fault.empty() && !areaOf(*tile).isEmpty()) {
        const Rect area = areaOf(*tile);
        const double opacity = definition.numberOr("tileOpacity", {0, 1}, 1);
        if (mode == "NineSlice") {
            Tiles tiles;
            tiles.name = at.textOr("__identifier") + " tiles";
            tiles.mapId = at.given("iid") ? at.textOr("iid") + " tiles" : "";
            tiles.position = tidy(space.map(position - pivot * size));
            tiles.scale = zoom;
            tiles.opacity = opacity;
            tiles.grid = nineSlice(definition, *tileset, area, size);
            tilesets.countTiles(tiles.grid->tiles().size());
            objects.emplace_back(std::move(tiles));
        } else {
            Sprite& sprite = object.emplace<Sprite>();
            sprite.sheet = tileset->name;
            sprite.frame = tileset->sheet.frameOf(tileset->tileAt(area));
            sprite.filter = Filter::Point;
            sprite.opacity = opacity;
            fit(sprite, mode, area.size(), size, pivot);
            sprite.scale = tidy(sprite.scale.at(0) * zoom);
        }
    }

    Placed& placed = *partOf<Placed>(object);
    placed.name = at.textOr("__identifier");
    placed.position = tidy(space.map(position));
    placed.properties = fieldsOf(at);
    *partOf<Imported>(object) = {at.textOr("iid"), placed.name};
    objects.push_back(std::move(object));
}

} // namespace duskline::ldtk
