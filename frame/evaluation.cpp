#include "frame/evaluation.h"

#include "frame/color_maths.h"
#include "frame/draw_list_evaluation.h"
#include "frame/light_evaluator.h"
#include "frame/light_map_resolution.h"
#include "frame/occluder_evaluation.h"
#include "frame/shown_neighbours.h"
#include "frame/standing_evaluator.h"
#include "frame/water_evaluator.h"
#include "frame/weather/shelter.h"
#include "scene/art_scale.h"
#include "scene/placement.h"
#include "scene/project/levels.h"
#include <cassert>

namespace duskline {

namespace {

/// The frontmost plain layer that is lit. Where all lies flat, one that sorts its sprites is
/// better.
std::optional<std::size_t> characterLayerOf(const Scene& scene) {
    std::optional<std::size_t> plain;
    std::optional<std::size_t> sorted;
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        const Layer& layer = scene.layers[i];
        if (!layer.visible || !layer.takesLamps() || layer.blend != BlendMode::Normal ||
            layer.parallax != Animated(Vec2{1, 1}))
            continue;
        plain = i;
        sorted = layer.order != DrawOrder::List && !hasDepth(scene.perspective) ? i : sorted;
    }
    return sorted ? sorted : plain;
}

/// Fills a frame in steps. Each needs the one before: zones set the time for schedules, black holes
/// widen the padded view, and the lights in the padded view say which occluders matter.
class Evaluator {
public:
    Evaluator(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame)
        : scene_(scene), assets_(assets), request_(request), frame_(frame), hour_(request.hour),
          lit_(!request.options.unlit), now_{request.hour,
                                             request.time,
                                             &scene.environment.moments,
                                             {},
                                             request.phases,
                                             request.inspection != nullptr
                                                 ? &request.inspection->steady
                                                 : nullptr,
                                             {},
                                             request.flashing,
                                             scene.environment.sky.isIndoors},
          sceneView_{scene, assets, request.hour,
                     request.options.parallax ? std::optional(request.parallaxCentre.value_or(
                                                    request.wholeView().centre()))
                                              : std::nullopt,
                     lit_ ? frame.levels.front().thingFinder.find(scene, assets, request.index)
                          : nullptr} {}

    void findLighting() {
        const auto sunOrMoon = lit_ ? skyLightAt(scene_.environment, hour_) : std::nullopt;
        frame_.skyLight = sunOrMoon;
        frame_.shading = shadingAt(scene_, hour_, frame_.skyLight, !lit_);
        frame_.weather =
            lit_ ? weatherAt(scene_, now_, weatherScale(), assets_.origin()) : WeatherState();
        applyWeather(frame_.weather, scene_.environment, frame_.skyLight, frame_.shading);
        if (request_.output == Output::Surfaces)
            frame_.shading.bands = 0;
        frame_.characterLayer =
            request_.characterLayer ? request_.characterLayer : characterLayerOf(scene_);
        findNeighbours();
        findLocalTimes();
        setPaddedView();
        findDaylight(sunOrMoon);
        findZones();
        beginDepth();
        frame_.sunShadows = {
            frame_.skyLight ? stepped(frame_.skyLight->shadow / Vec2{1, frame_.depth.stretch})
                            : Vec2(),
            scene_.environment.sun.wallHeight.at(hour_), scene_.environment.sun.softness.at(hour_)};
        StandingEvaluator standing(nearby_, now_, request_, frame_);
        findLights();
        if (frame_.depth && !frame_.budget.isSpent()) {
            findWhatStands(standing);
            standing.freeLights();
        }
        if (frame_.budget.isSpent())
            return;
        findOccluders(nearby_, request_, frame_);
        frame_.openingFinder.find(frame_, scene_.environment.sky.reach);
        if (frame_.depth)
            standing.findShadowedLamps();
        if (request_.output != Output::Surfaces)
            LightEvaluator(nearby_, now_, request_, frame_).addHalosAndBeams();
    }

