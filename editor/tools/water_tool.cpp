#include "editor/tools/water_tool.h"

#include "editor/commands/namer.h"
#include "editor/document/qt_values.h"
#include "editor/viewport/map_picking.h"
#include "editor/viewport/picking.h"
#include "frame/things/cutout.h"
#include "frame/water_picking.h"
#include "scene/picks.h"

namespace duskline::editor {

namespace {

std::optional<Water> waterOnTile(const Workspace& workspace, const MapPick& pick, Vec2 point) {
    const Tiles& tiles = *workspace.content().find<Tiles>(pick.owner);
    const Assets& assets = workspace.document.assets();
    const Affine frame = Affine{workspace.shiftOf(pick.layer)}
                             .after(frameOf(tiles, workspace.clock.hour()))
                             .after({pick.tile.anchor()})
                             .after(pick.stamp->place);
    const std::optional<Color> key = waterColorAt(
        *pick.picture,
        frame.unmap(point) / assets.artOf(pick.stamp->sheet)->sheet().sizeOf(pick.stamp->tile));
    if (!key)
        return std::nullopt;
    Water water;
    water.key = fromQt(toQt(*key));
    water.art = {.active = true,
                 .layer = workspace.document.commons()
                              ? sceneId
                              : pick.layer, // As a rule, it is for any layer.
                 .sheet = pick.stamp->sheet,
                 .tiles = waterTilesOf(*tiles.grid, pick.stamp->sheet, assets, *key)};
    water.art.tiles.insert(pick.stamp->tile);
    return water;
}

std::optional<Water> waterOnSprite(const Workspace& workspace, const Sprite& sprite, Vec2 point) {
    const Picture* picture = workspace.pictureOf(sprite);
    const Vec2 uv = shownFrameOf(workspace, sprite).unmap(point - workspace.shiftOf(sprite.id));
    const std::optional<Color> key =
        picture != nullptr ? waterColorAt(*picture, {wrap(uv.x, 1), wrap(uv.y, 1)}) : std::nullopt;
    if (!key)
        return std::nullopt;
    Water water;
    water.key = fromQt(toQt(*key));
    water.art.active = true;
    const Sheet* sheet = findSheet(workspace.document.scene().sheets, sprite.sheet);
    if (const std::optional<TileId> tile =
            sheet != nullptr ? sheet->find(sprite.frame) : std::nullopt) {
        water.art.sheet = sprite.sheet;
        water.art.tiles = {*tile};
    } else {
        water.art.image = imageNameOf(sprite.image);
    }
    return water;
}

} // namespace

std::optional<Water> paintedWaterAt(const Workspace& workspace, Vec2 point) {
    const std::optional<Id> front = artAt(workspace, point, Among::Shown);
    if (const Sprite* sprite = front ? workspace.content().find<Sprite>(*front) : nullptr;
        sprite && !sprite->fromTiles)
        return waterOnSprite(workspace, *sprite, point);
    for (const MapPick& pick : mapPicksAt(workspace, point, 1 / workspace.view.zoom))
        if (pick.stamp != nullptr && pick.isDrawn && pick.isSolid && pick.picture != nullptr)
            return waterOnTile(workspace, pick, point);
    return std::nullopt;
}

bool seemsWater(const Workspace& workspace, Vec2 point) {
    const std::optional<Water> painted = paintedWaterAt(workspace, point);
    const Color color = painted ? painted->key.at(0) : Color();
    bool isKnown = false;
    forEachInViewport(workspace, [&](const Object& object, const Layer& /*layer*/, Vec2 shift) {
        if (const auto* water = std::get_if<Water>(&object))
            isKnown = isKnown || (water->art.active
                                      ? painted && colorDistance(water->key.at(0), color) < 0.1
                                      : contains(regionOf(object, workspace.clock.hour()).outline,
                                                 point - shift));
    });
    return isKnown || (color.b > color.r + 0.15F && color.g > color.r);
}

QString WaterTool::hint() const {
    return tr("Click water that is painted in the level. Or drag a box, or Ctrl-click points and "
              "press Enter, for new water.");
}

std::optional<Tool::Drag> WaterTool::begin(const Pointer& pointer) {
    std::optional<Drag> drag = ShapeTool::begin(pointer);
    if (drag && !pointer.modifiers.testFlag(Qt::ControlModifier))
        drag->click = [this, point = pointer.point, startOutline = drag->click] {
            const std::optional<Water> water = paintedWaterAt(workspace(), point);
            if (!water)
                return startOutline();
            std::optional<Id> known;
            forEachInViewport(workspace(),
                              [&](const Object& object, const Layer& /*layer*/, Vec2 /*shift*/) {
                                  if (const auto* other = std::get_if<Water>(&object);
                                      other && other->art == water->art)
                                      known = other->id;
                              });
            if (known)
                workspace().selection.set({*known});
            else
                addNamed(*water);
        };
    return drag;
}

void WaterTool::add(const Occluder& drawn) {
    Workspace& shared = workspace();
    const Vec2 centre = drawn.position.at(0);
    Water water;
    water.position = centre;
    water.points = transformed(outlineOf(drawn, 0), {centre * -1});
    for (Vec2& point : water.points.front())
        point = rounded(point, 2);
    water.color = fromQt(QColor(36, 104, 152, 190));
    // It lies on the ground, and so behind whatever stands in it. From the side, it is in front.
    std::optional<Id> ground;
    forEachInViewport(shared, [&](const Object& object, const Layer& layer, Vec2 shift) {
        const auto* sprite = std::get_if<Sprite>(&object);
        if (!ground && layer.takesLamps() &&
            (std::holds_alternative<Tiles>(object) ||
             (sprite != nullptr && covers(shared, *sprite, centre - shift))))
            ground = entityOf(object).id;
    });
    if (!ground || shared.document.scene().perspective == Perspective::Side)
        return addNamed(water);
    const Place place = shared.content().index().find(*ground).value();
    const Layer& layer = shared.document.scene().layers[place.layer];
    water.id = shared.document.newId();
    water.name =
        Namer(shared.document.scene()).freeNameLike(tableText(tableOf(water).label).toStdString());
    water.position = centre - rounded(shared.shiftOf(layer.id));
    shared.document.edit(tr("Add water"),
                         {InsertObjects{{{layer.id, place.object.value() + 1, water}}}});
    shared.selection.set({water.id});
}

} // namespace duskline::editor
