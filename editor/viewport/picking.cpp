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
    forEachShown(workspace.document.scene(), [&](const Object& object) {
        if (const auto* sprite = std::get_if<Sprite>(&object);
            sprite && covers(workspace, *sprite, point))
            front = sprite->id;
    });
    return front;
}

std::optional<Id> objectAt(const Workspace& workspace, Vec2 point, double pixel) {
    std::optional<Id> nearest;
    double reach = (iconRadius + 2) * pixel;
    forEachShown(workspace.document.scene(), [&](const Object& object) {
        const auto* light = std::get_if<Light>(&object);
        if (light == nullptr)
            return;
        const double distance = length(light->position.at(workspace.clock.hour()) - point);
        if (distance <= reach) {
            reach = distance;
            nearest = light->id;
        }
    });
    return nearest ? nearest : spriteAt(workspace, point);
}

} // namespace duskline::editor
