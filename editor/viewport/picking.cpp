#include "editor/viewport/picking.h"

#include "editor/viewport/gizmo.h"

namespace duskline::editor {

namespace {

bool covers(const Workspace& workspace, const Sprite& sprite, Vec2 point) {
    constexpr int faintest = 24;
    const Affine frame = shownFrameOf(workspace, sprite);
    if (frame.area() == 0)
        return false;
    const Vec2 uv = frame.unmap(point);
    if (uv.x < 0 || uv.y < 0 || uv.x >= 1 || uv.y >= 1)
        return false;
    const Picture* picture = workspace.document.assets().picture(sprite.image);
    if (picture == nullptr)
        return true;
    const Vec2 texel = uv * picture->size();
    return picture->pixels.pixel(int(texel.x), int(texel.y))[3] >= faintest;
}

} // namespace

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
        if (hasIcon(object))
            consider(icon, iconReach, id,
                     length(partOf<Placed>(object)->position.at(hour) - local));
        const Region region = regionOf(object, hour);
        consider(outline, outlineReach, id,
                 distanceToOutline(region.outline, region.closed, local));
        if (region.closed && contains(region.outline, local) && workspace.selection.contains(id))
            around = id;
    });
    return icon ? icon : outline ? outline : around ? around : spriteAt(workspace, point);
}

std::vector<Id> objectsWithin(const Workspace& workspace, const Rect& area) {
    const double hour = workspace.clock.hour();
    std::vector<Id> ids;
    forEachShown(workspace, [&](const Object& object, const Layer& /*layer*/, Vec2 shift) {
        Rect bounds = boundsOf(regionOf(object, hour).outline);
        if (const auto* sprite = std::get_if<Sprite>(&object))
            bounds = boundsOf(cornersOf(shownFrameOf(workspace, *sprite)));
        else if (hasIcon(object))
            bounds.min = bounds.max = partOf<Placed>(object)->position.at(hour);
        if (area.contains(bounds.min + shift) && area.contains(bounds.max + shift))
            ids.push_back(entityOf(object).id);
    });
    return ids;
}

} // namespace duskline::editor
