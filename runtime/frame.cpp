#include "runtime/frame.h"

#include "effects/shadows/shadow_source.h"
#include "scene/placement.h"

namespace duskline {

namespace {

/// Fills a frame in steps. Each needs the one before: zones set the time for schedules, black holes
/// widen the stage, and the lights on the stage say which occluders matter.
class Evaluator {
public:
    Evaluator(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame)
        : scene_(scene), assets_(assets), request_(request), frame_(frame), hour_(request.hour),
          lit_(!request.options.unlit), now_{request.hour, request.time, &scene.moments} {}

    void run() {
        findLocalTimes();
        setStage();
        findZones();
        findLights();
        findSolids();
        frame_.looks.clear();
        frame_.sprites.clear();
        frame_.effects.clear();
        frame_.holes.clear();
        const auto ground =
            std::find_if(scene_.layers.begin(), scene_.layers.end(),
                         [](const Layer& layer) { return layer.visible && layer.lit; });
        frame_.backdropLook = ground != scene_.layers.end() ? lookOf(*ground) : lookOf(Layer());
        frame_.looks[frame_.backdropLook].inView = true;
        for (const Layer& layer : scene_.layers)
            if (layer.visible)
                addDrawnIn(layer);
    }

private:
    [[nodiscard]] Vec2 shiftOf(const Layer& layer) const {
        return request_.options.parallax
                   ? parallaxShift(scene_, layer, request_.view.bounds().centre(), hour_)
                   : Vec2();
    }

    /// Calls visit(object, shift) for each visible object of a type.
    template <class Type, class Visitor>
    void forEach(Visitor visit) const {
        for (const Layer& layer : scene_.layers) {
            if (!layer.visible)
                continue;
            const Vec2 shift = shiftOf(layer);
            for (const Object& object : layer.objects)
                if (const auto* typed = std::get_if<Type>(&object); typed && typed->visible)
                    visit(*typed, shift);
        }
    }

    void findLocalTimes() {
        frame_.localTimes.clear();
        forEach<Zone>([&](const Zone& zone, Vec2 shift) {
            frame_.localTimes.push_back(
                localTimeOf(zone, transformed(outlineOf(zone, hour_), {shift}), hour_));
        });
        now_.zones = frame_.localTimes;
    }

    void setStage() {
        const View& view = request_.view;
        frame_.bloom = {lit_ ? scene_.bloomStrength.at(hour_) : 0, scene_.bloomThreshold.at(hour_),
                        scene_.bloomRadius.at(hour_)};
        Rect wanted = view.bounds().grown(frame_.bloom.reach());
        forEach<BlackHole>([&](const BlackHole& hole, Vec2 shift) {
            if (const auto state = evaluate(hole, now_, shift);
                state && state->bounds().overlaps(view.bounds()))
                wanted = wanted.united(state->bounds());
        });
        // In steps, so that the stage is not made anew at each move of the camera.
        const auto margin = [&](double units) {
            constexpr double step = 16;
            constexpr double widest = 512;
            return int(std::min(std::ceil(units * view.zoom / step - 1e-6) * step, widest));
        };
        const Vec2 before = view.bounds().min - wanted.min;
        const Vec2 after = wanted.max - view.bounds().max;
        frame_.stage = {view.toScene({-double(margin(before.x)), -double(margin(before.y))}),
                        view.zoom, view.width + margin(before.x) + margin(after.x),
                        view.height + margin(before.y) + margin(after.y)};
        area_ = frame_.stage.bounds();
    }

    void findZones() {
        frame_.zones.clear();
        auto local = frame_.localTimes.begin();
        forEach<Zone>([&](const Zone& zone, Vec2 /*shift*/) {
            const double feather = zone.feather.at(hour_);
            if (lit_ && pointCount(local->area) >= 3 &&
                local->bounds.grown(feather).overlaps(area_))
                frame_.zones.push_back({local->area, zone.ambient.at(hour_), feather});
            ++local;
        });
    }

