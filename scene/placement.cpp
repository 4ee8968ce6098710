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

std::array<Vec2, 4> cornersOf(const Affine& frame) {
    return {frame.map({0, 0}), frame.map({1, 0}), frame.map({1, 1}), frame.map({0, 1})};
}

Vec2 vortexAspect(const Vortex& vortex, const Affine& frame) {
    if (!vortex.round || frame.area() == 0)
        return {1, 1};
    const Vec2 size{length(frame.xAxis), length(frame.yAxis)};
    return size / std::min(size.x, size.y);
}

Affine frameOf(const Occluder& occluder, double hour) {
    const Vec2 right = direction(occluder.rotation.at(hour));
    return {occluder.position.at(hour), right, turnedRight(right)};
}

Affine frameOf(const Zone& zone, double hour) {
    return {zone.position.at(hour)};
}

Rings outlineOf(const Occluder& occluder, double hour) {
    if (occluder.shape == OccluderShape::Polygon || occluder.shape == OccluderShape::Wall)
        return transformed(occluder.points, frameOf(occluder, hour));
    Ring ring;
    if (occluder.shape == OccluderShape::Box) {
        const Vec2 half = occluder.size.at(hour) / 2;
        ring = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    } else {
        // Enough sides to stay within a fifth of a pixel of the circle.
        const double radius = occluder.radius.at(hour);
        const int sides = std::clamp(int(std::ceil(5 * std::sqrt(radius))), 8, 256);
        for (int i = 0; i < sides; ++i)
            ring.push_back(direction(360.0 * i / sides) * radius);
    }
    return transformed({ring}, frameOf(occluder, hour));
}

Rings outlineOf(const Zone& zone, double hour) {
    return transformed(zone.points, frameOf(zone, hour));
}

Rings outlineOf(const Sprite& sprite, Vec2 imageSize, double hour) {
    const Affine frame = frameOf(sprite, imageSize, hour);
    return transformed(sprite.outline,
                       {frame.origin, frame.xAxis / imageSize.x, frame.yAxis / imageSize.y});
}

Vec2 parallaxShift(const Scene& scene, const Layer& layer, Vec2 viewCentre, double hour) {
    return (viewCentre - scene.bounds().centre()) * (Vec2{1, 1} - layer.parallax.at(hour));
}

double drawingRank(DrawOrder order, Vec2 position, double bottom) {
    return order == DrawOrder::List ? 0 : order == DrawOrder::Y ? position.y : bottom;
}

} // namespace duskline
