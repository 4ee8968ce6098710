#include "frame/checks/light_problems.h"

#include "base/text.h"
#include "frame/instancing/map_walls.h"
#include "frame/messages.h"
#include "frame/occluders/shadow_source.h"
#include "scene/placement.h"
#include "scene/walk.h"

namespace duskline {

namespace {

/// An hour at which a light shines, if there is one.
std::optional<double> shiningHour(const Light& light, const Scene& scene,
                                  std::span<const LocalTime> zones) {
    const auto shinesAt = [&](double hour) {
        const Color color = light.color.at(hour);
        const Instant now{hour, 0, &scene.environment.moments, zones};
        return (light.emitter->kind != ParticleKind::None ||
                (light.intensity.at(hour) != 0 && radiusOf(light, {}, hour) > 0)) &&
               (std::max({color.r, color.g, color.b}) > 0 || !light.fromProperty->color.empty()) &&
               now.levelOf(light, light.id, light.position.at(hour)) > 0;
    };
    constexpr int minutesPerDay = 24 * 60;
    // Most lights are found by the first few, wide steps.
    for (const int step : {6 * 60, 60, 10, 1})
        for (int minute = 0; minute < minutesPerDay; minute += step)
            if (shinesAt(minute / 60.0))
                return minute / 60.0;
    return std::nullopt;
}

Message whyNeverOn(const Light& light) {
    const Color color = light.color.at(0);
    if (light.intensity == Animated(0.0))
        return msg::intensityIsZero();
    if (light.innerRadius == Animated(0.0) && light.fade == Animated(0.0))
        return msg::radiusIsZero();
    if (!light.color.isKeyed() && std::max({color.r, color.g, color.b}) == 0)
        return msg::colorIsBlack();
    return light.intensity.isKeyed() || light.color.isKeyed() || light.fade.isKeyed()
               ? msg::keysLeaveItDark()
               : msg::zoneKeepsItOff();
}

/// Finds the lights that lie so deep in an occluder that nothing of them comes out.
class BurialCheck {
public:
    BurialCheck(const Scene& scene, const Assets& assets)
        : sceneView_{scene, assets, scene.startHour(), std::nullopt} {
        const double hour = sceneView_.hour;
        forEachShown(scene, [&](const Object& object, const Layer& layer) {
            const auto* occluder = std::get_if<Occluder>(&object);
            const auto* sprite = std::get_if<Sprite>(&object);
            if (layer.parallax != Layer().parallax ||
                (occluder != nullptr && occluder->passes != Occluder().passes))
                return;
            if (occluder != nullptr && occluder->isRepeated())
                repeated_.push_back(occluder);
            else if (occluder != nullptr && occluder->shape != OccluderShape::Wall)
                addPlain(outlineOf(*occluder, hour), *occluder);
            else if (sprite != nullptr && !sprite->outline.empty() &&
                     !sceneView_.standing(*sprite, {}))
                addPlain(outlineOf(*sprite, assets.sizeOf(*sprite), hour), *sprite);
        });
        tree_.build(bounds_);
    }

    /// The same for each of its copies, if it is repeated.
    void add(const Object& object, double hour) {
        const auto& light = std::get<Light>(object);
        if (!light.shadows || light.position.isKeyed() || (plain_.empty() && repeated_.empty()))
            return;
        const auto addAt = [&](const LightVariation& variation, const InstanceAnchor* anchor) {
            LightState state =
                evaluate(light, {hour, 0, &sceneView_.scene.environment.moments}, variation);
            placeInDepth(state, sceneView_, anchor);
            cells_[{std::floor(state.position.x / cellSide),
                    std::floor(state.position.y / cellSide)}]
                .emplace_back(&object, state);
        };
        if (!light.forEach.active) {
            addAt({{}, light.id}, nullptr);
            return;
        }
        constexpr std::size_t mostCopies = 2000;
        const std::vector<InstanceAnchor>& copies =
            finder_.find(sceneView_, light.forEach, Rect().grown(4 * limits::coordinate),
                         [](const InstanceAnchor&) { return 0.0; });
        for (std::size_t i = 0; i < copies.size(); i += 1 + copies.size() / mostCopies)
            addAt(variationOf(light, copies[i], hour), &copies[i]);
    }

