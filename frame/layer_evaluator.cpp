#include "frame/layer_evaluator.h"

#include "base/sorted.h"
#include "frame/light_map_resolution.h"
#include "frame/weather/sway.h"
#include "scene/placement.h"
#include <cassert>
#include <utility>

namespace duskline {

namespace {

/// Cuts a repeating image down to what is in view, with (u, v) kept small for the GPU's floats.
void clipRepeats(SpriteState& state, const Rect& area) {
    state.repeatsX = state.shown.min.x < 0 || state.shown.max.x > 1;
    state.repeatsY = state.shown.min.y < 0 || state.shown.max.y > 1;
    if (!state.repeatsX && !state.repeatsY)
        return;
    state.shown = state.shown.within(state.frame.inverse().boundsOf(area).grown(1));
    const Vec2 whole{std::floor(state.shown.min.x), std::floor(state.shown.min.y)};
    state.shown = state.shown.moved(whole * -1);
    state.frame.origin = state.frame.map(whole);
}

} // namespace

template <class Drawn>
SpriteState LayerEvaluator::finishOf(const Drawn& drawn) const {
    const double hour = now_.hour;
    const Color tint = drawn.tint.at(hour);
    SpriteState state;
    state.tint = {tint.r * tint_.r, tint.g * tint_.g, tint.b * tint_.b,
                  tint.a * tint_.a * float(drawn.opacity.at(hour))};
    state.filter = drawn.filter;
    state.blend = layer_->blend;
    state.normalScale = Vec2{1, drawn.normalFlipY ? 1.0 : -1.0} * drawn.normalStrength.at(hour);

    const Color glow = drawn.glowColor.at(hour);
    double strength = lit_ ? drawn.glowStrength.at(hour) : 0;
    if (strength > 0)
        strength *= now_.gainOf(drawn, drawn.id, drawn.position.at(hour) + shift_);
    state.glow = {glow.r * float(strength), glow.g * float(strength), glow.b * float(strength)};
    return state;
}

template <class State>
void LayerEvaluator::enlist(const State& state, const Placed& placed,
                            const std::optional<Affine>& frame) {
    frame_.layerScratch.emplace_back(
        drawKeyOf(layer_->order, frame_.layerScratch.size(), placed, now_.hour, frame), state);
}

void LayerEvaluator::addEffects(const Sprite& sprite, const Affine& placed) {
    const double hour = now_.hour;
    const Vec2 centre = placed.map({0.5, 0.5});
    for (std::size_t i = 0; i < sprite.effects.size(); ++i) {
        const Effect& effect = sprite.effects[i];
        const auto* base = partOf<EffectBase>(effect);
        const double level =
            base != nullptr && base->enabled ? now_.levelOf(*base, sprite.id, centre) : 0;
        if (level <= 0)
            continue;
        if (const auto* vortex = std::get_if<Vortex>(&effect)) {
            const TwistShape shape{vortex->centre.at(hour), vortexAspect(*vortex, placed),
                                   vortex->radius.at(hour)};
            const double travelled =
                now_.phaseOf({sprite.id, RateId::ofEffect(i)}, vortex->speed.at(hour));
            if (const auto twist = twistData(*vortex, shape, hour, travelled, level))
                frame_.effects.push_back({.twist = *twist});
        } else if (const auto& custom = std::get<CustomEffect>(effect);
                   const EffectDefinition* definition = sceneView_.assets.effect(custom.source)) {
            frame_.effects.push_back(
                {{},
                 &custom,
                 definition,
                 level,
                 switchingOf(custom, sprite.id, *now_.moments, hour).has_value()});
            for (std::size_t p = 0; p < definition->phases.size(); ++p) {
                const auto [speed, per] = definition->rateOf(p, custom);
                frame_.effects.back().phases[p] =
                    now_.phaseOf({sprite.id, RateId::ofEffect(i, p)},
                                 Phases::rateOf(speed.at(hour), per.at(hour)));
            }
        }
    }
}

void LayerEvaluator::addSprite(const Sprite& sprite) {
    const double hour = now_.hour;
    const double played = now_.playedBy(sprite);
    const Affine inLayer = sceneView_.assets.frameOf(sprite, hour, played);
    const Affine placed = Affine{shift_}.after(inLayer);
    const Rect shown = shownPartOf(sprite, hour);
    const double sway = request_.showsMotion() ? sprite.sway.at(hour) : 0;
    const double lean =
        sway > 0 && !sprite.repeatY ? leanAt(frame_.weather, sway, inLayer.map({0.5, 1})) : 0;
    if (placed.area() == 0 || !placed.boundsOf(shown)
                                   .grown(lean != 0 ? std::abs(lean) * length(placed.yAxis) + 1 : 0)
                                   .overlaps(area_))
        return;

    const Surface surface =
        sprite.fromTiles ? frame_.tileSurfaces.surfaceOf(sprite, *layer_, sceneView_.scene.sheets,
                                                         sceneView_.assets.sheetArts(), now_.time)
                         : sceneView_.assets.surfaceOf(sprite, played);
    if (surface.image == nullptr)
        return;
    SpriteState state = finishOf(sprite);
    state.surface = surface;
    state.frame = placed;
    state.shown = shown;
    clipRepeats(state, area_);
    if (state.tint.a <= 0 || state.shown.isEmpty())
        return;
    if (state.normalScale == Vec2())
        state.surface.normalMap = nullptr;
    else if (sprite.normalFromArt && surface.normalMap == nullptr && lit_)
        state.surface.normalMap = surface.image->normalsFromArt();
    state.keepsOutline = bool(sprite.fromTiles);
    state.firstEffect = frame_.effects.size();
    addEffects(sprite, placed);
    state.effectCount = frame_.effects.size() - state.firstEffect;
    const Rect bounds = boundsOf(cornersOf(placed));
    if (lean != 0)
        forEachBentStrip(state, lean, snapsToPixels(frame_.paddedView, frame_.shading.pixelArt),
                         [&](const SpriteState& strip) { enlist(strip, sprite, inLayer); });
    else
        enlist(state, sprite, inLayer);
    frame_.budget.spend(2, {area_.min, area_.max + bounds.size()});
}

void LayerEvaluator::addArmsOf(const Sprite& sprite, const Affine& inLayer) {
    for (std::size_t i = 0; i < sprite.effects.size(); ++i)
        if (const auto arms = armsOf(sprite, i, Affine{shift_}.after(inLayer), now_);
            arms && arms->bounds().overlaps(area_))
            enlist(DrawItem(*arms), sprite, inLayer);
}

void LayerEvaluator::addBlackHole(const BlackHole& hole) {
    if (const auto state = evaluate(hole, now_, shift_); state && state->bounds().overlaps(area_))
        enlist(DrawItem(*state), hole);
    if (const auto arms = armsOf(hole, now_, shift_); arms && arms->bounds().overlaps(area_))
        enlist(DrawItem(*arms), hole);
}

void LayerEvaluator::addObject(const Object& object, std::size_t group) {
    const bool moves = request_.showsMotion();
    const std::size_t before = frame_.layerScratch.size();
    if (const auto* sprite = std::get_if<Sprite>(&object); sprite && sprite->visible) {
        addSprite(*sprite);
        waters_.note(object, before);
        if (moves && hasArms(*sprite))
            addArmsOf(*sprite,
                      sceneView_.assets.frameOf(*sprite, now_.hour, now_.playedBy(*sprite)));
    } else if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->visible) {
        addTiles(*tiles);
        waters_.note(object, before);
    } else if (const auto* hole = std::get_if<BlackHole>(&object); hole && hole->visible && moves) {
        addBlackHole(*hole);
    } else if (const auto* water = std::get_if<Water>(&object);
               water && water->visible && moves && lit_) {
        if (const auto state = waters_.areaOf(*water, shift_, group))
            enlist(DrawItem(*state), *water);
    }
    if (!frame_.glows.empty() && frame_.layerScratch.size() > before)
        addGlowsOn(entityOf(object).id);
}

