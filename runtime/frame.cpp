#include "runtime/frame.h"

#include "effects/shadows/shadow_source.h"
#include "runtime/layer_evaluator.h"
#include "scene/placement.h"

namespace duskline {

namespace {

/// Fills a frame in steps. Each needs the one before: zones set the time for schedules, black holes
/// widen the stage, and the lights on the stage say which occluders matter.
class Evaluator {
public:
    Evaluator(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame)
        : scene_(scene), assets_(assets), request_(request), frame_(frame), hour_(request.hour),
          lit_(!request.options.unlit), now_{request.hour, request.time, &scene.moments},
          staging_{scene, assets, request.hour,
                   request.options.parallax ? std::optional(request.view.bounds().centre())
                                            : std::nullopt} {}

    void findLighting() {
        frame_.walls.beginFrame();
        findLocalTimes();
        setStage();
        findZones();
        findLights();
        findSolids();
    }

    void findArt() {
        frame_.chunks.beginFrame();
        frame_.looks.clear();
        frame_.sprites.clear();
        frame_.effects.clear();
        frame_.holes.clear();
        frame_.readsBackdrop = false;
        const auto ground =
            std::find_if(scene_.layers.begin(), scene_.layers.end(), [](const Layer& layer) {
                return layer.visible && layer.lit && !actsAsFilter(layer.blend);
            });
        frame_.backdropLook = ground != scene_.layers.end() ? lookOf(*ground) : lookOf(Layer());
        frame_.looks[frame_.backdropLook].inView = true;
        LayerEvaluator layers(staging_, now_, request_, frame_);
        for (const Layer& layer : scene_.layers)
            if (layer.visible && !request_.isLightOnly())
                layers.add(layer, lookOf(layer));
    }

private:
    /// Calls visit(object, shift) for each visible object of a type.
    template <class Type, class Visitor>
    void forEach(Visitor visit) const {
        for (const Layer& layer : scene_.layers) {
            if (!layer.visible)
                continue;
            const Vec2 shift = staging_.shiftOf(layer);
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
                state && state->bounds().overlaps(view.bounds()) && !request_.isLightOnly() &&
                !request_.mutes(hole.id))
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
        frame_.zoneOwners.clear();
        auto local = frame_.localTimes.begin();
        forEach<Zone>([&](const Zone& zone, Vec2 /*shift*/) {
            const double feather = zone.feather.at(hour_);
            if (lit_ && pointCount(local->area) >= 3 &&
                local->bounds.grown(feather).overlaps(area_)) {
                frame_.zones.push_back({local->area, zone.ambient.at(hour_), feather});
                frame_.zoneOwners.push_back(zone.id);
            }
            ++local;
        });
    }

    void addLight(const Light& light, const LightVariation& variation) {
        const double reach = radiusOf(light, variation, hour_);
        if (reach <= 0 || area_.distanceTo(variation.pose.map(light.position.at(hour_))) > reach)
            return;
        LightState state = evaluate(light, now_, variation);
        state.cookie = assets_.picture(light.cookie);
        if (state.strength() > 0 && !request_.mutes(light.id)) {
            frame_.lights.push_back(state);
            frame_.lightOwners.push_back(light.id);
            shiningChannels_ |= state.channels.bits;
        }
    }

    void findLights() {
        frame_.lights.clear();
        frame_.lightOwners.clear();
        if (!lit_)
            return;
        if (request_.inspection != nullptr && request_.inspection->lantern)
            addLight(*request_.inspection->lantern, {});
        forEach<Light>([&](const Light& light, Vec2 shift) {
            if (!light.forEach.active) {
                addLight(light, {{shift}, light.id});
                return;
            }
            const auto reachOf = [&](const Carrier& carrier) {
                return length(light.position.at(hour_)) +
                       radiusOf(light, variationOf(light, carrier, hour_), hour_);
            };
            for (const Carrier& carrier :
                 frame_.carriers.find(staging_, light.forEach, area_, reachOf))
                addLight(light, variationOf(light, carrier, hour_));
        });
    }

    /// Where something that high can stand and still shade the stage from the sun.
    [[nodiscard]] Rect sunwardArea(double height) const {
        const Vec2 cast = frame_.sunShadows.shadow * frame_.sunShadows.heightOf({{}, true, height});
        return area_.united(area_.moved(cast * -1)).grown(frame_.sunShadows.softness);
    }

    void findSolids() {
        frame_.solids.clear();
        frame_.solidOwners.clear();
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

        const auto areaFor = [&](const Caster& caster) {
            const Rect sunward = sunwardArea(caster.height.at(hour_));
            return frame_.skyLight ? sunward.united(lamplit.value_or(area_)) : *lamplit;
        };
        const auto add = [&](Rings outline, bool closed, const auto& caster) {
            if (caster.height.at(hour_) <= 0)
                return;
            frame_.solids.push_back(
                {std::move(outline), closed, caster.height.at(hour_), caster.lightDepth.at(hour_)});
            frame_.solidOwners.push_back(caster.id);
        };
        const auto addIfNear = [&](Rings outline, bool closed, const auto& caster, Vec2 shift) {
            if (boundsOf(outline).moved(shift).touches(areaFor(caster)))
                add(transformed(std::move(outline), {shift}), closed, caster);
        };
        forEach<Occluder>([&](const Occluder& occluder, Vec2 shift) {
            if (!occluder.isRepeated())
                addIfNear(outlineOf(occluder, hour_), occluder.shape != OccluderShape::Wall,
                          occluder, shift);
            else
                frame_.walls.forEachOutline(
                    staging_, occluder, areaFor(occluder),
                    [&](Rings outline, bool closed) { add(std::move(outline), closed, occluder); });
        });
        forEach<Sprite>([&](const Sprite& sprite, Vec2 shift) {
            const Vec2 size = sprite.outline.empty() ? Vec2() : assets_.sizeOf(sprite);
            if (size != Vec2() && sprite.opacity.at(hour_) > 0)
                addIfNear(outlineOf(sprite, size, hour_), true, sprite, shift);
        });
    }

    // Layers that differ only in what makes no difference to this frame share their light maps.
    std::size_t lookOf(const Layer& layer) {
        Frame::Look look;
        if (actsAsFilter(layer.blend))
            look.graded = false;
        else if (lit_ && layer.lit)
            look = {true,
                    layer.receivesShadows && !frame_.solids.empty(),
                    {layer.channels.bits & shiningChannels_}};
        const auto same =
            std::find_if(frame_.looks.begin(), frame_.looks.end(), [&](const Frame::Look& other) {
                return other.lit == look.lit && other.shadowed == look.shadowed &&
                       other.channels == look.channels && other.graded == look.graded;
            });
        const auto index = std::size_t(same - frame_.looks.begin());
        if (same == frame_.looks.end())
            frame_.looks.push_back(look);
        return index;
    }

    const Scene& scene_;
    const Assets& assets_;
    const FrameRequest& request_;
    Frame& frame_;
    const double hour_;
    const bool lit_;
    Instant now_;
    const Staging staging_;
    Rect area_;
    unsigned shiningChannels_ = 0;
};

} // namespace

void evaluate(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame) {
    Evaluator evaluator(scene, assets, request, frame);
    evaluator.findLighting();
    evaluator.findArt();
}

void evaluateLighting(const Scene& scene, const Assets& assets, const FrameRequest& request,
                      Frame& frame) {
    Evaluator(scene, assets, request, frame).findLighting();
}

} // namespace duskline
