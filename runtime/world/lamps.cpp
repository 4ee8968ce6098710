#include "runtime/world/world_state.h"

#include <duskline/error.h>

// Single copies of repeated lights.
namespace duskline {

void World::State::findLamps(Handle handle, const Light& light, const Rect& area,
                             std::vector<LightCopy>& lamps) const {
    const Vec2 own = light.position.at(clock.hour());
    const auto addLamp = [&](Vec2 position, Id copy) {
        if (area.contains(position))
            lamps.push_back({handle, copy, position, changes.putOut.contains({light.id, copy})});
    };
    if (!light.forEach.active)
        return addLamp(own, 0);
    const SceneView view{registry.scene(), assets, clock.hour(), std::nullopt};
    InstanceAnchorFinder finder;
    for (const InstanceAnchor& anchor :
         finder.find(view, light.forEach, area, [&](const InstanceAnchor&) { return length(own); }))
        addLamp(anchor.pose.map(own), anchor.seed);
}

std::vector<LightCopy> World::lampsNear(Vec2 point, double distance) const {
    if (!Rect().grown(limits::coordinate).contains(point) || !(distance >= 0))
        throw BadArgument(
            "the point must be within the limit of coordinates, and the distance 0 or more");
    state_->layStates();
    const ObjectRegistry& registry = state_->registry;
    const Rect area = Rect{point, point}.grown(std::min(distance, 4 * limits::coordinate));
    std::vector<LightCopy> lamps;
    std::vector<std::uint32_t> places;
    for (std::size_t at = 0; at < registry.scene().layers.size(); ++at) {
        const Layer& layer = registry.scene().layers[at];
        registry.index().find(at, Role::Light, area, places);
        for (const std::uint32_t place : places)
            if (const auto* light = std::get_if<Light>(&layer.objects[place]);
                light != nullptr && light->visible && layer.visible)
                state_->findLamps(registry.handleAt({at, place}), *light, area, lamps);
    }
    const auto distanceTo = [&](const LightCopy& lamp) { return length(lamp.position - point); };
    std::erase_if(lamps, [&](const LightCopy& lamp) { return distanceTo(lamp) > distance; });
    std::ranges::stable_sort(lamps, {}, distanceTo);
    return lamps;
}

void World::putOut(const LightCopy& lamp, bool isOut) {
    const ObjectRegistry::Spot spot = state_->registry.find(lamp.light);
    const auto* light =
        spot.object ? std::get_if<Light>(&state_->registry.objectAt(spot)) : nullptr;
    if (light == nullptr)
        throw BadArgument("the lamp's handle does not name a light");
    if (isOut)
        state_->changes.putOut.emplace(light->id, lamp.copy);
    else
        state_->changes.putOut.erase({light->id, lamp.copy});
}

} // namespace duskline