void LayerEvaluator::addTiles(const Tiles& tiles) {
    SpriteState state = finishOf(tiles);
    if (!tiles.grid || state.tint.a <= 0)
        return;
    const Affine placed = Affine{shift_}.after(frameOf(tiles, now_.hour));
    TileChunks::Request request{placed.inverse().boundsOf(area_),
                                frame_.paddedView.zoom * std::min(placed.xAxis.x, placed.yAxis.y),
                                now_.time,
                                {.glow = state.glows(), .normalsFromArt = tiles.normalFromArt}};
    if (lit_ && state.normalScale != Vec2())
        request.style.normalScale = tiles.normalFlipY ? 1 : -1;
    // Map editors fade each tile, so those behind it show through.
    if (tiles.grid->layout().overlaps)
        request.style.opacity = int(std::lround(std::exchange(state.tint.a, 1) * 255));
    state.prefiltered = true;
    if (request.zoom < 0.999)
        state.filter = Filter::Linear;

    const Shared<SheetArts>& arts = sceneView_.assets.sheetArts();
    for (const TileChunks::Piece& piece :
         frame_.chunks.piecesOf(frame_.tileSurfaces.restOf(tiles, *layer_, sceneView_.scene.sheets,
                                                           arts, frame_.skybox.isDrawn),
                                arts, request)) {
        state.surface = piece.surface;
        state.frame = placed.after(piece.frame);
        state.shown = piece.shown;
        enlist(state, tiles);
    }
}

