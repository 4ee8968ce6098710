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
          lit_(!request.options.unlit), now_{request.hour,
                                             request.time,
                                             &scene.moments,
                                             {},
                                             request.phases},
          staging_{scene, assets, request.hour,
                   request.options.parallax ? std::optional(request.parallaxCentre.value_or(
                                                  request.view.bounds().centre()))
                                            : std::nullopt} {}

    void findLighting() {
        findLocalTimes();
        setStage();
        findZones();
        findLights();
        if (!frame_.budget.isSpent())
            findSolids();
    }

    void findArt() {
        frame_.chunks.beginFrame();
        frame_.looks.clear();
        frame_.sprites.clear();
        frame_.effects.clear();
        frame_.holes.clear();
        frame_.readsBackdrop = false;
        const std::vector<Layer>& all = scene_.layers;
        const auto ground = request_.litAs ? all.begin() + std::ptrdiff_t(*request_.litAs)
                                           : std::ranges::find_if(all, [](const Layer& layer) {
                                                 return layer.visible && layer.takesLight();
                                             });
        frame_.backdropLook = ground != all.end() ? lookOf(*ground) : lookOf(Layer());
        frame_.looks[frame_.backdropLook].inView = request_.firstLayer == 0;
        LayerEvaluator layers(nearby_, now_, request_, frame_);
        for (std::size_t i = 0; i < all.size(); ++i)
            if (all[i].visible && request_.showsArtOf(i))
                layers.add(i, lookOf(all[i]));
    }

