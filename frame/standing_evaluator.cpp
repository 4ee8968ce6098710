#include "frame/standing_evaluator.h"

#include "frame/light_map_resolution.h"
#include "frame/standing/mounting.h"
#include "frame/standing/standing_sprite.h"

#include <utility>

namespace duskline {

constexpr double faintestCaster = 0.3;

template <class Test, class Visitor>
void StandingEvaluator::forEachStandingSprite(std::size_t layer, const Rect& area, Test matters,
                                              Visitor visit) {
    const Scene& scene = sceneView_.scene;
    const Layer& held = scene.layers[layer];
    const double hour = now_.hour;
    const std::span<const ThingRule> rules = sceneView_.things->map().source().rules;
    nearby_.forEachIn(layer, Role::Art, area, [&](const Object& object, Vec2 shift) {
        const auto* sprite = std::get_if<Sprite>(&object);
        if (sprite == nullptr || !sprite->visible || (!sprite->stands && rules.empty()))
            return;
        const double played = now_.playedBy(*sprite);
        const Affine inLayer = sceneView_.assets.frameOf(*sprite, hour, played);
        const Affine placed = Affine{shift}.after(inLayer);
        if (!matters(placed.boundsOf(shownPartOf(*sprite, hour))) ||
            held.opacity.at(hour) * sprite->opacity.at(hour) * double(sprite->tint.at(hour).a) <
                faintestCaster)
            return;
        if (auto standing =
                standUp(*sprite, stanceOf(*sprite, scene, rules), sceneView_.assets, placed, hour,
                        played, scene.perspective == Perspective::Isometric)) {
            visit(*sprite, *standing, inLayer);
            depth_.held.push_back(std::move(standing->picture));
        }
    });
}

template <class Test, class Visitor>
void StandingEvaluator::forEachCharacter(Test matters, Visitor visit) {
    if (nearby_.level > 0)
        return;
    for (const CharacterState& character : request_.characters) {
        if (double(character.tint.a) < faintestCaster ||
            !matters(character.box().united({character.foot, character.foot})))
            continue;
        if (auto standing = standUp(character, sceneView_.assets.thingCache(),
                                    sceneView_.scene.perspective == Perspective::Isometric)) {
            visit(character, *standing);
            depth_.held.push_back(std::move(standing->picture));
        }
    }
}

void StandingEvaluator::addCharacterReliefs() {
    forEachCharacter([&](const Rect& box) { return box.overlaps(area_); },
                     [&](const CharacterState& character, const StandingSprite& standing) {
                         const StandingState& state = standing.state;
                         depth_.tallestInView = std::max(depth_.tallestInView, state.tallest());
                         depth_.reliefs.push_back({standing.picture->relief.get(), state.box(),
                                                   state.scale.y, state.mass, false,
                                                   character.depth()});
                     });
}

void StandingEvaluator::findReliefs() {
    // A chunk that is in view takes its things into the margin of the kept maps too.
    const Rect mapped = area_.grown(keptMargin * std::max(1 / frame_.paddedView.zoom, 1.0));
    sceneView_.things->forEachStanding(mapped, [&](const MapThings::Thing& thing) {
        if (thing.box.overlaps(mapped))
            depth_.tallestInView = std::max(depth_.tallestInView, thing.figure->tallest());
    });
    // Tile layers share their reliefs until a sprite comes between them.
    const std::vector<MapSource::TileLayer>& tileLayers = sceneView_.things->map().source().layers;
    ReliefChunks::Layers waiting;
    const auto addTiles = [&] {
        frame_.levels[nearby_.level].reliefChunks.addTo(depth_.reliefs, waiting, frame_.paddedView);
        waiting.first = waiting.end;
    };
    // Their layer cuts the tiles in two even while there is none, so that the chunks stay.
    bool awaitsCharacters = nearby_.level == 0 && request_.output != Output::Surfaces;
    const auto addCharacters = [&] {
        if (!std::exchange(awaitsCharacters, false))
            return;
        addTiles();
        addCharacterReliefs();
    };
    const std::vector<Layer>& layers = sceneView_.scene.layers;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer& layer = layers[index];
        if (index > 0 && frame_.characterLayer == index - 1)
            addCharacters();
        const std::size_t before = waiting.end;
        while (waiting.end < tileLayers.size() && tileLayers[waiting.end].layer == layer.id)
            ++waiting.end;
        if (!layer.visible || !layer.takesLight() || layer.objects.size() == waiting.end - before)
            continue;
        // Also where none is in view just now, or the chunks would be painted again as it came and
        // went.
        if (waiting.first < waiting.end &&
            std::ranges::any_of(layer.objects, [](const Object& object) {
                return std::holds_alternative<Sprite>(object);
            }))
            addTiles();
        frame_.reliefScratch.clear();
        forEachStandingSprite(
            index, area_, [&](const Rect& box) { return box.overlaps(area_); },
            [&](const Sprite& sprite, const StandingSprite& standing, const Affine& inLayer) {
                if (request_.mutes(nearby_.ownerOf(sprite.id)))
                    return;
                const StandingState& state = standing.state;
                depth_.tallestInView = std::max(depth_.tallestInView, state.box().size().y);
                frame_.reliefScratch.emplace_back(
                    drawKeyOf(layer.order, frame_.reliefScratch.size(), sprite, now_.hour, inLayer),
                    ReliefState{standing.picture->relief.get(), state.box(), state.scale.y,
                                state.mass, sprite.normalFromArt});
            });
        std::ranges::sort(frame_.reliefScratch, {}, [](const auto& entry) { return entry.first; });
        for (const auto& [key, relief] : frame_.reliefScratch)
            depth_.reliefs.push_back(relief);
    }
    addCharacters();
    addTiles();
}

