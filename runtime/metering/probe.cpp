#include "runtime/metering/probe.h"

#include "runtime/color_maths.h"

namespace duskline {

namespace {

void addShadows(Probe::Beam& beam, std::span<const ShadowRays::Stop> stopped, const Frame& frame) {
    std::map<Id, double> byOwner;
    for (const auto& [solid, share] : stopped) {
        byOwner[frame.solidOwners[solid]] += share;
        beam.passing = std::max(beam.passing - share, 0.0);
    }
    for (const auto& [owner, share] : byOwner)
        if (share > 0.005)
            beam.blockers.push_back(owner);
    std::ranges::sort(beam.blockers, std::greater(), [&](Id id) { return byOwner.at(id); });
}

void addSky(Probe& probe, const Scene& scene, double hour, const Frame& frame, Vec2 point) {
    probe.sky = scaled(scene.ambient.at(hour), 1 - scene.night.at(hour).a);
    if (frame.skyLight)
        probe.sky =
            multiplied(probe.sky, probe.skyBlocker ? frame.skyLight->shade : frame.skyLight->tint);
    for (std::size_t i = 0; i < frame.zones.size(); ++i) {
        const ZoneState& zone = frame.zones[i];
        const auto share = float(zoneShareAt(zone, point));
        if (share <= 0)
            continue;
        probe.zone = frame.zoneOwners[i];
        probe.sky = {std::lerp(probe.sky.r, zone.ambient.r, share),
                     std::lerp(probe.sky.g, zone.ambient.g, share),
                     std::lerp(probe.sky.b, zone.ambient.b, share)};
    }
}

} // namespace

Probe probeAt(const Scene& scene, const Assets& assets, const FrameRequest& request,
              const Layer& layer, Vec2 point) {
    Probe probe;
    probe.isLit = layer.takesLight();
    if (!probe.isLit)
        return probe;
    Frame frame;
    evaluateLighting(scene, assets, request, frame);
    OccluderField field;
    if (layer.receivesShadows)
        field.update(frame.solids);
    if (const auto solid =
            frame.skyLight ? sunBlockerAt(frame.sunShadows, field, point) : std::nullopt)
        probe.skyBlocker = frame.solidOwners[*solid];
    addSky(probe, scene, request.hour, frame, point);

    for (std::size_t i = 0; i < frame.lights.size(); ++i) {
        const LightState& light = frame.lights[i];
        Probe::Beam beam;
        beam.color = shineAt(light, point);
        if (beam.offered() < 0.5 / 255)
            continue;
        beam.light = frame.lightOwners[i];
        beam.from = light.position;
        beam.negative = light.negative;
        beam.isOnOtherChannel = (light.channels.bits & layer.channels.bits) == 0;
        if (light.shadows && !beam.isOnOtherChannel)
            addShadows(beam, ShadowRays().cast(field, light, point), frame);
        probe.beams.push_back(std::move(beam));
    }
    std::ranges::stable_sort(probe.beams, std::greater(), [](const Probe::Beam& beam) {
        return std::pair(beam.arriving(), beam.offered());
    });
    return probe;
}

} // namespace duskline
