#include "frame/light_evaluator.h"

#include "frame/color_maths.h"
#include "frame/light_model.h"
#include "frame/state/sky_at.h"
#include "frame/weather/emitters.h"

namespace duskline {

unsigned LightEvaluator::addAll() {
    if (nearby_.level == 0 && request_.inspection != nullptr && request_.inspection->lantern)
        add(*request_.inspection->lantern, {}, nullptr, 0);
    for (std::size_t layer = 0; layer < sceneView_.scene.layers.size(); ++layer) {
        const Object* first = sceneView_.scene.layers[layer].objects.data();
        nearby_.forEachIn(layer, Role::Light, area_, [&](const Object& object, Vec2 shift) {
            const auto* light = std::get_if<Light>(&object);
            isDynamic_ = nearby_.index != nullptr &&
                         nearby_.index->isDynamic(layer, std::size_t(&object - first));
            if (light == nullptr)
                addSwirlsOf(object, shift, layer);
            if (light == nullptr || !light->visible)
                return;
            if (!light->forEach.active) {
                add(*light, {{shift}, light->id}, nullptr, layer);
                return;
            }
            const auto reachFrom = [&](const InstanceAnchor& anchor) {
                return length(light->position.at(now_.hour)) +
                       reachOf(*light, variationOf(*light, anchor, now_.hour));
            };
            for (const InstanceAnchor& anchor :
                 frame_.anchors.find(sceneView_, light->forEach, area_, std::cref(reachFrom)))
                add(*light, variationOf(*light, anchor, now_.hour), &anchor, layer);
        });
    }
    return channels_;
}

double LightEvaluator::reachOf(const Light& light, const LightVariation& variation) const {
    const double spray =
        light.emitter->kind != ParticleKind::None
            ? light.emitter->radius.at(now_.hour) +
                  emitterReach * std::min(frame_.weather.scale, largestEmitterScale)
            : 0;
    return std::max(
        spray,
        duskline::reachOf(light, radiusOf(light, variation, now_.hour), light.height.at(now_.hour),
                          light.halo.at(now_.hour) > 0 ? light.haloRadius.at(now_.hour) : 0,
                          sceneView_.scene.perspective));
}

bool LightEvaluator::showsParticles() const {
    constexpr double smallest = 0.1; // In pixels. A far view would hold a whole level's.
    return request_.showsParticles() && frame_.weather.scale * request_.view.zoom >= smallest;
}

void LightEvaluator::addParticlesOf(const Light& light, const LightVariation& variation) {
    const double hour = now_.hour;
    const Vec2 centre = variation.pose.map(light.position.at(hour));
    Color color = variation.color.value_or(light.color.at(hour));
    color.a *= float(now_.levelOf(light, variation.seed, centre));
    // Embers die with their flame, as when a state puts the lamps out.
    if (light.emitter->kind == ParticleKind::Embers)
        color.a *= float(std::clamp(2 * light.intensity.at(hour) * variation.gain, 0.0, 1.0));
    if (color.a > 0)
        addParticles({light.emitter->kind, centre, light.emitter->radius.at(hour),
                      light.emitter->amount.at(hour), color, variation.seed},
                     frame_.weather, frame_.particles);
}

void LightEvaluator::addSwirlsOf(const Object& object, Vec2 shift, std::size_t layer) {
    if (const auto* hole = std::get_if<BlackHole>(&object); hole && hole->visible && hasArms(*hole))
        addSwirl(armsOf(*hole, now_, shift), hole->id, layer);
    if (const auto* sprite = std::get_if<Sprite>(&object);
        sprite && sprite->visible && hasArms(*sprite))
        for (std::size_t i = 0; i < sprite->effects.size(); ++i)
            addSwirl(armsOf(*sprite, i,
                            Affine{shift}.after(sceneView_.assets.frameOf(*sprite, now_.hour,
                                                                          now_.playedBy(*sprite))),
                            now_),
                     sprite->id, layer);
}

void LightEvaluator::addSwirl(const std::optional<SwirlState>& swirl, Id owner, std::size_t layer) {
    if (!swirl || isMuted(owner))
        return;
    const double radius = swirl->radius();
    if (swirl->sparks > 0 && showsParticles() && area_.distanceTo(swirl->disc.origin) < 2 * radius)
        addSparks({{}, swirl->disc.origin, radius, swirl->sparks, swirl->color, owner},
                  swirl->turns, frame_.weather, frame_.particles);
    Light light;
    light.id = owner;
    light.position = swirl->disc.origin;
    light.color = swirl->color;
    light.intensity = swirl->light;
    light.innerRadius = 0.4 * radius;
    light.fade = (swirlLightReach - 0.4) * radius;
    light.sourceRadius = 0.3 * radius;
    light.height = 0.5 * radius;
    light.tint = 0.85;
    add(light, {{}, owner}, nullptr, layer);
}

void LightEvaluator::add(const Light& light, const LightVariation& variation,
                         const InstanceAnchor* anchor, std::size_t layer) {
    if (request_.putOut != nullptr && nearby_.level == 0 &&
        request_.putOut->contains({light.id, anchor != nullptr ? anchor->seed : 0}))
        return;
    const double reach = reachOf(light, variation);
    if (reach <= 0 || frame_.budget.isSpent() ||
        area_.distanceTo(variation.pose.map(light.position.at(now_.hour))) > reach)
        return;
    if (light.emitter->kind != ParticleKind::None && showsParticles() && !isMuted(light.id))
        addParticlesOf(light, variation);
    LightState state = evaluate(light, now_, variation);
    if (state.strength() <= 0 || isMuted(light.id))
        return;
    state.change = isDynamic_ ? LightChange::Any : state.change;
    state.cookie = sceneView_.assets.picture(light.cookie);
    placeInDepth(state, sceneView_, anchor);
    if (light.shape == LightShape::Polygon)
        addOutline(light, variation, state);
    addGlow(light, state, variation, anchor, layer);
    if (state.radius() <= 0)
        return;
    frame_.lights.push_back(state);
    frame_.lightOwners.push_back(nearby_.ownerOf(light.id));
    channels_ |= state.channels.bits;
    frame_.budget.spend(1, area_.grown(reach));
}

void LightEvaluator::addOutline(const Light& light, const LightVariation& variation,
                                LightState& state) {
    Ring& sides = frame_.lightOutlines.add();
    sides.clear();
    const Affine turn = variation.pose.after(Affine::turning(light.rotation.at(now_.hour)));
    for (const Ring& ring : light.points)
        forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
            sides.insert(sides.end(), {turn.turn(from), turn.turn(to)});
        });
    state.outline = {sides,
                     std::hash<std::string_view>()({reinterpret_cast<const char*>(sides.data()),
                                                    sides.size() * sizeof(Vec2)})};
    state.fitOutline();
}

