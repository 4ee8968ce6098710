#include "exchange/import/ldtk/level.h"

#include "base/text.h"
#include "exchange/import/common/grid_builder.h"
#include "exchange/import/ldtk/entities.h"
#include "exchange/messages.h"

namespace duskline::ldtk {

namespace {

class LevelReader {
public:
    LevelReader(const JsonCursor& defs, const std::filesystem::path& project,
                const Sheets& existing, ImportLog& log)
        : project_(project), log_(log), layers_(defs, "layers"), entities_(defs, "entities"),
          tilesets_(defs, project, existing, log) {}

    Scene read(const JsonCursor& level) {
        scene_.size = {level.require("pxWid").toNumber({1, anyPlace.max}),
                       level.require("pxHei").toNumber({1, anyPlace.max})};
        if (const std::optional<JsonCursor> color = level.given("__bgColor"))
            scene_.background = color->toColor();
        scene_.properties = fieldsOf(level);
        level.require("layerInstances").forEachElement([&](const JsonCursor& at) { addLayer(at); });
        addBackground(level);
        std::ranges::reverse(scene_.layers); // LDtk lists the front layer first.
        scene_.sheets = tilesets_.sheets();
        return std::move(scene_);
    }

private:
    void addBackground(const JsonCursor& level) {
        const std::optional<JsonCursor> placement = level.given("__bgPos");
        if (level.textOr("bgRelPath").empty() || !placement)
            return;
        const FoundImage image = log_.findImage(pathFrom(project_, level.textOr("bgRelPath")));
        if (image.file.empty()) {
            log_.note(msg::backgroundNotDrawn(image.fault));
            return;
        }
        const std::vector<double> box = placement->require("cropRect").toNumbers(anyPlace, {4});
        const Vec2 scale = placement->require("scale").toPoint({0, 1e5});
        Rect crop = Rect{{}, {box[2], box[3]}}.moved({box[0], box[1]});
        Vec2 corner = placement->require("topLeftPx").toPoint(anyPlace);
        const Vec2 own =
            image.size.value_or(Vec2{std::max(crop.max.x, 1.0), std::max(crop.max.y, 1.0)});
        if (level.textOr("bgPos") == "Repeat") {
            // One copy lies at the pivot, and the rest spread out from it.
            const Vec2 pivot{level.numberOr("bgPivotX", {0, 1}, 0),
                             level.numberOr("bgPivotY", {0, 1}, 0)};
            const Vec2 first = pivot * (scene_.size - own);
            crop = Rect{{}, scene_.size}.moved({-std::floor(first.x), -std::floor(first.y)});
            corner = {};
        }

        Sprite sprite;
        sprite.name = "Background";
        sprite.image = image.file;
        sprite.filter = Filter::Point;
        sprite.origin = Vec2();
        sprite.position = tidy(corner - crop.min * scale);
        sprite.scale = scale;
        sprite.cropFrom = tidy(crop.min / own);
        sprite.cropTo = tidy(crop.max / own);
        Layer& layer = scene_.layers.emplace_back();
        layer.name = "Level background";
        layer.mapId = "background";
        layer.objects.emplace_back(std::move(sprite));
    }

    static Vec2 offsetOf(const JsonCursor& layer) {
        return {layer.numberOr("__pxTotalOffsetX", anyPlace, 0),
                layer.numberOr("__pxTotalOffsetY", anyPlace, 0)};
    }

    /// The level, at whose edge LDtk cuts tiles, in a layer's own pixels.
    [[nodiscard]] Rect levelFrom(const JsonCursor& layer) const {
        return {tidy(offsetOf(layer) * -1), scene_.size - offsetOf(layer)};
    }

    void addLayer(const JsonCursor& at) {
        const JsonCursor& definition = layers_.of(at, "layerDefUid");
        Layer& layer = scene_.layers.emplace_back();
        layer.name = at.textOr("__identifier");
        layer.mapId = std::to_string(definition.require("uid").toWhole(anyUid));
        layer.visible = at.boolOr("visible", true);
        layer.opacity = at.numberOr("__opacity", {0, 1}, 1);

        const Vec2 depth{definition.numberOr("parallaxFactorX", {-99, 99}, 0),
                         definition.numberOr("parallaxFactorY", {-99, 99}, 0)};
        layer.parallax = tidy(Vec2{1, 1} - depth);
        Affine space{offsetOf(at)};
        // LDtk also shrinks a far layer. This is where it has one while it looks at the level's
        // centre.
        if (depth != Vec2() && definition.boolOr("parallaxScaling", true))
            space =
                Affine::scaling(Vec2{1, 1} * std::max(1 - depth.x, 0.01), scene_.size / 2 * depth)
                    .after(space);

        const auto addGrid = [&](Shared<TileGrid> grid, const std::string& name, bool visible) {
            Tiles tiles;
            tiles.name = name;
            tiles.visible = visible;
            tiles.position = tidy(space.origin);
            tiles.scale = tidy(Vec2{space.xAxis.x, space.yAxis.y});
            tiles.grid = std::move(grid);
            log_.countTiles(tiles.grid->tiles().size(), project_);
            layer.objects.emplace_back(std::move(tiles));
        };
        const auto cell = double(at.require("__gridSize").toWhole({1, anySide.max}));
        Tileset* tileset =
            at.given("__tilesetDefUid") ? &tilesets_.of(at, "__tilesetDefUid") : nullptr;
        // As in LDtk, the values show only where there are no tiles to stand for them.
        if (at.textOr("__type") == "IntGrid")
            addGrid(valuesIn(at, definition, cell), "Values",
                    tileset == nullptr || !tileset->fault.empty());
        if (tileset != nullptr)
            addGrid(tilesIn(at, definition, *tileset, cell), {}, true);
        at.forEachIn("entityInstances", [&](const JsonCursor& entity) {
            addEntity(entity, entities_.of(entity, "defUid"), space, tilesets_, layer.objects);
        });
    }

