#include "frame/queries/probe.h"
#include "frame/color_maths.h"
#include "frame/evaluation.h"
#include "frame/queries/cover_at.h"
#include "frame/queries/depth_rays.h"
#include "frame/queries/sun_rays.h"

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

SunCasters::Shade sunShadeAt(const Frame& frame, const OccluderField& field, DepthRays& rays,
                             Vec2 point, const SurfacePoint& surface) {
    if (frame.daylight.isSideView())
        return frame.daylight.sunCasters.shadeAt(point);
    double shade = 0;
    std::optional<Id> blocker;
    if (frame.depth) {
        const DepthRays::Result sun = rays.fromSun(frame, point, surface);
        shade = 1 - sun.passing;
        blocker = shade > 0.5 ? sun.blocker : std::nullopt;
    } else if (const auto instance = SunRays().blockerAt(frame.sunShadows, field, point)) {
        shade = 1;
        blocker = frame.occluderOwners[*instance];
    }
    const Color passing =
        surface.mass == 0 ? passingOfSun(frame.glass, frame.sunShadows, point) : Color();
    const auto shadeOf = [&](float channel) { return std::min(float(shade) + 1 - channel, 1.0F); };
    return {{shadeOf(passing.r), shadeOf(passing.g), shadeOf(passing.b)}, blocker};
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
    if (layer.backdrop) {
        probe.sky = skyAt(frame.shading, {0, 0, 0}, {0, 0, 0, 0});
        return probe;
    }
    const SunCasters::Shade shade = frame.skyLight && layer.receivesShadows
                                        ? sunShadeAt(frame, field, rays, point, surface)
                                        : SunCasters::Shade();
    const ZoneCover zones = coverAt(frame, point, shade.color);
    probe.skyBlocker = shade.blocker;
    probe.sky = skyAt(frame.shading, shade.color, zones.ambient);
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
        if (light.shadows && !beam.isOnOtherChannel && layer.receivesShadows) {
            ShadowSource source;
            source.find(light, field);
            addShadows(beam,
                       ShadowRays().cast(field, light, source, point + Vec2{0, surface.height}),
                       rays.fromLamp(frame, light, point, surface), frame);
        }
        probe.beams.push_back(std::move(beam));
    }
    std::ranges::stable_sort(probe.beams, std::greater(), [](const Probe::Beam& beam) {
        return std::pair(beam.arriving(), beam.offered());
    });
    return probe;
}

} // namespace duskline