    void report(std::vector<Problem>& problems) {
        // To merge all the walls of a vast map would take seconds, so that is only sampled.
        constexpr std::size_t mostMapCells = 32;
        const std::size_t stride = repeated_.empty() ? 1 : 1 + cells_.size() / (mostMapCells + 1);
        std::set<const Object*> told;
        std::size_t index = 0;
        for (const auto& [cell, lights] : cells_) {
            if (index++ % stride != 0)
                continue;
            const Vec2 corner = Vec2{cell.first, cell.second} * cellSide;
            gather(
                Rect{corner, corner + Vec2{cellSide, cellSide}}.grown(ShadowSource::surroundings));
            for (const auto& [object, state] : lights) {
                if (!isBuried(state) || !told.insert(object).second)
                    continue;
                problems.push_back(
                    {Problem::Severity::Warning, entityOf(*object).id,
                     msg::lightBuried(describe(*object), formatNumber(std::round(state.position.x)),
                                      formatNumber(std::round(state.position.y)))});
            }
        }
    }

private:
    static constexpr double cellSide = 1024;

    void addPlain(Rings outline, const Caster& caster) {
        if (pointCount(outline) < 3)
            return;
        bounds_.push_back(boundsOf(outline));
        plain_.push_back({std::move(outline), true, caster.height.at(sceneView_.hour)});
    }

    void gather(const Rect& area) {
        std::vector<OccluderInstance> instances;
        tree_.forEachTouching(area, [&](std::size_t index) { instances.push_back(plain_[index]); });
        for (const Occluder* occluder : repeated_)
            walls_.forEachOutline(
                sceneView_, *occluder, area, [&](const Rings& outline, bool closed) {
                    instances.push_back({outline, closed, occluder->height.at(sceneView_.hour)});
                    return true;
                });
        field_.update(instances);
    }

    [[nodiscard]] bool isBuried(const LightState& light) const {
        ShadowSource source;
        source.find(light, field_);
        bool isInside = false;
        field_.forEachInstanceNear({source.centre, source.centre}, [&](std::size_t instance) {
            isInside = isInside ||
                       (field_.instances()[instance].height >= light.height &&
                        !source.isCarriedBy(instance) && field_.isInside(source.centre, instance));
        });
        return isInside || length(source.centre - light.position) > light.radius();
    }

    SceneView sceneView_;
    std::vector<OccluderInstance> plain_;
    std::vector<Rect> bounds_;
    BoxTree tree_;
    std::vector<const Occluder*> repeated_;
    std::map<std::pair<double, double>, std::vector<std::pair<const Object*, LightState>>> cells_;
    InstanceAnchorFinder finder_;
    MapWalls walls_;
    OccluderField field_;
};

} // namespace

std::vector<Problem> lightProblems(const Scene& scene, const Assets& assets) {
    std::vector<LocalTime> zones;
    forEachShown(scene, [&](const Object& object, const Layer&) {
        if (const auto* zone = std::get_if<Zone>(&object);
            zone && !zone->ambient.isKeyed() && !zone->position.isKeyed())
            zones.emplace_back().follow(*zone, {}, 0);
    });
    unsigned listening = 0;
    for (const Layer& layer : scene.layers)
        listening |= layer.visible && layer.takesLight() ? layer.channels.bits : 0;

    std::vector<Problem> problems;
    BurialCheck burials(scene, assets);
    forEachShown(scene, [&](const Object& object, const Layer& layer) {
        const auto* light = std::get_if<Light>(&object);
        if (light == nullptr)
            return;
        const auto warn = [&](const Message& cause) {
            problems.push_back(
                {Problem::Severity::Warning, light->id, msg::about(describe(object), cause)});
        };
        const std::optional<double> hour =
            shiningHour(*light, scene, light->forEach.active ? std::span<LocalTime>() : zones);
        if (!hour)
            warn(msg::neverOn(whyNeverOn(*light)));
        else if ((light->channels.bits & listening) == 0)
            warn(msg::noSharedChannel());
        else if (layer.parallax == Layer().parallax)
            burials.add(object, *hour);
    });
    burials.report(problems);
    return problems;
}

} // namespace duskline