void LightEvaluator::addGlow(const Light& light, const LightState& state,
                             const LightVariation& variation, const InstanceAnchor* anchor,
                             std::size_t layer) {
    const double hour = now_.hour;
    // A lamp that is repeated on a wall's tile is in a window, even if no pane has been picked.
    const bool isInWindow = anchor != nullptr && anchor->stamp != nullptr &&
                            anchor->thing != nullptr && state.holder != 0 &&
                            !light.forEach.wholeThings &&
                            anchor->thing->figure->form() == ThingShape::Block;
    const bool hasArea = pointCount(light.glowArea) >= 3;
    if ((!hasArea && !isInWindow) || state.negative || request_.output != Output::Picture ||
        (nearby_.level > 0 && !request_.showsNeighbours()))
        return;
    const double intensity = std::abs(light.intensity.at(hour) * variation.gain);
    const double level = std::min(double(state.strength()) / std::min(intensity, 1.0), 1.0) *
                         light.glowStrength.at(hour);
    if (level <= 0)
        return;
    GlowPictures::Request request{hasArea ? &light.glowArea : nullptr, light.position.at(hour),
                                  scaled(state.color, 1 / double(state.strength()))};
    Affine pose = anchor != nullptr ? anchor->pose : Affine{state.drawnAt()};
    if (anchor != nullptr && anchor->stamp != nullptr && !light.forEach.wholeThings) {
        request.art = sceneView_.assets.artOf(anchor->stamp->sheet)
                          ->surfaceOf(anchor->stamp->tile, now_.time)
                          .image;
        request.artSize = anchor->size;
        if (anchor->thing != nullptr && std::get<Tiles>(*anchor->object).grid->layout().overlaps) {
            request.things = sceneView_.things.get();
            request.piece = anchor->piece;
            request.pose = pose;
        }
    } else if (const auto* sprite =
                   anchor != nullptr ? std::get_if<Sprite>(anchor->object) : nullptr;
               sprite != nullptr && !light.forEach.wholeThings) {
        // In the sprite's own pixels, so that copies of any size glow in the same place.
        const double played = now_.playedBy(*sprite);
        const Affine placed = Affine{sceneView_.shiftOf(*anchor->layer)}.after(
            sceneView_.assets.frameOf(*sprite, hour, played));
        request.art = sceneView_.assets.surfaceOf(*sprite, played).image;
        request.artSize = sceneView_.assets.sizeOf(*sprite);
        if (request.art == nullptr)
            return;
        pose = {placed.map({0.5, 0.5}), placed.xAxis / request.artSize.x,
                placed.yAxis / request.artSize.y};
    }
    const GlowPictures::Glow& glow = frame_.levels[nearby_.level].glowPictures.glowFor(request);
    if (!glow.picture || !pose.boundsOf(glow.box).overlaps(area_))
        return;
    GlowState& added = frame_.glows.emplace_back();
    const std::vector<Layer>& layers = sceneView_.scene.layers;
    added.level = nearby_.level;
    added.layer = anchor != nullptr ? std::size_t(anchor->layer - layers.data()) : layer;
    added.after = anchor != nullptr && !std::holds_alternative<Marker>(*anchor->object)
                      ? entityOf(*anchor->object).id
                      : sceneId;
    added.order = frame_.glows.size();
    added.sprite.surface.image = glow.picture.get();
    added.sprite.frame = pose.after(Affine::scaling(glow.box.size(), glow.box.min));
    added.sprite.tint.a = float(level);
    added.sprite.glow = {0, 0, 0};
    added.sprite.isGlow = true;
}