void LayerEvaluator::addGlowsOn(Id object) {
    for (const GlowState& glow :
         equalRange(frame_.glows, std::tuple(nearby_.level, layerIndex_, object),
                    [](const GlowState& each) {
                        return std::tuple(each.level, each.layer, each.after);
                    })) {
        const double depth =
            object != sceneId ? frame_.layerScratch.back().first.first : limits::coordinate;
        SpriteState sprite = glow.sprite;
        sprite.tint.a *= tint_.a;
        frame_.layerScratch.emplace_back(DrawKey{depth, frame_.layerScratch.size()}, sprite);
    }
}

// Where there is depth, the G-buffer sorts them pixel by pixel.
bool LayerEvaluator::sortsCharactersIn(std::size_t layer) const {
    const Layer& held = sceneView_.scene.layers[layer];
    return nearby_.level == 0 && frame_.characterLayer == layer && !frame_.depth && held.visible &&
           held.order != DrawOrder::List;
}

void LayerEvaluator::enlistCharacters() {
    if (request_.output == Output::Surfaces)
        return;
    for (const CharacterState& character : request_.characters) {
        if (character.tint.a <= 0 || character.frame.area() == 0 ||
            !character.box().overlaps(area_))
            continue;
        SpriteState state;
        state.surface = character.surface;
        state.filter = character.filter;
        state.frame = character.frame;
        state.tint = character.tint;
        state.glow = {0, 0, 0};
        state.normalScale = {1, -1};
        state.depth = frame_.depth ? std::optional(character.depth()) : std::nullopt;
        frame_.layerScratch.emplace_back(DrawKey{character.foot.y, frame_.layerScratch.size()},
                                         state);
    }
}

void LayerEvaluator::addCharacters(std::size_t group) {
    frame_.layerScratch.clear();
    enlistCharacters();
    appendToDrawList(group, BlendMode::Normal);
}

void LayerEvaluator::add(std::size_t index, std::size_t group) {
    const Layer& layer = sceneView_.scene.layers[index];
    layer_ = &layer;
    layerIndex_ = index;
    shift_ = sceneView_.shiftOf(layer);
    tint_ = layer.tint.at(now_.hour);
    tint_.a *= float(layer.opacity.at(now_.hour));

    frame_.layerScratch.clear();
    nearby_.forEachIn(index, Role::Art, area_, [&](const Object& object, Vec2 /*shift*/) {
        if (!frame_.budget.isSpent() && (request_.inspection == nullptr ||
                                         !request_.mutes(nearby_.ownerOf(entityOf(object).id))))
            addObject(object, group);
    });
    addGlowsOn(sceneId);
    if (sortsCharactersIn(index))
        enlistCharacters();
    const std::size_t listed = frame_.layerScratch.size();
    waters_.finishLayer(layer, nearby_.level, group, now_.time);
    // Water has the key of the art that it is painted on, and comes after that.
    if (layer.order != DrawOrder::List || frame_.layerScratch.size() > listed)
        std::ranges::sort(frame_.layerScratch, {}, [&](const auto& entry) {
            return std::tuple(layer.order != DrawOrder::List ? entry.first.first : 0,
                              entry.first.second, entry.second.index());
        });
    appendToDrawList(group, layer.blend);
}

void LayerEvaluator::appendToDrawList(std::size_t group, BlendMode blend) {
    assert(!frame_.drawList.empty() && group < frame_.groups.size());
    std::vector<DrawItem>& list = frame_.drawList;
    bool isInBlendGroup = false;
    const auto endBlendGroup = [&] {
        if (std::exchange(isInBlendGroup, false))
            list.emplace_back(EndBlendGroup{blend});
    };
    for (const auto& [key, drawn] : frame_.layerScratch) {
        const auto* sprite = std::get_if<SpriteState>(&drawn);
        if (sprite == nullptr) {
            endBlendGroup();
            list.push_back(std::get<DrawItem>(drawn));
            continue;
        }
        if (needsBlendGroup(blend) && !std::exchange(isInBlendGroup, true))
            list.emplace_back(BeginBlendGroup());
        if (!std::holds_alternative<SpriteRange>(list.back()))
            list.emplace_back(SpriteRange{frame_.sprites.size()});
        ++std::get<SpriteRange>(list.back()).count;
        frame_.sprites.emplace_back(*sprite).group = sprite->isGlow ? frame_.glowGroup : group;
        frame_.groups[group].inView = true;
        frame_.groups[group].hasNormalMaps |= sprite->surface.normalMap != nullptr;
    }
    endBlendGroup();
}

} // namespace duskline
