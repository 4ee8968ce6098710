#include "editor/viewport/map_picking.h"

#include "editor/document/qt_values.h"
#include "editor/viewport/gizmo.h"
#include "editor/viewport/picking.h"
#include "scene/picks.h"

#include <QCoreApplication>

namespace duskline::editor {

namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(Tool)
};

void describeTile(MapPick& thing, const std::string& sheetName, const SheetArt& art, TileId id) {
    const Tile& tile = art.sheet().tile(id);
    thing.picture = art.surfaceOf(id).image;
    thing.hasCollisionShapes = tile.solids.size() + tile.walls.size() > 0;
    thing.alike = {.active = true, .sheet = sheetName, .tiles = {id}};
    thing.kind = !tile.name.empty() ? toQt(tile.name)
                 : tile.color       ? Text::tr("value %1").arg(id)
                                    : Text::tr("tile %1").arg(id);
    if (tile.color) {
        thing.alike.layer = thing.layer;
    } else if (!tile.className.empty()) {
        thing.alike = {.active = true, .className = tile.className};
        thing.kind = toQt(tile.className);
    }
}

void addTilesAt(std::vector<MapPick>& things, const Workspace& workspace, const Layer& layer,
                const Tiles& tiles, Vec2 point) {
    const Affine frame =
        Affine{workspace.shiftOf(layer.id)}.after(frameOf(tiles, workspace.clock.hour()));
    const Vec2 local = frame.unmap(point);
    tiles.grid->forEachNear({local, local}, [&](const PlacedTile& placed) {
        const Stamp& stamp = tiles.grid->stamps()[placed.stamp];
        const SheetArt* art = workspace.document.assets().artOf(stamp.sheet);
        if (art == nullptr || stamp.place.area() == 0)
            return;
        MapPick thing{tiles.id, layer.id, tiles.visible, {}, {}, {}};
        describeTile(thing, stamp.sheet, *art, stamp.tile);
        const Rect whole{{}, art->sheet().sizeOf(stamp.tile)};
        const Vec2 uv = stamp.place.unmap(local - placed.anchor()) / whole.max;
        const bool isPainted = thing.picture != nullptr && isPaintedAt(*thing.picture, uv);
        thing.stamp = &stamp;
        thing.tile = placed;
        thing.isSolid = isPainted;
        const Ring& cell = tiles.grid->layout().cell;
        const Vec2 inCell = local - placed.anchor();
        // A torch is a few pixels of its cell, and all of the cell stands for it.
        if (!isPainted && !(contains(cell, inCell) && Rect{{}, {1, 1}}.contains(uv)))
            return;
        if (!tiles.visible && !art->sheet().tile(stamp.tile).color)
            return;
        const Affine toView = frame.after({placed.anchor()});
        thing.outline = cell.size() == 4 && cell[0].y == cell[1].y
                            ? transformed({ringOf(whole)}, toView.after(stamp.place)).front()
                            : transformed({cell}, toView).front();
        things.push_back(std::move(thing));
    });
}

std::optional<MapPick> objectThingAt(const Workspace& workspace, const Layer& layer,
                                     const Object& object, Vec2 point, double pixel) {
    const Vec2 shift = workspace.shiftOf(layer.id);
    MapPick thing{entityOf(object).id,
                  layer.id,
                  false,
                  Text::tr("object of %1").arg(toQt(layer.name)),
                  {.active = true, .layer = layer.id},
                  {}};
    if (const auto* sprite = std::get_if<Sprite>(&object)) {
        const SheetArt* art = workspace.document.assets().artOf(sprite->sheet);
        const std::optional<TileId> id =
            art != nullptr ? art->sheet().find(sprite->frame) : std::nullopt;
        if ((!id && sprite->className.empty()) || !covers(workspace, *sprite, point - shift))
            return std::nullopt;
        if (id)
            describeTile(thing, sprite->sheet, *art, *id);
        thing.isDrawn = true;
        thing.outline = transformed({ringOf({{}, {1, 1}})},
                                    Affine{shift}.after(shownFrameOf(workspace, *sprite)))
                            .front();
    } else if (const auto* marker = std::get_if<Marker>(&object)) {
        const Vec2 place = marker->position.at(workspace.clock.hour()) + shift;
        Rings outline = transformed(outlineOf(*marker, workspace.clock.hour()), {shift});
        if (outline.empty())
            outline = {ellipseIn(Rect{place, place}.grown(iconRadius * pixel))};
        if ((marker->shape == MarkerShape::Line || !contains(outline, point)) &&
            distanceToOutline(outline, marker->shape != MarkerShape::Line, point) > 5 * pixel)
            return std::nullopt;
        thing.outline = outline.front();
    } else {
        return std::nullopt;
    }
    if (const std::string& name = classOf(object); !name.empty()) {
        thing.alike = {.active = true, .className = name};
        thing.kind = toQt(name);
    }
    return thing;
}

} // namespace

std::vector<MapPick> mapPicksAt(const Workspace& workspace, Vec2 point, double pixel) {
    std::vector<MapPick> things;
    for (const Layer& layer : workspace.document.shown().layers) {
        for (const Object& object : layer.objects) {
            if (const auto* tiles = std::get_if<Tiles>(&object);
                layer.visible && tiles && tiles->grid)
                addTilesAt(things, workspace, layer, *tiles, point);
            else if (layer.visible && entityOf(object).visible)
                if (std::optional<MapPick> thing =
                        objectThingAt(workspace, layer, object, point, pixel))
                    things.push_back(std::move(*thing));
        }
    }
    std::ranges::reverse(things);
    std::ranges::stable_sort(things, [&](const MapPick& a, const MapPick& b) {
        return isInFrontOf(workspace, a.owner, b.owner);
    });
    // A region that spans half the level should not hide the tiles in it.
    std::stable_partition(things.begin(), things.end(), [&](const MapPick& thing) {
        const Vec2 size = boundsOf(thing.outline).size();
        return thing.picture != nullptr || std::min(size.x, size.y) < std::max(96.0, 40 * pixel);
    });
    return things;
}

} // namespace duskline::editor
