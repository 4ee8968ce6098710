#include "scene/sprite_frame.h"

namespace duskline {

Affine frameOf(const Sprite& sprite, Vec2 imageSize, double hour) {
    const Vec2 size = imageSize * sprite.scale.at(hour);
    const Vec2 right = direction(sprite.rotation.at(hour));
    const Vec2 origin = sprite.origin.at(hour);
    Affine frame{{}, right * size.x, Vec2{-right.y, right.x} * size.y};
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

} // namespace duskline
