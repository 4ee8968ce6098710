#include "runtime/layer_evaluator.h"

#include "scene/placement.h"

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
    state.layer = layer_->id;
    state.relief = Vec2{1, drawn.normalFlipY ? 1.0 : -1.0} * drawn.normalStrength.at(hour);

    const Color glow = drawn.glowColor.at(hour);
    double strength = lit_ ? drawn.glowStrength.at(hour) : 0;
    if (strength > 0)
        strength *= now_.shineOf(drawn, drawn.id, drawn.position.at(hour) + shift_);
    state.glow = {glow.r * float(strength), glow.g * float(strength), glow.b * float(strength)};
    return state;
}

template <class State>
void LayerEvaluator::rank(const State& state, const Placed& placed, double bottom) {
    frame_.layerScratch.push_back(
        {drawingRank(layer_->order, placed.position.at(now_.hour) + shift_, bottom),
         frame_.layerScratch.size(), state});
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
                   const EffectDefinition* definition = staging_.assets.effect(custom.source)) {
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
    const Surface surface = staging_.assets.surfaceOf(sprite, played);
    if (surface.image == nullptr)
        return;
    const Affine placed = Affine{shift_}.after(staging_.assets.frameOf(sprite, hour, played));
    const Rect shown = shownPartOf(sprite, hour);
    if (placed.area() == 0 || !placed.boundsOf(shown).overlaps(area_))
        return;

    SpriteState state = finishOf(sprite);
    state.surface = surface;
    state.frame = placed;
    state.shown = shown;
    clipRepeats(state, area_);
    if (state.tint.a <= 0 || state.shown.isEmpty())
        return;
    if (state.relief == Vec2())
        state.surface.normalMap = nullptr;
    state.firstEffect = frame_.effects.size();
    addEffects(sprite, placed);
    state.effectCount = frame_.effects.size() - state.firstEffect;
    const Rect bounds = boundsOf(cornersOf(placed));
    rank(state, sprite, bounds.max.y);
    frame_.budget.spend(2, {area_.min, area_.max + bounds.size()});
}

void LayerEvaluator::addTiles(const Tiles& tiles) {
    SpriteState state = finishOf(tiles);
    if (!tiles.grid || state.tint.a <= 0)
        return;
    const Affine placed = Affine{shift_}.after(frameOf(tiles, now_.hour));
    TileChunks::Request request{placed.inverse().boundsOf(area_),
                                frame_.stage.zoom * std::min(placed.xAxis.x, placed.yAxis.y),
                                now_.time,
                                {.glow = state.glows()}};
    if (lit_ && state.relief != Vec2())
        request.style.relief = tiles.normalFlipY ? 1 : -1;
    // Map editors fade each tile, so those behind it show through.
    if (tiles.grid->layout().overlaps)
        request.style.opacity = int(std::lround(std::exchange(state.tint.a, 1) * 255));
    state.prefiltered = true;
    if (request.zoom < 0.999)
        state.filter = Filter::Linear;

    for (const TileChunks::Piece& piece :
         frame_.chunks.piecesOf(tiles.grid, staging_.assets.sheetArts(), request)) {
        state.surface = piece.surface;
        state.frame = placed.after(piece.frame);
        state.shown = piece.shown;
        rank(state, tiles, placed.origin.y);
    }
}

void LayerEvaluator::add(std::size_t index, std::size_t look) {
    const Layer& layer = staging_.scene.layers[index];
    layer_ = &layer;
    shift_ = staging_.shiftOf(layer);
    tint_ = layer.tint.at(now_.hour);
    tint_.a *= float(layer.opacity.at(now_.hour));

    std::vector<Frame::Ranked>& ranked = frame_.layerScratch;
    ranked.clear();
    nearby_.forEachIn(index, Role::Art, area_, [&](const Object& object, Vec2 /*shift*/) {
        if (frame_.budget.isSpent() ||
            (request_.inspection != nullptr && request_.mutes(entityOf(object).id)))
            return;
        if (const auto* sprite = std::get_if<Sprite>(&object); sprite && sprite->visible) {
            addSprite(*sprite);
        } else if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->visible) {
            addTiles(*tiles);
        } else if (const auto* hole = std::get_if<BlackHole>(&object); hole && hole->visible) {
            if (const auto state = evaluate(*hole, now_, shift_);
                state && state->bounds().overlaps(area_))
                rank(*state, *hole, state->centre.y);
        }
    });
    if (layer.order != DrawOrder::List)
        std::sort(ranked.begin(), ranked.end(), [](const Frame::Ranked& a, const Frame::Ranked& b) {
            return std::tie(a.rank, a.listed) < std::tie(b.rank, b.listed);
        });

    for (const Frame::Ranked& item : ranked) {
        if (const auto* sprite = std::get_if<SpriteState>(&item.drawn)) {
            frame_.sprites.emplace_back(*sprite).look = look;
            frame_.looks[look].inView = true;
            frame_.looks[look].hasRelief |= sprite->surface.normalMap != nullptr;
            frame_.readsBackdrop |= readsBackdrop(sprite->blend);
        } else {
            frame_.holes.push_back({std::get<BlackHoleState>(item.drawn), frame_.sprites.size()});
        }
    }
}

} // namespace duskline
