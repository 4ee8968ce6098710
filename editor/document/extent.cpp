#include "editor/document/extent.h"

namespace duskline::editor {

Region regionOf(const Object& object, double hour) {
    if (const auto* occluder = std::get_if<Occluder>(&object); occluder && !occluder->isRepeated())
        return {outlineOf(*occluder, hour), occluder->shape != OccluderShape::Wall};
    if (const auto* marker = std::get_if<Marker>(&object))
        return {outlineOf(*marker, hour), marker->shape != MarkerShape::Line};
    const auto* zone = std::get_if<Zone>(&object);
    return {zone != nullptr ? outlineOf(*zone, hour) : Rings()};
}

std::optional<Rect> roughBoundsOf(const Object& object, double hour) {
    const auto* occluder = std::get_if<Occluder>(&object);
    if (occluder != nullptr && !occluder->isRepeated() &&
        (occluder->shape == OccluderShape::Box || occluder->shape == OccluderShape::Circle)) {
        const Vec2 centre = occluder->position.at(hour);
        return Rect{centre, centre}.grown(occluder->shape == OccluderShape::Box
                                              ? length(occluder->size.at(hour)) / 2
                                              : occluder->radius.at(hour));
    }
    const Rings outline = regionOf(object, hour).outline;
    return pointCount(outline) > 0 ? std::optional(boundsOf(outline)) : std::nullopt;
}

Affine shownFrameOf(const Workspace& workspace, const Sprite& sprite) {
    constexpr Vec2 standInSize{64, 64};
    const Instant now = workspace.now();
    return workspace.pictureOf(sprite) != nullptr
               ? workspace.document.assets().frameOf(sprite, now.hour, now.playedBy(sprite))
               : frameOf(sprite, standInSize, now.hour);
}

std::optional<Rect> extentOf(const Workspace& workspace, const Object& object) {
    const double hour = workspace.clock.hour();
    const Placed* placed = partOf<Placed>(object);
    if (placed == nullptr || selectorOf(object) != nullptr)
        return std::nullopt;
    if (const auto* sprite = std::get_if<Sprite>(&object))
        return boundsOf(cornersOf(shownFrameOf(workspace, *sprite)));
    if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid)
        return frameOf(*tiles, hour).boundsOf(tiles->grid->bounds());
    const Rings outline = regionOf(object, hour).outline;
    const Vec2 position = placed->position.at(hour);
    return pointCount(outline) > 0 ? boundsOf(outline) : Rect{position, position};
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