void StandingEvaluator::findCasters() {
    const Rect seen = frame_.groundInView();
    Rect lamplit{seen.max, seen.min};
    if (request_.inspection != nullptr && request_.inspection->allOccluders)
        lamplit = seen;
    for (const LightState& light : frame_.lights)
        lamplit = lamplit.united(light.groundBounds()).united({light.drawnAt(), light.drawnAt()});
    const auto matters = [&](const Rect& box, double height) {
        return box.touches(lamplit) ||
               (frame_.skyLight && box.touches(frame_.sunShadows.sunwardOf(seen, height)
                                                   .grown(frame_.sunShadows.softness * 4)));
    };
    const auto areaFor = [&](double height) {
        return frame_.sunShadows.sunwardOf(seen, height)
            .grown(frame_.sunShadows.softness * 4)
            .united(lamplit);
    };
    const std::size_t first = depth_.casters.size();
    const MapThings& things = *sceneView_.things;
    things.forEachStanding(areaFor(things.tallest()), [&](const MapThings::Thing& thing) {
        StandingState state = standingStateOf(things, thing);
        state.figure = &things.figureAt(thing, now_.time);
        if (matters(state.footprint().united(thing.box), state.tallest()))
            depth_.casters.push_back(state);
    });
    constexpr double usualTallest = 256; // For a sprite that stands by a rule.
    const Rect furthest = areaFor(
        std::max(usualTallest, nearby_.index != nullptr ? nearby_.index->tallestStanding() : 0));
    const auto mayCast = [&](const Rect& box) {
        return matters(box.grown(box.size().x / 2), box.size().y);
    };
    for (std::size_t layer = 0; layer < sceneView_.scene.layers.size(); ++layer)
        forEachStandingSprite(layer, furthest, mayCast,
                              [&](const Sprite&, const StandingSprite& standing, const Affine&) {
                                  depth_.casters.push_back(standing.state);
                              });
    for (StandingState& caster : std::span(depth_.casters).subspan(first))
        caster.owner = nearby_.ownerOf(caster.owner);
    forEachCharacter(mayCast, [&](const CharacterState&, const StandingSprite& standing) {
        depth_.casters.emplace_back(standing.state).owner = sceneId;
    });
    frame_.budget.spend(4 * (depth_.casters.size() - first), furthest);
}

void StandingEvaluator::freeLights() {
    depth_.buildTree();
    for (LightState& light : frame_.lights)
        depth_.tree.forEachTouching(
            Rect{light.position, light.position}.grown(12),
            [&](std::size_t index) { keepOutOf(light, depth_.casters[index]); });
}

void StandingEvaluator::findShadowedLamps() {
    if (!depth_.lowOccluders.empty())
        depth_.buildTree();
    // They were gathered from further round, before it was known how high each hangs.
    std::size_t kept = 0;
    for (std::size_t i = 0; i < frame_.lights.size(); ++i) {
        LightState light = frame_.lights[i];
        light.tallestLit = depth_.tallestInView;
        if (!light.bounds().overlaps(area_))
            continue;
        if (light.shadows)
            depth_.forEachInWayOf(light, light.groundBounds(), [&](std::size_t) {
                if (light.shadowMap < 0)
                    light.shadowMap = depth_.shadowedLamps++;
            });
        frame_.lightOwners[kept] = frame_.lightOwners[i];
        frame_.lights[kept++] = light;
    }
    frame_.lights.resize(kept);
    frame_.lightOwners.resize(kept);
}

} // namespace duskline
