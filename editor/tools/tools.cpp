#include "editor/tools/tools.h"

#include "editor/commands/create.h"
#include "editor/commands/looks.h"
#include "editor/commands/tile_surface.h"
#include "editor/document/qt_values.h"
#include "editor/document/snapping.h"
#include "editor/tools/water_tool.h"
#include "editor/viewport/map_picking.h"
#include "editor/viewport/overlay_painter.h"
#include "editor/viewport/picking.h"
#include "scene/placement.h"

namespace duskline::editor {

QString SelectTool::hint() const {
    return tr("Click or drag a box to select, Shift for more. Drag to move, with Alt to copy. "
              "The wheel zooms; the right button or Space pans.");
}

// The level lies under everything, so its parts move only once they have been selected, and its
// tiles not by a drag at all.
bool SelectTool::isBackdrop(Id id) const {
    const EditableScene& content = workspace().content();
    const auto* sprite = content.find<Sprite>(id);
    const auto* occluder = content.find<Occluder>(id);
    const Vec2 size = workspace().document.scene().size;
    if (content.find<Tiles>(id) != nullptr || (occluder != nullptr && occluder->borrowsShape()))
        return true;
    return !workspace().selection.contains(id) &&
           (content.isImported(id) ||
            (sprite != nullptr &&
             shownFrameOf(workspace(), *sprite).area() >= 0.8 * size.x * size.y));
}

std::optional<Tool::Drag> SelectTool::begin(const Pointer& pointer) {
    const std::optional<Id> hit = objectAt(workspace(), pointer.point, pointer.pixel);
    const bool extends = pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    band_.reset();
    if (hit && !extends && !isBackdrop(*hit))
        return dragToMove(*hit, pointer);

    if (!extends)
        workspace().selection.set({});
    return Drag{Gesture::Single,
                [this, start = pointer.point](const Pointer& now) {
                    band_ = boundsOf(std::array{start, now.point});
                },
                [this, hit] {
                    if (hit)
                        workspace().selection.toggle(*hit);
                },
                [this] {
                    std::vector<Id> ids = workspace().selection.ids();
                    for (const Id id : objectsWithin(workspace(), band_.value()))
                        if (!workspace().selection.contains(id))
                            ids.push_back(id);
                    workspace().selection.set(ids);
                }};
}

void SelectTool::paint(OverlayPainter& overlay) {
    Tool::paint(overlay);
    if (!isBusy())
        band_.reset();
    if (!band_)
        return;
    QPainterPath box;
    box.addRect({toQt(band_->min), toQt(band_->max)});
    overlay.drawOutline({box, Qt::white, Qt::DashLine, QColor(255, 255, 255, 24)});
}

QString LightTool::hint() const {
    return tr("Drag out a light from its centre, or click for one like the selected light.");
}

std::optional<Tool::Drag> LightTool::begin(const Pointer& pointer) {
    const std::optional<Id> hit = objectAt(workspace(), pointer.point, pointer.pixel);
    if (hit && workspace().content().find<Light>(*hit) != nullptr)
        return dragToMove(*hit, pointer);

    Light light = lightLikeSelected(workspace(), pointer.pixel);
    const Vec2 centre = snapped(workspace(), pointer.point);
    light.position = centre;
    const Gesture gesture = workspace().document.newGesture();
    const Id id = addObject(workspace(), light, tr("Add light"), gesture);
    return Drag{gesture, [=, this](const Pointer& now) {
                    constexpr double innerRadiusShare = 0.15;
                    const double reach = rounded(length(now.point - centre));
                    const double innerRadius = rounded(reach * innerRadiusShare);
                    Edits edits{SetValue{{id}, "glare", Animated(innerRadius)},
                                SetValue{{id}, "fade", Animated(reach - innerRadius)}};
                    if (light.preset.empty() && light.halo != Animated(0.0))
                        edits.emplace_back(
                            SetValue{{id}, "halo.radius", Animated(rounded(reach * haloShare))});
                    workspace().document.edit(tr("Add light"), std::move(edits), gesture);
                }};
}

namespace {

std::optional<Id> addTileSurfaceAt(Workspace& workspace, const Pointer& pointer,
                                   const QString& label, Gesture gesture) {
    for (const MapPick& pick : mapPicksAt(workspace, pointer.point, pointer.pixel))
        if (pick.stamp != nullptr && pick.isDrawn && pick.isSolid &&
            !workspace.content().isLocked(pick.owner))
            return addTileSurface(workspace, pick.owner, pick.tile, label, gesture);
    return std::nullopt;
}

} // namespace

QString VortexTool::hint() const {
    return tr("Drag on a sprite or on tiles, from the centre outwards: a whirlpool on water, a "
              "portal elsewhere, "
              "or with Shift only a twist.");
}

std::optional<Tool::Drag> VortexTool::begin(const Pointer& pointer) {
    const std::optional<Id> front = artAt(workspace(), pointer.point, Among::Shown);
    const Gesture gesture = workspace().document.newGesture();
    const SwirlLook look = pointer.modifiers.testFlag(Qt::ShiftModifier) ? SwirlLook::Plain
                           : seemsWater(workspace(), pointer.point)      ? SwirlLook::Whirlpool
                                                                         : SwirlLook::Portal;
    const bool onTiles = front && workspace().content().find<Tiles>(*front) != nullptr;
    const std::optional<Id> id =
        onTiles ? addTileSurfaceAt(workspace(), pointer, tr("Add vortex"), gesture)
                : spriteAt(workspace(), pointer.point);
    if (!id) {
        emit workspace().document.announced(
            front ? tr("That is locked. Unlock it in the tree to give it a vortex.")
                  : tr("There is no art there. Start the drag on the sprite or the tiles that are "
                       "to twist."));
        return std::nullopt;
    }
    const Sprite& sprite = *workspace().content().find<Sprite>(*id);
    const Affine frame = shownFrameOf(workspace(), sprite);
    const Address address{*id, sprite.effects.size()};
    const double shortSide = std::min(length(frame.xAxis), length(frame.yAxis));

    Vortex vortex = startingVortex();
    giveLook(vortex, look);
    vortex.centre = rounded(frame.unmap(pointer.point - workspace().shiftOf(*id)), 1000);
    vortex.radius = rounded(std::min(vortex.radius.at(0), 100 * pointer.pixel / shortSide), 1000);
    if (!addEffect(workspace(), *id, vortex, gesture))
        return std::nullopt;
    return Drag{gesture, [=, this](const Pointer& now) {
                    const double radius =
                        rounded(length(now.point - pointer.point) / shortSide, 1000);
                    workspace().document.edit(
                        tr("Add vortex"), {SetValue{address, "radius", Animated(radius)}}, gesture);
                }};
}

QString BlackHoleTool::hint() const {
    return tr("Drag out a black hole from its centre. It bends all that is behind it in the list.");
}

std::optional<Tool::Drag> BlackHoleTool::begin(const Pointer& pointer) {
    const std::optional<Id> hit = objectAt(workspace(), pointer.point, pointer.pixel);
    if (hit && workspace().content().find<BlackHole>(*hit) != nullptr)
        return dragToMove(*hit, pointer);

    constexpr double coreShare = 0.16;
    const Vec2 centre = snapped(workspace(), pointer.point);
    BlackHole hole;
    hole.name = tr("Black hole").toStdString();
    hole.position = centre;
    hole.radius = rounded(100 * pointer.pixel);
    hole.core = rounded(100 * pointer.pixel * coreShare);
    hole.angle = 540.0;
    hole.speed = 90.0;
    if (!pointer.modifiers.testFlag(Qt::ShiftModifier))
        giveLook(hole, SwirlLook::Portal);
    const Gesture gesture = workspace().document.newGesture();
    const Id id = addObject(workspace(), hole, tr("Add black hole"), gesture);
    return Drag{gesture, [=, this](const Pointer& now) {
                    const double radius = rounded(length(now.point - centre));
                    workspace().document.edit(
                        tr("Add black hole"),
                        {SetValue{{id}, "radius", Animated(radius)},
                         SetValue{{id}, "core", Animated(rounded(radius * coreShare))}},
                        gesture);
                }};
}

} // namespace duskline::editor
