#include "frame/queries/probe.h"
#include "frame/color_maths.h"
#include "frame/evaluation.h"
#include "frame/queries/depth_rays.h"

namespace duskline {

namespace {

void addShadows(Probe::Beam& beam, std::span<const ShadowRays::Stop> stopped,
                const DepthRays::Result& things, const Frame& frame) {
    std::map<Id, double> byOwner;
    if (things.blocker)
        byOwner[*things.blocker] = 1 - things.passing;
    for (const auto& [instance, share] : stopped)
        byOwner[frame.occluderOwners[instance]] += share;
    beam.passing = ShadowRays::passingShare(stopped) * things.passing;
    for (const auto& [owner, share] : byOwner)
        if (share > 0.005)
            beam.blockers.push_back(owner);
    std::ranges::sort(beam.blockers, std::greater(), [&](Id id) { return byOwner.at(id); });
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
        field.update(frame.occluders);
    const SurfacePoint surface = surfaceAt(frame.depth, point);
    DepthRays rays;
    double shade = 0;
    if (frame.depth && frame.skyLight && layer.receivesShadows) {
        const DepthRays::Result sun = rays.fromSun(frame, point, surface);
        shade = 1 - sun.passing;
        probe.skyBlocker = shade > 0.5 ? sun.blocker : std::nullopt;
    } else if (const auto instance =
                   frame.skyLight ? sunBlockerAt(frame.sunShadows, field, point) : std::nullopt) {
        shade = 1;
        probe.skyBlocker = frame.occluderOwners[*instance];
    }
    const ZoneCover zones = zonesAt(frame.zones, point);
    const Color passing = frame.skyLight && layer.receivesShadows && surface.mass == 0
                              ? passingOfSun(frame.glass, frame.sunShadows, point)
                              : Color();
    const auto shadeOf = [&](float channel) { return std::min(float(shade) + 1 - channel, 1.0F); };
    probe.sky = skyAt(frame.shading, {shadeOf(passing.r), shadeOf(passing.g), shadeOf(passing.b)},
                      zones.ambient);
    if (zones.top)
        probe.zone = frame.zoneOwners[*zones.top];

    for (std::size_t i = 0; i < frame.lights.size(); ++i) {
        const LightState& light = frame.lights[i];
        Probe::Beam beam;
        beam.color = lightColorAt(light, point, surface);
        if (layer.receivesShadows)
            beam.color = multiplied(
                beam.color,
                passingOfLamp(frame.glass, light, point + Vec2{0, surface.height}, surface.height));
        if (beam.offered() < 0.5 / 255)
            continue;
        beam.light = frame.lightOwners[i];
        beam.from = light.drawnAt();
        beam.negative = light.negative;
        beam.isOnOtherChannel = (light.channels.bits & layer.channels.bits) == 0;
        if (light.shadows && !beam.isOnOtherChannel && layer.receivesShadows)
            addShadows(beam, ShadowRays().cast(field, light, point + Vec2{0, surface.height}),
                       rays.fromLamp(frame, light, point, surface), frame);
        probe.beams.push_back(std::move(beam));
    }
    std::ranges::stable_sort(probe.beams, std::greater(), [](const Probe::Beam& beam) {
        return std::pair(beam.arriving(), beam.offered());
    });
    return probe;
}

} // namespace duskline