    Shared<TileGrid> valuesIn(const JsonCursor& at, const JsonCursor& definition, double cell) {
        const Tileset& values = tilesets_.valuesOf(definition, cell);
        const auto columns = std::size_t(at.require("__cWid").toWhole({1, anyPlace.max}));
        GridBuilder grid(ringOf({{}, {cell, cell}}));
        std::map<TileId, std::uint32_t> stamps;
        std::size_t index = 0;
        at.require("intGridCsv").forEachElement([&](const JsonCursor& entry) {
            const std::size_t row = index / columns;
            const Vec2 anchor = Vec2{double(index++ % columns), double(row)} * cell;
            const auto value = TileId(entry.toWhole({0, limits::highestTileId}));
            if (value == 0)
                return;
            if (!values.sheet.has(value))
                entry.fail(msg::noSuchIntGridValue(std::to_string(value)));
            if (!stamps.contains(value))
                stamps[value] = grid.addStamp({values.name, value}, {cell, cell});
            if (!grid.addTile(anchor, stamps[value]))
                entry.fail(msg::cellPastLimit(formatNumber(anyPlace.max)));
        });
        grid.clipTo(levelFrom(at));
        return grid.build(true);
    }

    Shared<TileGrid> tilesIn(const JsonCursor& at, const JsonCursor& definition, Tileset& tileset,
                             double cell) {
        const Vec2 size = tileset.sheet.tileSize;
        GridBuilder grid(ringOf({{}, {cell, cell}}));
        std::map<std::tuple<TileId, std::int64_t, double>, std::uint32_t> stamps;
        std::set<std::pair<double, double>> taken;
        bool areCellsApart = true;
        // A tile is drawn with its point `own` at the point `inCell` of its cell.
        const auto add = [&](const JsonCursor& tile, Vec2 inCell, Vec2 own) {
            const Vec2 source = tile.require("src").toPoint(anySide);
            const TileId id =
                tileset.tileAt(Rect{{}, size}.moved({std::floor(source.x), std::floor(source.y)}));
            const auto flips = std::int64_t(tile.numberOr("f", {0, 3}, 0));
            const double opacity = tile.numberOr("a", {0, 1}, 1);
            const auto [entry, isNew] = stamps.try_emplace({id, flips, opacity});
            if (isNew) {
                const Vec2 flipped{flips % 2 != 0 ? 1.0 : 0.0, flips >= 2 ? 1.0 : 0.0};
                const Affine place =
                    Affine::scaling(Vec2{1, 1} - flipped * 2, (flipped + inCell) * cell)
                        .after({own * size * -1});
                entry->second = grid.addStamp({tileset.name, id, place, opacity}, size);
            }
            const Vec2 anchor = tile.require("px").toPoint(anyPlace);
            grid.addTile(anchor, entry->second);
            areCellsApart = areCellsApart && std::fmod(anchor.x, cell) == 0 &&
                            std::fmod(anchor.y, cell) == 0 &&
                            taken.emplace(anchor.x, anchor.y).second;
        };
        const Vec2 pivot{definition.numberOr("tilePivotX", {0, 1}, 0),
                         definition.numberOr("tilePivotY", {0, 1}, 0)};
        // LDtk takes the pivot's x for both axes of the cell.
        at.forEachIn("gridTiles", [&](const JsonCursor& tile) {
            add(tile, {pivot.x, pivot.x}, pivot);
        });
        at.forEachIn("autoLayerTiles", [&](const JsonCursor& tile) { add(tile, pivot, {}); });
        if (!tileset.fault.empty() && !stamps.empty())
            log_.note(tileset.fault);
        grid.clipTo(levelFrom(at));
        return grid.build(areCellsApart);
    }

    const std::filesystem::path& project_;
    ImportLog& log_;
    Definitions layers_;
    Definitions entities_;
    Tilesets tilesets_;
    Scene scene_;
};

} // namespace

Scene readLevel(const JsonCursor& level, const JsonCursor& defs,
                const std::filesystem::path& project, const Sheets& existing, ImportLog& log) {
    return LevelReader(defs, project, existing, log).read(level);
}

} // namespace duskline::ldtk
