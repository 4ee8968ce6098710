#include "editor/viewport/picking.h"

#include "editor/viewport/gizmo.h"
#include "editor/viewport/map_picking.h"

namespace duskline::editor {

bool isMapShape(const Object& object) {
    const auto* occluder = std::get_if<Occluder>(&object);
    return occluder != nullptr ? occluder->isRepeated() : std::holds_alternative<Marker>(object);
}

std::vector<Vec2> iconPlacesOf(const Workspace& workspace, const Object& object, Vec2 shift) {
    const auto* marker = std::get_if<Marker>(&object);
    if (!std::holds_alternative<Light>(object) && !std::holds_alternative<BlackHole>(object) &&
        (marker == nullptr || marker->shape != MarkerShape::Point))
        return {};
    const Vec2 position = partOf<Placed>(object)->position.at(workspace.clock.hour());
    const Selector* selector = selectorOf(object);
    if (selector == nullptr)
        return {position + shift};
    std::vector<Vec2> places;
    for (const InstanceAnchor& copy : workspace.copies.within(
             workspace.sceneView(), *selector, workspace.view.bounds().grown(length(position))))
        places.push_back(copy.pose.map(position));
    return places;
}

bool isInFrontOf(const Workspace& workspace, Id first, Id second) {
    const auto depthOf = [&](Id id) {
        const Place place = workspace.content().index().find(id).value();
        const Object& object = *workspace.content().object(id);
        const auto* sprite = std::get_if<Sprite>(&object);
        return std::pair(place.layer,
                         drawKeyOf(workspace.document.shown().layers[place.layer].order,
                                   *place.object, *partOf<Placed>(object), workspace.clock.hour(),
                                   sprite != nullptr
                                       ? std::optional(shownFrameOf(workspace, *sprite))
                                       : std::nullopt));
    };
    return depthOf(first) > depthOf(second);
}

bool isPaintedAt(const Picture& picture, Vec2 uv) {
    constexpr int faintest = 24;
    const Vec2 texel = uv * picture.size();
    return uv.x >= 0 && uv.y >= 0 && uv.x < 1 && uv.y < 1 &&
           picture.pixels.pixel(int(texel.x), int(texel.y))[3] >= faintest;
}

bool covers(const Workspace& workspace, const Sprite& sprite, Vec2 point) {
    const Affine frame = shownFrameOf(workspace, sprite);
    if (frame.area() == 0 ||
        !shownPartOf(sprite, workspace.clock.hour()).contains(frame.unmap(point)))
        return false;
    const Picture* picture = workspace.pictureOf(sprite);
    const Vec2 uv = frame.unmap(point);
    return picture == nullptr || isPaintedAt(*picture, {wrap(uv.x, 1), wrap(uv.y, 1)});
}

std::optional<Id> spriteAt(const Workspace& workspace, Vec2 point, Among among) {
    std::optional<Id> front;
    forEachInViewport(workspace, [&](const Object& object, const Layer& layer, Vec2 shift) {
        const auto* sprite = std::get_if<Sprite>(&object);
        if (sprite != nullptr && (among == Among::Shown || (!layer.locked && !sprite->locked)) &&
            sprite->opacity.at(workspace.clock.hour()) > 0 &&
            covers(workspace, *sprite, point - shift) &&
            (!front || isInFrontOf(workspace, sprite->id, *front)))
            front = sprite->id;
    });
    return front;
}

std::optional<Id> artAt(const Workspace& workspace, Vec2 point, Among among) {
    const std::optional<Id> sprite = spriteAt(workspace, point, among);
    for (const MapPick& thing : mapPicksAt(workspace, point, 1 / workspace.view.zoom))
        if (thing.isDrawn && workspace.content().find<Tiles>(thing.owner) != nullptr &&
            (among == Among::Shown || !workspace.content().isLocked(thing.owner)))
            return sprite && isInFrontOf(workspace, *sprite, thing.owner) ? sprite : thing.owner;
    return sprite;
}

std::optional<Id> objectAt(const Workspace& workspace, Vec2 point, double pixel) {
    const double hour = workspace.clock.hour();
    std::optional<Id> icon;
    std::optional<Id> outline;
    std::optional<Id> around;
    double iconReach = (iconRadius + 2) * pixel;
    double outlineReach = 5 * pixel;
    const auto consider = [](std::optional<Id>& nearest, double& reach, Id id, double distance) {
        if (distance <= reach) {
            reach = distance;
            nearest = id;
        }
    };
    forEachInViewport(workspace, [&](const Object& object, const Layer& layer, Vec2 shift) {
        if (layer.locked || entityOf(object).locked)
            return;
        const Id id = entityOf(object).id;
        const Vec2 local = point - shift;
        for (const Vec2 place : iconPlacesOf(workspace, object, shift))
            consider(icon, iconReach, id, length(place - point));
        const auto* occluder = std::get_if<Occluder>(&object);
        if (const OccluderField* walls =
                occluder && occluder->isRepeated()
                    ? workspace.copies.wallsOf(workspace.sceneView(), *occluder, workspace.view)
                    : nullptr)
            walls->forEachEdgeNear(Rect{point, point}.grown(outlineReach), [&](std::size_t edge) {
                consider(outline, outlineReach, id, walls->edges()[edge].distanceTo(point));
            });
        if (const auto bounds = outlineBoundsOf(object, hour);
            !bounds || !bounds->grown(outlineReach).contains(local))
            return;
        const Region region = regionOf(object, hour);
        consider(outline, outlineReach, id,
                 distanceToOutline(region.outline, region.closed, local));
        if (region.closed && contains(region.outline, local) && workspace.selection.contains(id))
            around = id;
    });
    return icon      ? icon
           : outline ? outline
           : around  ? around
                     : artAt(workspace, point, Among::Unlocked);
}

std::optional<Id> lightAimedAt(const Workspace& workspace, Vec2 point) {
    std::optional<Id> nearest;
    double reach = iconRadius / 2 / workspace.view.zoom;
    forEachInViewport(workspace, [&](const Object& object, const Layer& layer, Vec2 shift) {
        const auto* light = std::get_if<Light>(&object);
        if (light == nullptr || layer.locked || light->locked)
            return;
        for (const Vec2 place : iconPlacesOf(workspace, object, shift)) {
            if (length(place - point) <= reach) {
                reach = length(place - point);
                nearest = light->id;
            }
        }
    });
    return nearest;
}

std::vector<Id> objectsWithin(const Workspace& workspace, const Rect& area) {
    std::vector<Id> ids;
    forEachInViewport(workspace, [&](const Object& object, const Layer& layer, Vec2 shift) {
        const Entity& entity = entityOf(object);
        if (layer.locked || entity.locked || workspace.content().isImported(entity.id))
            return;
        if (const std::optional<Rect> box = extentOf(workspace, object);
            box && area.contains(box->min + shift) && area.contains(box->max + shift))
            ids.push_back(entity.id);
    });
    return ids;
}

} // namespace duskline::editor
