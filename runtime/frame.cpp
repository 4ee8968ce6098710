#include "runtime/frame.h"

#include "scene/sprite_frame.h"

#include <optional>

namespace duskline {

namespace {

std::optional<SpriteState> spriteInView(const Sprite& sprite, const Assets& assets,
                                        const FrameRequest& request) {
    const Picture* picture = assets.picture(sprite.image);
    if (picture == nullptr)
        return std::nullopt;
    const Affine frame = frameOf(sprite, picture->size(), request.hour);
    if (frame.area() == 0 || !boundsOf(cornersOf(frame)).overlaps(request.view.bounds()))
        return std::nullopt;
    Color tint = sprite.tint.at(request.hour);
    tint.a *= float(sprite.opacity.at(request.hour));
    return tint.a > 0 ? std::optional(SpriteState{&sprite, picture, frame, tint}) : std::nullopt;
}

bool shinesOn(const LightState& light, const Rect& area) {
    return light.radius() > 0 && area.distanceTo(light.position) <= light.radius() &&
           std::max({light.color.r, light.color.g, light.color.b}) > 0;
}

} // namespace

void Frame::evaluate(const Scene& scene, const Assets& assets, const FrameRequest& request) {
    const bool lit = !request.options.unlit;
    background = scene.background.at(request.hour);
    ambient = lit ? scene.ambient.at(request.hour) : Color();
    night = lit ? scene.night.at(request.hour) : Color{0, 0, 0, 0};
    lights.clear();
    sprites.clear();

    for (const Layer& layer : scene.layers) {
        if (!layer.visible)
            continue;
        for (const Object& object : layer.objects) {
            if (const auto* sprite = std::get_if<Sprite>(&object); sprite && sprite->visible) {
                if (const auto state = spriteInView(*sprite, assets, request))
                    sprites.push_back(*state);
            } else if (const auto* light = std::get_if<Light>(&object);
                       light && light->visible && lit) {
                if (const LightState state = duskline::evaluate(*light, request.hour);
                    shinesOn(state, request.view.bounds()))
                    lights.push_back(state);
            }
        }
    }
}

} // namespace duskline