    void findArt() { findDrawList(nearby_, now_, request_, shiningChannels_, frame_); }

private:
    /// The sun's shadows move in steps too small to see, so that most frames can keep their maps.
    [[nodiscard]] Vec2 stepped(Vec2 shadow) const {
        if (request_.options.quality == Quality::High)
            return shadow;
        const double steps =
            512 * std::exp2(std::max(std::round(std::log2(request_.view.zoom)), 0.0));
        return Vec2{std::round(shadow.x * steps), std::round(shadow.y * steps)} / steps;
    }

    void findNeighbours() {
        frame_.around.clear();
        const Surroundings* around = assets_.surroundings().get();
        if (around == nullptr)
            return;
        frame_.levels.resize(1 + around->neighbours.size());
        const Rect near = request_.view.bounds().grown(2 * neighbourReach * weatherScale());
        for (const Neighbour& neighbour : around->neighbours) {
            const Rect bounds = neighbour.scene.bounds();
            NeighbourView& view = frame_.around.emplace_back(NeighbourView{
                &neighbour, bounds.touches(near), bounds.min.y >= scene_.bounds().max.y});
            if (view.isNear && sceneView_.things)
                view.things = frame_.levels[frame_.around.size()].thingFinder.find(
                    neighbour.scene, neighbour.assets, nullptr);
        }
        nearby_.around = frame_.around;
    }

    void findWhatStands(StandingEvaluator& own) {
        const auto findReliefs = [&](const NearbyObjects& level, const Instant& now) {
            if (level.sceneView.things)
                StandingEvaluator(level, now, request_, frame_).findReliefs();
        };
        forEachShownNeighbour(nearby_, now_, request_, false, findReliefs);
        own.findReliefs();
        forEachShownNeighbour(nearby_, now_, request_, true, findReliefs);
        nearby_.forEachLevel([&](const NearbyObjects& level) {
            if (const Instant now = nowIn(level, now_); level.sceneView.things)
                StandingEvaluator(level, now, request_, frame_).findCasters();
        });
    }

    [[nodiscard]] double weatherScale() const {
        if (const double own = scene_.environment.weather.scale; own > 0)
            return std::max(own, 0.05);
        if (request_.index == nullptr)
            return scaleOfArt(scene_);
        for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer) {
            request_.index->find(layer, Role::Map, {}, frame_.nearbyScratch);
            for (const std::uint32_t place : frame_.nearbyScratch)
                if (const auto* tiles = std::get_if<Tiles>(&scene_.layers[layer].objects[place]);
                    tiles && latticeOf(*tiles))
                    return scaleOfArt(scene_, latticeOf(*tiles));
        }
        return scaleOfArt(scene_, std::nullopt);
    }

    /// What must be drawn for the water in view to ripple and to mirror.
    Rect findWaters(const Rect& view) {
        frame_.paintedWaters.clear();
        frame_.mayMirror = false;
        Rect wanted = view;
        if (!lit_ || !request_.showsMotion() || request_.finishesTarget)
            return wanted;
        const auto add = [&](const NearbyObjects& level, const Water& water, Vec2 shift) {
            frame_.mayMirror = true;
            if (request_.mutes(level.ownerOf(water.id)) ||
                (!water.art.active &&
                 !boundsOf(water.points).moved(water.position.at(hour_) + shift).overlaps(view)))
                return;
            if (water.art.active)
                frame_.paintedWaters.emplace_back(level.level, &water);
            const Vec2 aside{8 * frame_.weather.scale, 0};
            const Vec2 above{
                0, water.reflection.at(hour_) > 0 ? reflectionReach * frame_.weather.scale : 0};
            wanted = wanted.united({view.min - aside - above, view.max + aside});
        };
        nearby_.forEachLevel([&](const NearbyObjects& level) {
            if (level.level == 0 || request_.showsNeighbours())
                level.forEach<Water>(Role::Look, {}, [&](const Water& water, Vec2 shift) {
                    add(level, water, shift);
                });
        });
        return wanted;
    }