void LightEvaluator::addHalosAndBeams() {
    const auto rows = frame_.shading.grade.matrix();
    const auto graded = [&](model::vec3 color) {
        const auto row = [&](std::size_t i) {
            return model::vec4(rows[i][0], rows[i][1], rows[i][2], 0);
        };
        return model::toColor(
            glm::clamp(model::gradedBy(color, row(0), row(1), row(2)), 0.0F, 1.0F));
    };
    for (LightState light : frame_.lights) {
        if (const double fog = frame_.weather.fog; fog > 0 && light.halo + light.beam > 0) {
            light.halo *= 1 + 0.5 * fog;
            light.beam *= 1 + fog;
            light.haloRadius +=
                fog * std::clamp(0.8 * light.radius() - light.haloRadius, 0.0, light.haloRadius);
        }
        if (light.negative || light.halo + light.source + light.beam <= 0)
            continue;
        // Air shows only against the dark. The zones that count are those at the lamp, in view or
        // not.
        const double cave = now_.undergroundAt ? now_.undergroundAt(light.position) : 0;
        ZoneSetting setting{scaled(frame_.daylight.underground, cave)};
        setting.ground.a = float(cave);
        const double dark = std::min(
            1.4 * (1 - lumaOf(skyAt(frame_.shading, {0, 0, 0},
                                    zonesAt(frame_.allZones, light.drawnAt(), setting).ambient))),
            1.0);
        if (light.beam * dark > 0) {
            LightState& beam = frame_.beams.emplace_back(light);
            beam.color = graded(model::toVec(light.color) * float(0.6 * light.beam * dark));
            beam.tint = 0;
        }
        const model::vec3 hue = model::toVec(light.color) / light.strength();
        const auto level = double(std::min(light.strength(), 1.25F));
        const HaloState halo{
            light.drawnAt(),
            light.axis * light.halfLength / Vec2{1, light.stretch},
            light.halo > 0 ? light.haloRadius : 0,
            std::max(light.sourceRadius, 1.5),
            light.position.y,
            graded(hue * float(light.halo * level * dark)),
            graded(glm::mix(hue, model::vec3(1), 0.55F) * float(light.source * level))};
        if (light.halo + light.source > 0 && halo.bounds().overlaps(area_))
            frame_.halos.push_back(halo);
    }
}

} // namespace duskline