    void findLights() {
        frame_.lights.clear();
        if (!lit_)
            return;
        forEach<Light>([&](const Light& light, Vec2 shift) {
            const double reach = light.glare.at(hour_) + light.fade.at(hour_) +
                                 (light.shape == LightShape::Line ? light.length.at(hour_) / 2 : 0);
            if (reach <= 0 || area_.distanceTo(light.position.at(hour_) + shift) > reach)
                return;
            LightState state = evaluate(light, now_, shift);
            state.cookie = assets_.picture(light.cookie);
            if (state.strength() > 0) {
                frame_.lights.push_back(state);
                shiningChannels_ |= state.channels.bits;
            }
        });
    }

    void findSolids() {
        frame_.solids.clear();
        frame_.skyLight = lit_ ? skyLightAt(scene_, hour_) : std::nullopt;
        frame_.sunShadows = {frame_.skyLight ? frame_.skyLight->shadow : Vec2(),
                             scene_.wallHeight.at(hour_), scene_.sunSoftness.at(hour_)};
        std::optional<Rect> lamplit;
        for (const LightState& light : frame_.lights)
            if (light.shadows)
                lamplit = lamplit.value_or(area_).united(Rect{light.position, light.position}.grown(
                    light.sourceRadius + light.halfLength + ShadowSource::surroundings));
        if (!lamplit && !frame_.skyLight)
            return;

        const auto add = [&](Rings outline, bool closed, const Caster& caster, Vec2 shift) {
            Solid solid{transformed(std::move(outline), {shift}), closed, caster.height.at(hour_),
                        caster.lightDepth.at(hour_)};
            const Rect bounds = boundsOf(solid.outline);
            const Vec2 cast = frame_.sunShadows.shadow * frame_.sunShadows.heightOf(solid);
            const bool shadesView =
                frame_.skyLight &&
                bounds.united(bounds.moved(cast)).grown(frame_.sunShadows.softness).touches(area_);
            if (solid.height > 0 && (shadesView || (lamplit && bounds.touches(*lamplit))))
                frame_.solids.push_back(std::move(solid));
        };
        forEach<Occluder>([&](const Occluder& occluder, Vec2 shift) {
            add(outlineOf(occluder, hour_), occluder.shape != OccluderShape::Wall, occluder, shift);
        });
        forEach<Sprite>([&](const Sprite& sprite, Vec2 shift) {
            const Picture* picture =
                sprite.outline.empty() ? nullptr : assets_.picture(sprite.image);
            if (picture != nullptr && sprite.opacity.at(hour_) > 0)
                add(outlineOf(sprite, picture->size(), hour_), true, sprite, shift);
        });
    }

    // Layers that differ only in what makes no difference to this frame share their light maps.
    std::size_t lookOf(const Layer& layer) {
        Frame::Look look;
        if (lit_ && layer.lit)
            look = {true,
                    layer.receivesShadows && !frame_.solids.empty(),
                    {layer.channels.bits & shiningChannels_}};
        const auto same =
            std::find_if(frame_.looks.begin(), frame_.looks.end(), [&](const Frame::Look& other) {
                return other.lit == look.lit && other.shadowed == look.shadowed &&
                       other.channels == look.channels;
            });
        const auto index = std::size_t(same - frame_.looks.begin());
        if (same == frame_.looks.end())
            frame_.looks.push_back(look);
        return index;
    }

    void addEffects(const Sprite& sprite, const Affine& placed) {
        const Vec2 centre = placed.map({0.5, 0.5});
        for (const Effect& effect : sprite.effects) {
            const auto* base = partOf<EffectBase>(effect);
            const double level =
                base != nullptr && base->enabled ? now_.levelOf(*base, sprite.id, centre) : 0;
            if (level <= 0)
                continue;
            if (const auto* vortex = std::get_if<Vortex>(&effect)) {
                const TwistShape shape{vortex->centre.at(hour_), vortexAspect(*vortex, placed),
                                       vortex->radius.at(hour_)};
                if (const auto twist = twistData(*vortex, shape, now_, level))
                    frame_.effects.push_back({.twist = *twist});
            } else if (const auto& custom = std::get<CustomEffect>(effect);
                       const EffectDefinition* definition = assets_.effect(custom.source)) {
                frame_.effects.push_back(
                    {{},
                     &custom,
                     definition,
                     level,
                     switchingOf(custom, sprite.id, scene_.moments, hour_).has_value()});
            }
        }
    }