private:
    void findLocalTimes() {
        frame_.localTimes.clear();
        nearby_.forEach<Zone>(Role::Zone, {}, [&](const Zone& zone, Vec2 shift) {
            frame_.localTimes.add().follow(zone, shift, hour_);
        });
        now_.zones = frame_.localTimes;
    }

    void setStage() {
        const View& view = request_.view;
        const bool blooms = lit_ && request_.output == Output::Picture && !request_.endLayer;
        frame_.bloom = {blooms ? scene_.bloomStrength.at(hour_) : 0,
                        scene_.bloomThreshold.at(hour_), scene_.bloomRadius.at(hour_)};
        Rect wanted = view.bounds().grown(frame_.bloom.reach());
        const auto widenFor = [&](const Object& object, Vec2 shift) {
            const auto* hole = std::get_if<BlackHole>(&object);
            if (hole == nullptr || !hole->visible || request_.mutes(hole->id))
                return;
            if (const auto state = evaluate(*hole, now_, shift);
                state && state->bounds().overlaps(view.bounds()))
                wanted = wanted.united(state->bounds());
        };
        for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer)
            if (request_.showsArtOf(layer))
                nearby_.forEachIn(layer, Role::Hole, view.bounds(), widenFor);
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
        const LocalTime* local = frame_.localTimes.begin();
        nearby_.forEach<Zone>(Role::Zone, {}, [&](const Zone& zone, Vec2 /*shift*/) {
            const double feather = zone.feather.at(hour_);
            if (lit_ && pointCount(local->area) >= 3 &&
                local->bounds.grown(feather).overlaps(area_)) {
                frame_.zones.push_back({&local->area, zone.ambient.at(hour_), feather});
                frame_.zoneOwners.push_back(zone.id);
            }
            ++local;
        });
    }

    void addLight(const Light& light, const LightVariation& variation) {
        const double reach = radiusOf(light, variation, hour_);
        if (reach <= 0 || frame_.budget.isSpent() ||
            area_.distanceTo(variation.pose.map(light.position.at(hour_))) > reach)
            return;
        LightState state = evaluate(light, now_, variation);
        state.cookie = assets_.picture(light.cookie);
        if (state.strength() > 0 && !request_.mutes(light.id)) {
            frame_.lights.push_back(state);
            frame_.lightOwners.push_back(light.id);
            shiningChannels_ |= state.channels.bits;

            frame_.budget.spend(1, area_.grown(reach));
        }
    }

    void findLights() {
        frame_.lights.clear();
        frame_.lightOwners.clear();
        if (!lit_ || (request_.inspection != nullptr && request_.inspection->skyOnly))
            return;
        if (request_.inspection != nullptr && request_.inspection->lantern)
            addLight(*request_.inspection->lantern, {});
        nearby_.forEach<Light>(Role::Light, area_, [&](const Light& light, Vec2 shift) {
            if (!light.forEach.active) {
                addLight(light, {{shift}, light.id});
                return;
            }
            const auto reachOf = [&](const Carrier& carrier) {
                return length(light.position.at(hour_)) +
                       radiusOf(light, variationOf(light, carrier, hour_), hour_);
            };
            for (const Carrier& carrier :
                 frame_.carriers.find(staging_, light.forEach, area_, std::cref(reachOf)))
                addLight(light, variationOf(light, carrier, hour_));
        });
    }

    void findSolids() {
        frame_.solids.clear();
        frame_.solidOwners.clear();
        frame_.skyLight = lit_ ? skyLightAt(scene_, hour_) : std::nullopt;
        frame_.sunShadows = {frame_.skyLight ? frame_.skyLight->shadow : Vec2(),
                             scene_.wallHeight.at(hour_), scene_.sunSoftness.at(hour_)};
        const std::optional<Rect> lamplit = lamplitArea();
        if (!lamplit && !frame_.skyLight)
            return;
        frame_.walls.beginFrame();
        // In steps, so that the same solids are found while lights and the camera move a little.
        const auto areaFor = [&](double height) {
            constexpr double step = 64;
            const SunShadows& sun = frame_.sunShadows;
            Rect area = lamplit.value_or(area_);
            if (frame_.skyLight)
                area = area.united(
                    sun.sunwardOf(area_, sun.heightOf(height)).grown(1.5 * sun.softness));
            return Rect{Vec2{std::floor(area.min.x / step), std::floor(area.min.y / step)} * step,
                        Vec2{std::ceil(area.max.x / step), std::ceil(area.max.y / step)} * step};
        };
        const Rect furthest =
            areaFor(endlessHeight)
                .united(areaFor(
                    request_.index ? std::min(request_.index->tallest(), endlessHeight - 1) : 0));
        solidsArea_ = furthest;
        for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer)
            nearby_.forEachIn(layer, Role::Caster, furthest, [&](const Object& object, Vec2 shift) {
                if (const auto* occluder = std::get_if<Occluder>(&object);
                    occluder && occluder->visible)
                    addSolidsOf(*occluder, shift, areaFor(occluder->height.at(hour_)));
                else if (const auto* sprite = std::get_if<Sprite>(&object);
                         sprite && sprite->visible && !sprite->outline.empty())
                    addSolidOf(*sprite, shift, areaFor(sprite->height.at(hour_)));
            });
    }

    /// Where an occluder can stand between a light and the stage.
    [[nodiscard]] std::optional<Rect> lamplitArea() const {
        std::optional<Rect> area;
        if (request_.inspection != nullptr && request_.inspection->allSolids)
            area = area_;
        for (const LightState& light : frame_.lights)
            if (light.shadows)
                area = area.value_or(area_).united(Rect{light.position, light.position}.grown(
                    light.sourceRadius + light.halfLength + ShadowSource::surroundings));
        return area;
    }

    /// `traceInto` writes its outline. It is kept only if that touches `area`.
    template <class Owner, class Trace>
    void addSolid(const Owner& owner, bool closed, const std::optional<Rect>& area,
                  Trace traceInto) {
        if (frame_.budget.isSpent())
            return;
        Solid& solid = frame_.solids.add();
        traceInto(solid.outline);
        solid.closed = closed;
        solid.height = owner.height.at(hour_);
        solid.lightDepth = owner.lightDepth.at(hour_);
        if (solid.height > 0 && (!area || boundsOf(solid.outline).touches(*area))) {
            frame_.solidOwners.push_back(owner.id);
            // With the first solid, each light that casts shadows needs its lists of edges.
            constexpr std::size_t perLight = 12;
            const auto lights = frame_.solids.size() > 1
                                    ? 0
                                    : std::ranges::count(frame_.lights, true, &LightState::shadows);
            frame_.budget.spend(pointCount(solid.outline) + perLight * std::size_t(lights),
                                solidsArea_);
        } else {
            frame_.solids.dropLast();
        }
    }

    void addSolidsOf(const Occluder& occluder, Vec2 shift, const Rect& area) {
        const auto addCopy = [&](const Rings& copy, bool closed) {
            addSolid(occluder, closed, {}, [&](Rings& outline) { refill(outline, copy); });
            return !frame_.budget.isSpent();
        };
        if (occluder.isRepeated())
            frame_.walls.forEachOutline(staging_, occluder, area, std::cref(addCopy));
        else
            addSolid(occluder, occluder.shape != OccluderShape::Wall, area,
                     [&](Rings& outline) { trace(occluder, hour_, {shift}, outline); });
    }

    void addSolidOf(const Sprite& sprite, Vec2 shift, const Rect& area) {
        if (const Vec2 size = assets_.sizeOf(sprite);
            size.x > 0 && size.y > 0 && sprite.opacity.at(hour_) > 0)
            addSolid(sprite, true, area,
                     [&](Rings& outline) { trace(sprite, size, hour_, {shift}, outline); });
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
    const NearbyObjects nearby_{staging_, request_.index, frame_.nearbyScratch};
    Rect area_;
    unsigned shiningChannels_ = 0;
    Rect solidsArea_;
};

} // namespace

void evaluate(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame,
              FrameBudget budget) {
    frame.budget = budget;
    Evaluator evaluator(scene, assets, request, frame);
    evaluator.findLighting();
    if (!frame.budget.isSpent())
        evaluator.findArt();
}

void evaluateLighting(const Scene& scene, const Assets& assets, const FrameRequest& request,
                      Frame& frame) {
    frame.budget = {};
    Evaluator(scene, assets, request, frame).findLighting();
}

} // namespace duskline
