#include "editor/viewport/picking.h"

#include "editor/viewport/gizmo.h"
#include "editor/viewport/map_picking.h"

namespace duskline::editor {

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
    for (const Carrier& copy : workspace.copies.within(
             workspace.staging(), *selector, workspace.view.bounds().grown(length(position))))
        places.push_back(copy.pose.map(position));
    return places;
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

std::optional<Id> spriteAt(const Workspace& workspace, Vec2 point) {
    std::optional<Id> front;
    std::pair<const Layer*, double> frontRank;
    forEachShown(workspace, [&](const Object& object, const Layer& layer, Vec2 shift) {
        const auto* sprite = std::get_if<Sprite>(&object);
        if (sprite == nullptr || sprite->opacity.at(workspace.clock.hour()) == 0 ||
            !covers(workspace, *sprite, point - shift))
            return;
        const double rank =
            drawingRank(layer.order, sprite->position.at(workspace.clock.hour()),
                        boundsOf(cornersOf(shownFrameOf(workspace, *sprite))).max.y);
        if (&layer != frontRank.first || rank >= frontRank.second) {
            front = sprite->id;
            frontRank = {&layer, rank};
        }
    });
    return front;
}

namespace {

std::optional<Id> artAt(const Workspace& workspace, Vec2 point, double pixel) {
    const auto depthOf = [&](Id id) {
        const Place place = workspace.content().index().find(id).value();
        return std::pair(place.layer, place.object);
    };
    const std::optional<Id> sprite = spriteAt(workspace, point);
    for (const MapThing& thing : mapThingsAt(workspace, point, pixel))
        if (thing.isDrawn && workspace.content().find<Tiles>(thing.owner) != nullptr)
            return sprite && depthOf(*sprite) > depthOf(thing.owner) ? sprite : thing.owner;
    return sprite;
}

} // namespace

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
    forEachShown(workspace, [&](const Object& object, const Layer& /*layer*/, Vec2 shift) {
        const Id id = entityOf(object).id;
        const Vec2 local = point - shift;
        for (const Vec2 place : iconPlacesOf(workspace, object, shift))
            consider(icon, iconReach, id, length(place - point));
        const auto* occluder = std::get_if<Occluder>(&object);
        if (const OccluderField* walls =
                occluder && occluder->isRepeated()
                    ? workspace.copies.wallsOf(workspace.staging(), *occluder, workspace.view)
                    : nullptr)
            walls->forEachEdgeNear(Rect{point, point}.grown(outlineReach), [&](std::size_t edge) {
                consider(outline, outlineReach, id, walls->edges()[edge].distanceTo(point));
            });
        const Region region = regionOf(object, hour);
        consider(outline, outlineReach, id,
                 distanceToOutline(region.outline, region.closed, local));
        if (region.closed && contains(region.outline, local) && workspace.selection.contains(id))
            around = id;
    });
    return icon ? icon : outline ? outline : around ? around : artAt(workspace, point, pixel);
}

std::vector<Id> objectsWithin(const Workspace& workspace, const Rect& area) {
    const double hour = workspace.clock.hour();
    std::vector<Id> ids;
    forEachShown(workspace, [&](const Object& object, const Layer& /*layer*/, Vec2 shift) {
        if (workspace.content().isImported(entityOf(object).id) || selectorOf(object) != nullptr)
            return;
        Rect bounds = boundsOf(regionOf(object, hour).outline);
        if (const auto* sprite = std::get_if<Sprite>(&object))
            bounds = boundsOf(cornersOf(shownFrameOf(workspace, *sprite)));
        else if (!iconPlacesOf(workspace, object, shift).empty())
            bounds.min = bounds.max = partOf<Placed>(object)->position.at(hour);
        if (area.contains(bounds.min + shift) && area.contains(bounds.max + shift))
            ids.push_back(entityOf(object).id);
    });
    return ids;
}

} // namespace duskline::editor