    std::optional<SpriteState> stateOf(const Sprite& sprite, Vec2 shift) {
        const Picture* picture = assets_.picture(sprite.image);
        if (picture == nullptr)
            return std::nullopt;
        SpriteState state;
        state.frame = frameOf(sprite, picture->size(), hour_);
        state.frame.origin = state.frame.origin + shift;
        state.tint = sprite.tint.at(hour_);
        state.tint.a *= float(sprite.opacity.at(hour_));
        if (state.frame.area() == 0 || state.tint.a <= 0 ||
            !boundsOf(cornersOf(state.frame)).overlaps(area_))
            return std::nullopt;

        state.surface = assets_.surfaceOf(sprite);
        state.filter = sprite.filter;
        state.relief = Vec2{1, sprite.normalFlipY ? 1.0 : -1.0} * sprite.normalStrength.at(hour_);
        if (state.relief == Vec2())
            state.surface.normalMap = nullptr;
        const Color glow = sprite.glowColor.at(hour_);
        double strength = lit_ ? sprite.glowStrength.at(hour_) : 0;
        if (strength > 0)
            strength *= now_.shineOf(sprite, sprite.position.at(hour_) + shift);
        state.glow = {glow.r * float(strength), glow.g * float(strength), glow.b * float(strength)};
        state.firstEffect = frame_.effects.size();
        addEffects(sprite, state.frame);
        state.effectCount = frame_.effects.size() - state.firstEffect;
        return state;
    }

    void addDrawnIn(const Layer& layer) {
        const Vec2 shift = shiftOf(layer);
        std::vector<Frame::Ranked>& ranked = frame_.layerScratch;
        ranked.clear();
        const auto add = [&](const auto& state, const Placed& placed, const Rect& bounds) {
            ranked.push_back(
                {drawingRank(layer.order, placed.position.at(hour_) + shift, bounds.max.y),
                 ranked.size(), state});
        };
        for (const Object& object : layer.objects) {
            if (const auto* sprite = std::get_if<Sprite>(&object); sprite && sprite->visible) {
                if (const auto state = stateOf(*sprite, shift))
                    add(*state, *sprite, boundsOf(cornersOf(state->frame)));
            } else if (const auto* hole = std::get_if<BlackHole>(&object); hole && hole->visible) {
                if (const auto state = evaluate(*hole, now_, shift);
                    state && state->bounds().overlaps(area_))
                    add(*state, *hole, {state->centre, state->centre});
            }
        }
        if (ranked.empty())
            return;
        if (layer.order != DrawOrder::List)
            std::sort(ranked.begin(), ranked.end(),
                      [](const Frame::Ranked& a, const Frame::Ranked& b) {
                          return std::tie(a.rank, a.listed) < std::tie(b.rank, b.listed);
                      });

        const std::size_t look = lookOf(layer);
        for (const Frame::Ranked& item : ranked) {
            if (const auto* sprite = std::get_if<SpriteState>(&item.drawn)) {
                frame_.sprites.emplace_back(*sprite).look = look;
                frame_.looks[look].inView = true;
                frame_.looks[look].hasRelief |= sprite->surface.normalMap != nullptr;
            } else {
                frame_.holes.push_back(
                    {std::get<BlackHoleState>(item.drawn), frame_.sprites.size()});
            }
        }
    }

    const Scene& scene_;
    const Assets& assets_;
    const FrameRequest& request_;
    Frame& frame_;
    const double hour_;
    const bool lit_;
    Instant now_;
    Rect area_;
    unsigned shiningChannels_ = 0;
};

} // namespace

void evaluate(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame) {
    Evaluator(scene, assets, request, frame).run();
}

} // namespace duskline
