#include "editor/document/extent.h"

namespace duskline::editor {

Region regionOf(const Object& object, double hour) {
    if (const auto* occluder = std::get_if<Occluder>(&object); occluder && !occluder->isRepeated())
        return {outlineOf(*occluder, hour), occluder->shape != OccluderShape::Wall};
    if (const auto* marker = std::get_if<Marker>(&object))
        return {outlineOf(*marker, hour), marker->shape != MarkerShape::Line};
    if (const auto* water = std::get_if<Water>(&object); water && !water->art.active)
        return {transformed(water->points, {water->position.at(hour)})};
    const auto* zone = std::get_if<Zone>(&object);
    return {zone != nullptr ? outlineOf(*zone, hour) : Rings()};
}

Affine shownFrameOf(const Workspace& workspace, const Sprite& sprite) {
    constexpr Vec2 standInSize{64, 64};
    const Instant now = workspace.now();
    return workspace.pictureOf(sprite) != nullptr || sprite.fromTiles
               ? workspace.document.assets().frameOf(sprite, now.hour, now.playedBy(sprite))
               : frameOf(sprite, standInSize, now.hour);
}

std::optional<Rect> extentOf(const Workspace& workspace, const Object& object) {
    const double hour = workspace.clock.hour();
    const Placed* placed = partOf<Placed>(object);
    const auto* water = std::get_if<Water>(&object);
    if (placed == nullptr || (water != nullptr && water->art.active) ||
        selectorOf(object) != nullptr)
        return std::nullopt;
    if (const auto* sprite = std::get_if<Sprite>(&object))
        return boundsOf(cornersOf(shownFrameOf(workspace, *sprite)));
    if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid)
        return frameOf(*tiles, hour).boundsOf(tiles->grid->bounds());
    const Vec2 position = placed->position.at(hour);
    return outlineBoundsOf(object, hour).value_or(Rect{position, position});
}

std::optional<Rect> extentOf(const Workspace& workspace, const std::vector<Id>& ids) {
    std::optional<Rect> whole;
    for (const Id id : ids) {
        const Object* object = workspace.content().object(id);
        if (object == nullptr || workspace.content().isLocked(id))
            continue;
        if (const std::optional<Rect> own = extentOf(workspace, *object)) {
            const Rect shown = own->moved(workspace.shiftOf(id));
            whole = shown.united(whole.value_or(shown));
        }
    }
    return whole;
}

} // namespace duskline::editor
