#include "editor/commands/tile_surface.h"

#include "editor/commands/command_text.h"
#include "editor/commands/namer.h"
#include "frame/things/cutout.h"
#include "frame/tiles/tile_surfaces.h"

namespace duskline::editor {

namespace {

/// By stamp. Those of a sheet are alike if they share a class or, with none, about a colour.
std::vector<bool> stampsLike(const Stamp& model, const TileGrid& grid, const Assets& assets) {
    const SheetArt& art = *assets.artOf(model.sheet);
    const std::string& className = art.sheet().tile(model.tile).className;
    const Color color = Cutout(model, art, grid.layout().cell).color;
    std::vector<bool> alike;
    for (const Stamp& stamp : grid.stamps())
        alike.push_back(
            stamp.sheet == model.sheet &&
            (className.empty()
                 ? colorDistance(Cutout(stamp, art, grid.layout().cell).color, color) < 0.1
                 : art.sheet().tile(stamp.tile).className == className));
    return alike;
}

} // namespace

Id addTileSurface(Workspace& workspace, Id tilesObject, const PlacedTile& start,
                  const QString& label, Gesture gesture) {
    Document& document = workspace.document;
    const Tiles& tiles = *workspace.content().find<Tiles>(tilesObject);
    const TileGrid& grid = *tiles.grid;
    const std::vector<bool> alike = stampsLike(grid.stamps()[start.stamp], grid, document.assets());
    Sprite sprite;
    Selector which{.active = true, .sheet = grid.stamps()[start.stamp].sheet};
    const Sheet& sheet = *findSheet(document.scene().sheets, which.sheet);

    // A flood fill, which stops short of taking a whole sea.
    const Rect furthest = Rect{start.anchor(), start.anchor()}.grown(TileSurfaces::longestSide / 4);
    const Vec2 cell = boundsOf(Rings{grid.layout().cell}).size();
    std::set<std::pair<int, int>> seen{{start.x, start.y}};
    std::vector<PlacedTile> found{start};
    std::optional<Rect> area;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const PlacedTile tile = found[next];
        const Stamp& stamp = grid.stamps()[tile.stamp];
        const Rect box = stamp.place.boundsOf({{}, sheet.sizeOf(stamp.tile)}).moved(tile.anchor());
        area = box.united(area.value_or(box));
        which.tiles.insert(stamp.tile);
        grid.forEachAnchoredIn(Rect{tile.anchor() - cell, tile.anchor() + cell}.within(furthest),
                               [&](const PlacedTile& other) {
                                   if (alike[other.stamp] && seen.emplace(other.x, other.y).second)
                                       found.push_back(other);
                               });
    }
    const Rect placed = frameOf(tiles, 0).boundsOf(area.value_or(Rect()));
    sprite.fromTiles = Shared(std::move(which));
    sprite.position = placed.centre();
    sprite.tilesSize =
        placed.size().x <= TileSurfaces::longestSide && placed.size().y <= TileSurfaces::longestSide
            ? placed.size()
            : Vec2{1, 1} * TileSurfaces::longestSide;
    sprite.filter = tiles.filter;
    sprite.id = document.newId();
    sprite.name =
        Namer(document.scene()).freeNameLike(CommandText::tr("Tile surface").toStdString());

    const Place place = workspace.content().index().find(tilesObject).value();
    const Id id = sprite.id;
    document.edit(label,
                  {InsertObjects{{{document.scene().layers[place.layer].id,
                                   place.object.value() + 1, std::move(sprite)}}}},
                  gesture);
    workspace.selection.set({id});
    return id;
}

} // namespace duskline::editor
