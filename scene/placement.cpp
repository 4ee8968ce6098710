#include "scene/placement.h"

namespace duskline {

Affine frameOf(const Sprite& sprite, Vec2 imageSize, double hour) {
    const Vec2 size = imageSize * sprite.scale.at(hour);
    const Vec2 right = direction(sprite.rotation.at(hour));
    const Vec2 origin = sprite.origin.at(hour);
    Affine frame{{}, right * size.x, turnedRight(right) * size.y};
    frame.origin = sprite.position.at(hour) - frame.map(origin);
    if (sprite.flipX)
        frame = {frame.map({1, 0}), frame.xAxis * -1, frame.yAxis};
    if (sprite.flipY)
        frame = {frame.map({0, 1}), frame.xAxis, frame.yAxis * -1};
    return frame;
}

Affine frameOf(const Sprite& sprite, const Sheet& sheet, TileId animation, TileId shown,
               double hour) {
    Affine frame = frameOf(sprite, sheet.sizeOf(shown), hour);
    frame.origin =
        frame.map(sheet.pivotOf(animation) - sheet.tile(shown).pivot.value_or(Vec2{0.5, 0.5}));
    return frame;
}

void showFrame(Sprite& sprite, const Sheets& sheets, const std::string& sheet,
               const std::string& frame) {
    const auto pivot = [&] {
        const Sheet* found = findSheet(sheets, sprite.sheet);
        const std::optional<TileId> tile = found ? found->find(sprite.frame) : std::nullopt;
        return tile ? found->pivotOf(*tile) : Vec2{0.5, 0.5};
    };
    const bool follows = sprite.origin == Animated(pivot());
    sprite.sheet = sheet;
    sprite.frame = frame;
    if (follows)
        sprite.origin = pivot();
}

std::array<Vec2, 4> cornersOf(const Affine& frame) {
    return {frame.map({0, 0}), frame.map({1, 0}), frame.map({1, 1}), frame.map({0, 1})};
}

Vec2 vortexAspect(const Vortex& vortex, const Affine& frame) {
    if (!vortex.round || frame.area() == 0)
        return {1, 1};
    const Vec2 size{length(frame.xAxis), length(frame.yAxis)};
    return size / std::min(size.x, size.y);
}

Rect shownPartOf(const Sprite& sprite, double hour) {
    constexpr double endless = 1e12;
    Rect part{sprite.cropFrom.at(hour), sprite.cropTo.at(hour)};
    if (sprite.repeatX)
        part = {{-endless, part.min.y}, {endless, part.max.y}};
    if (sprite.repeatY)
        part = {{part.min.x, -endless}, {part.max.x, endless}};
    return part;
}

Affine frameOf(const Tiles& tiles, double hour) {
    return Affine::scaling(tiles.scale.at(hour), tiles.position.at(hour));
}

Affine frameOf(const Occluder& occluder, double hour) {
    return Affine::turning(occluder.rotation.at(hour), occluder.position.at(hour));
}

Affine frameOf(const Marker& marker, double hour) {
    return Affine::turning(marker.rotation.at(hour), marker.position.at(hour));
}

Affine frameOf(const Zone& zone, double hour) {
    return {zone.position.at(hour)};
}

void trace(const Occluder& occluder, double hour, const Affine& by, Rings& outline) {
    const Affine frame = by.after(frameOf(occluder, hour));
    if (occluder.shape == OccluderShape::Polygon || occluder.shape == OccluderShape::Wall)
        refill(outline, occluder.points, frame);
    else if (occluder.shape == OccluderShape::Box)
        refillWithBox(outline, {occluder.size.at(hour) / -2, occluder.size.at(hour) / 2}, frame);
    else if (occluder.shape == OccluderShape::Circle)
        refillWithEllipse(outline, Rect().grown(occluder.radius.at(hour)), frame);
    else
        refill(outline, {});
}

Rect localBoundsOf(const Marker& marker, double hour) {
    if (!marker.hasSize())
        return marker.hasPoints() && pointCount(marker.points) > 0 ? boundsOf(marker.points)
                                                                   : Rect();
    const Vec2 size = marker.size.at(hour);
    return Rect{{}, size}.moved(size * marker.origin.at(hour) * -1);
}

void trace(const Marker& marker, double hour, const Affine& by, Rings& outline) {
    const Affine frame = by.after(frameOf(marker, hour));
    if (marker.hasPoints())
        refill(outline, marker.points, frame);
    else if (marker.hasSize())
        (marker.shape == MarkerShape::Box ? refillWithBox : refillWithEllipse)(
            outline, localBoundsOf(marker, hour), frame);
    else
        refill(outline, {});
}

void trace(const Zone& zone, double hour, const Affine& by, Rings& outline) {
    refill(outline, zone.points, by.after(frameOf(zone, hour)));
}

void trace(const Sprite& sprite, Vec2 imageSize, double hour, const Affine& by, Rings& outline) {
    const Affine frame = frameOf(sprite, imageSize, hour);
    refill(outline, sprite.outline,
           by.after({frame.origin, frame.xAxis / imageSize.x, frame.yAxis / imageSize.y}));
}

Vec2 parallaxShift(const Scene& scene, const Layer& layer, Vec2 viewCentre, double hour) {
    const Vec2 anchor = scene.parallaxAnchor == ParallaxAnchor::Centre ? scene.bounds().centre()
                                                                       : scene.parallaxOrigin;
    return (viewCentre - anchor) * (Vec2{1, 1} - layer.parallax.at(hour));
}

DrawKey drawKeyOf(DrawOrder order, std::size_t listed, const Placed& placed, double hour,
                  const std::optional<Affine>& frame) {
    if (order == DrawOrder::List)
        return {0, listed};
    return {order == DrawOrder::Feet && frame ? boundsOf(cornersOf(*frame)).max.y
                                              : placed.position.at(hour).y,
            listed};
}

std::optional<Rect> outlineBoundsOf(const Object& object, double hour) {
    const auto around = [](const Rings& rings, const Affine& frame) {
        std::optional<Rect> box;
        for (const Ring& ring : rings)
            for (const Vec2 point : ring) {
                const Rect dot{frame.map(point), frame.map(point)};
                box = dot.united(box.value_or(dot));
            }
        return box;
    };
    if (const auto* zone = std::get_if<Zone>(&object))
        return around(zone->points, frameOf(*zone, hour));
    if (const auto* water = std::get_if<Water>(&object); water && !water->art.active)
        return around(water->points, {water->position.at(hour)});
    if (const auto* marker = std::get_if<Marker>(&object)) {
        if (marker->hasSize())
            return frameOf(*marker, hour).boundsOf(localBoundsOf(*marker, hour));
        return marker->hasPoints() ? around(marker->points, frameOf(*marker, hour)) : std::nullopt;
    }
    const auto* occluder = std::get_if<Occluder>(&object);
    if (occluder == nullptr || occluder->isRepeated())
        return std::nullopt;
    if (occluder->shape == OccluderShape::Circle)
        return Rect().grown(occluder->radius.at(hour)).moved(occluder->position.at(hour));
    if (occluder->shape == OccluderShape::Box)
        return frameOf(*occluder, hour)
            .boundsOf({occluder->size.at(hour) / -2, occluder->size.at(hour) / 2});
    return around(occluder->points, frameOf(*occluder, hour));
}

} // namespace duskline