    template <class Visitor>
    void forEachZone(Visitor visit) const {
        nearby_.forEachLevel([&](const NearbyObjects& level) {
            level.forEach<Zone>(Role::Zone, {}, [&](const Zone& zone, Vec2 shift) {
                visit(zone, shift, level.ownerOf(zone.id));
            });
        });
    }

    void findLocalTimes() {
        frame_.localTimes.clear();
        forEachZone([&](const Zone& zone, Vec2 shift, Id /*owner*/) {
            frame_.localTimes.add().follow(zone, shift, hour_);
        });
        now_.zones = frame_.localTimes;
    }

    void setPaddedView() {
        const View& view = request_.view;
        const bool blooms = lit_ && request_.output == Output::Picture && !request_.endLayer;
        const Bloom& bloom = scene_.environment.bloom;
        frame_.bloom = {blooms ? bloom.strength.at(hour_) : 0, bloom.threshold.at(hour_),
                        bloom.radius.at(hour_), blooms && bloom.strength != Animated(0.0)};
        Rect wanted = view.bounds().grown(frame_.bloom.reach()).united(findWaters(view.bounds()));
        const auto widenFor = [&](const Object& object, Vec2 shift) {
            const auto* hole = std::get_if<BlackHole>(&object);
            if (hole == nullptr || !hole->visible || request_.mutes(hole->id))
                return;
            if (const auto state = evaluate(*hole, now_, shift);
                state && state->bounds().overlaps(view.bounds()))
                wanted = wanted.united(state->bounds());
        };
        for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer)
            if (request_.showsArtOf(layer) && request_.showsMotion())
                nearby_.forEachIn(layer, Role::Hole, view.bounds(), widenFor);
        // In steps, so that the padded view is not made anew at each move of the camera.
        const auto margin = [&](double units) {
            constexpr double step = 16;
            constexpr double widest = 512;
            return int(std::min(std::ceil(units * view.zoom / step - 1e-6) * step, widest));
        };
        const Vec2 before = view.bounds().min - wanted.min;
        const Vec2 after = wanted.max - view.bounds().max;
        frame_.paddedView = {view.toScene({-double(margin(before.x)), -double(margin(before.y))}),
                             view.zoom, view.width + margin(before.x) + margin(after.x),
                             view.height + margin(before.y) + margin(after.y)};
        area_ = frame_.paddedView.bounds();
    }

    void findDaylight(const std::optional<SkyLight>& sunOrMoon) {
        const Sky& sky = scene_.environment.sky;
        const std::optional<SkyLight>& light = frame_.skyLight;
        const Inspection* inspection = request_.inspection;
        frame_.bounce = {lit_ ? sky.bounce.at(hour_) : 0, sky.reach};
        if (lit_ && inspection != nullptr)
            frame_.bounce = {inspection->bounce.value_or(frame_.bounce.strength),
                             inspection->bounceReach.value_or(sky.reach)};
        const Rect whole = request_.options.neighbours && assets_.surroundings()
                               ? assets_.surroundings()->world
                               : scene_.bounds();
        frame_.skybox =
            skyboxAt(scene_, hour_, request_.time,
                     request_.options.parallax ? request_.wholeView() : whole, whole, sunOrMoon);
        applyWeather(frame_.weather, frame_.skybox);
        frame_.skybox.isDrawn &=
            lit_ && request_.output == Output::Picture && !request_.isLightOnly();

        DaylightState& daylight = frame_.daylight;
        daylight.sun = scaled(frame_.shading.ambient,
                              light ? light->presence * double(1 - frame_.shading.night.a) : 0);
        daylight.shafts = request_.output != Output::Surfaces ? sky.shafts.at(hour_) : 0;
        daylight.pivot = scene_.bounds().centre();
        daylight.underground = sky.underground.at(hour_);
        daylight.skyLight = nullptr;
        if (!lit_ || scene_.perspective != Perspective::Side)
            return;
        SkyLightField& field = *daylight.field;
        const double zoom = request_.view.zoom;
        field.terrain.update(nearby_);
        // Maps on the art's pixels reach a little past the view.
        const Rect seen = area_.grown(2 + 2 / zoom);
        daylight.skyLight = field.mapOf(seen, ProbeLattice::lodFor(sky.reach, zoom, 4));
        if (frame_.weather.fog > 0)
            frame_.weather.fogFloor = lowGroundOf(field.terrain, scene_.bounds());
        now_.undergroundAt = [&field](Vec2 place) { return field.undergroundAt(place); };
        if (light) {
            daylight.rays = raysFromTheSide(scene_.environment.sun, hour_, light->progress);
            daylight.sunCasters.find(field.terrain, seen, daylight.rays,
                                     scene_.environment.sun.softness.at(hour_),
                                     snapsToPixels(request_.view, scene_.pixelArt) ? 1 : 1 / zoom);
        }
    }

    void findZones() {
        frame_.allZones.clear();
        frame_.zones.clear();
        frame_.zoneOwners.clear();
        const LocalTime* local = frame_.localTimes.begin();
        forEachZone([&](const Zone& zone, Vec2 /*shift*/, Id owner) {
            const double feather = zone.feather.at(hour_);
            if (lit_ && pointCount(local->area) >= 3) {
                frame_.allZones.push_back({&local->area, zone.ambient.at(hour_), feather,
                                           zone.roofed, zone.daylight.at(hour_), local->bounds});
                if (local->bounds.grown(feather).overlaps(area_)) {
                    frame_.zones.push_back(frame_.allZones.back());
                    frame_.zoneOwners.push_back(owner);
                }
            }
            ++local;
        });
    }

    void beginDepth() {
        DepthState& depth = frame_.depth;
        depth.things = sceneView_.things;
        depth.stretch = groundStretchOf(scene_.perspective);
        depth.reliefs.clear();
        depth.casters.clear();
        depth.lowOccluders.clear();
        depth.lowOwners.clear();
        depth.tileWalls.clear();
        depth.held.clear();
        depth.tallestInView = 0;
        depth.shadowedLamps = 0;
        if (depth)
            nearby_.forEachLevel([&](const NearbyObjects& level) {
                frame_.levels[level.level].reliefChunks.beginFrame(level.sceneView.things);
            });
    }

    void findLights() {
        frame_.lights.clear();
        frame_.lightOwners.clear();
        frame_.lightOutlines.clear();
        frame_.halos.clear();
        frame_.beams.clear();
        frame_.glows.clear();
        frame_.particles.clear();
        nearby_.forEachLevel([&](const NearbyObjects& level) {
            frame_.levels[level.level].glowPictures.beginFrame(level.sceneView.things);
            if (const Instant now = nowIn(level, now_); lit_)
                shiningChannels_ |= LightEvaluator(level, now, request_, frame_).addAll();
        });
        std::ranges::sort(frame_.glows, {}, [](const GlowState& glow) {
            return std::tuple(glow.level, glow.layer, glow.after, glow.order);
        });
    }

    const Scene& scene_;
    const Assets& assets_;
    const FrameRequest& request_;
    Frame& frame_;
    const double hour_;
    const bool lit_;
    Instant now_;
    const SceneView sceneView_;
    NearbyObjects nearby_{sceneView_, request_.index, frame_.nearbyScratch};
    Rect area_;
    unsigned shiningChannels_ = 0;
};

} // namespace

void evaluate(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame,
              FrameBudget budget) {
    assert(request.view.zoom > 0 && request.litAs.value_or(0) <= scene.layers.size());
    frame.budget = budget;
    Evaluator evaluator(scene, assets, request, frame);
    evaluator.findLighting();
    if (!frame.budget.isSpent())
        evaluator.findArt();
    assert(frame.lightOwners.size() == frame.lights.size() &&
           frame.zoneOwners.size() == frame.zones.size() &&
           frame.occluderOwners.size() == frame.occluders.size());
}

void evaluateLighting(const Scene& scene, const Assets& assets, const FrameRequest& request,
                      Frame& frame) {
    frame.budget = {};
    Evaluator(scene, assets, request, frame).findLighting();
}

} // namespace duskline
