#include "frame/object_index.h"

#include "base/overloaded.h"
#include "frame/state/light_state.h"
#include "frame/state/swirl_state.h"
#include "frame/weather/emitters.h"
#include "frame/weather/sway.h"
#include "scene/placement.h"
#include <cassert>

namespace duskline {

namespace {

/// For what has no one place, or a shape that changes through the day.
constexpr Rect everywhere{{-1e15, -1e15}, {1e15, 1e15}};

double greatest(const Animated<double>& number) {
    double most = number.at(0);
    for (const Key<double>& key : number.keys())
        most = std::max(most, key.value);
    return most;
}

/// All that is covered in a day by something that covers `box` at midnight.
Rect swept(const Rect& box, const Placed& placed) {
    Rect all = box;
    for (const Key<Vec2>& key : placed.position.keys())
        all = all.united(box.moved(key.value - placed.position.at(0)));
    return all.grown(1e-3);
}

Rect sweptDisc(const Placed& placed, double radius) {
    return swept(Rect().grown(radius).moved(placed.position.at(0)), placed);
}

bool anyKeyed(const auto&... properties) {
    return (properties.isKeyed() || ...);
}

} // namespace

Rect ObjectIndex::reachOf(const Sprite& sprite, const Scene& scene, const Assets& assets) {
    if (sprite.repeatX || sprite.repeatY ||
        anyKeyed(sprite.rotation, sprite.scale, sprite.origin, sprite.cropFrom, sprite.cropTo))
        return everywhere;
    const Vec2 size = assets.sizeOf(sprite);
    const Rect shown = shownPartOf(sprite, 0);
    Rect box = frameOf(sprite, size, 0).boundsOf(shown);
    const Sheet* sheet = findSheet(scene.sheets, sprite.sheet);
    if (const std::optional<TileId> tile = sheet ? sheet->find(sprite.frame) : std::nullopt)
        for (const Tile::Step& step : sheet->tile(*tile).animation)
            box = box.united(frameOf(sprite, *sheet, *tile, step.tile, 0).boundsOf(shown));
    if (!sprite.outline.empty() && size.x > 0 && size.y > 0) {
        trace(sprite, size, 0, {}, outline_);
        box = box.united(boundsOf(outline_));
    }
    return swept(box.grown(furthestSway * greatest(sprite.sway) * length(box.size())), sprite);
}

void ObjectIndex::update(const Scene& scene, const Assets& assets, std::size_t layer,
                         std::size_t object) {
    layers_.resize(scene.layers.size());
    assert(layer < scene.layers.size() && object < scene.layers[layer].objects.size());
    dynamic_.resize(scene.layers.size());
    dynamic_[layer].resize(scene.layers[layer].objects.size());
    const Object& held = scene.layers[layer].objects[object];
    const auto place = [&](const Rect& box, auto... roles) {
        const unsigned all = (0U | ... | unsigned(roles));
        layers_[layer].place(std::uint32_t(object), box, entityOf(held).visible ? all : 0U);
    };
    std::visit(
        Overloaded{
            [&](const Light& light) {
                const double half =
                    light.shape == LightShape::Line ? greatest(light.length) / 2 : spreadOf(light);
                const double reach = duskline::reachOf(
                    light, greatest(light.innerRadius) + greatest(light.fade) + half,
                    greatest(light.height),
                    greatest(light.halo) > 0 ? greatest(light.haloRadius) : 0, scene.perspective);
                const double spray =
                    light.emitter->kind != ParticleKind::None
                        ? greatest(light.emitter->radius) + emitterReach * largestEmitterScale
                        : 0;
                place(light.forEach.active ? everywhere : sweptDisc(light, std::max(reach, spray)),
                      Role::Light);
            },
            [&](const Sprite& sprite) {
                const Rect box = reachOf(sprite, scene, assets);
                const Role caster = sprite.outline.empty() ? Role::Art : Role::Caster;
                if (hasArms(sprite)) // They are few, and their light reaches far.
                    place(everywhere, Role::Art, caster, Role::Light);
                else
                    place(box, Role::Art, caster);
                if (sprite.stands && box != everywhere)
                    tallestStanding_ = std::max(tallestStanding_, box.size().y);
            },
            [&](const Occluder& occluder) {
                const bool isFixed = !occluder.isRepeated() &&
                                     !anyKeyed(occluder.rotation, occluder.size, occluder.radius);
                place(isFixed ? swept(outlineBoundsOf(held, 0).value_or(Rect()), occluder)
                              : everywhere,
                      Role::Caster);
            },
            [&](const BlackHole& hole) {
                place(hasArms(hole)
                          ? everywhere
                          : sweptDisc(hole, std::max(greatest(hole.radius), greatest(hole.core))),
                      Role::Hole, Role::Art, hasArms(hole) ? Role::Light : Role::Art);
            },
            // It sets the time of day for lamps that may shine from far outside the view.
            [&](const Zone&) { place(everywhere, Role::Zone); },
            [&](const Water&) { place(everywhere, Role::Look, Role::Art); },
            [&](const Lut&) { place(everywhere, Role::Look); },
            [&](const ThingRule&) { place(everywhere, Role::Map); },
            // Hidden tiles may still say where one can walk.
            [&](const Tiles&) {
                layers_[layer].place(std::uint32_t(object), everywhere,
                                     unsigned(Role::Art) | unsigned(Role::Map));
            },
            [&](const Entity&) { place({}); }},
        held);
    if (const Caster* caster = partOf<Caster>(held);
        caster != nullptr && caster->height != Caster().height)
        tallest_ = std::max(tallest_, greatest(caster->height));
}

void ObjectIndex::rebuild(const Scene& scene, const Assets& assets, std::size_t layer) {
    layers_.resize(scene.layers.size());
    dynamic_.resize(scene.layers.size());
    layers_[layer] = {};
    dynamic_[layer].clear();
    // From the last, which makes room for all at once.
    for (std::size_t object = scene.layers[layer].objects.size(); object-- > 0;)
        update(scene, assets, layer, object);
}

void ObjectIndex::find(std::size_t layer, Role role, const Rect& area,
                       std::vector<std::uint32_t>& found) const {
    found.clear();
    if (layer < layers_.size())
        layers_[layer].find(area, unsigned(role), found);
}

} // namespace duskline
