#include "frame/evaluation.h"
#include "runtime/world/world_state.h"

#include <duskline/error.h>

namespace duskline {

namespace {

Snapshot::Outline addOutline(std::span<const Vec2> points, Snapshot& into, Vec2 origin = {}) {
    const Snapshot::Outline outline{into.points.size(), points.size()};
    for (const Vec2 point : points)
        into.points.push_back(origin + point);
    return outline;
}

void describe(const Frame& frame, Snapshot& into) {
    into.sky = {frame.shading.ambient,   frame.shading.shade, frame.shading.night,
                frame.sunShadows.shadow, frame.weather.fog,   frame.weather.rain,
                frame.weather.snow};
    into.lights.clear();
    into.occluders.clear();
    into.zones.clear();
    into.points.clear();
    for (const LightState& light : frame.lights) {
        const float sign = light.negative ? -1 : 1;
        if (light.bounds().overlaps(frame.paddedView.bounds()))
            into.lights.push_back(
                {light.drawnAt(),
                 light.position,
                 {light.color.r * sign, light.color.g * sign, light.color.b * sign},
                 light.innerRadius,
                 light.fade,
                 Snapshot::Falloff(light.falloff),
                 light.axis,
                 light.innerCone,
                 light.outerCone,
                 2 * light.halfLength,
                 addOutline(light.outline.sides, into, light.drawnAt()),
                 light.height,
                 light.sourceRadius,
                 light.shadows,
                 light.channels.bits});
    }
    frame.forEachOccluder([&](const OccluderInstance& occluder, double, Id) {
        for (const Ring& ring : occluder.outline)
            into.occluders.push_back(
                {addOutline(ring, into), occluder.closed, false, occluder.height});
    });
    for (const StandingState& thing : frame.depth.casters)
        into.occluders.push_back(
            {addOutline(thing.footprint().corners(), into), true, true, thing.tallest()});
    for (const ZoneState& zone : frame.zones)
        for (const Ring& ring : *zone.area)
            into.zones.push_back({addOutline(ring, into), zone.ambient, zone.feather});
}

} // namespace

void World::State::snapshot(const Rect& area, Snapshot& into) {
    constexpr double longestSide = 2048; // Of the view, which no picture is made of.
    const double zoom = std::min(longestSide / std::max(area.size().x, area.size().y), 1.0);
    Inspection all;
    all.allOccluders = true;
    FrameRequest request = requestFor({area.min, zoom, int(std::ceil(area.size().x * zoom)),
                                       int(std::ceil(area.size().y * zoom))},
                                      {.quality = Quality::High, .parallax = false});
    request.inspection = &all;
    request.output = Output::Light;
    const std::lock_guard lock(meterGuard_);
    if (!snapshotFrame_)
        snapshotFrame_ = std::make_unique<Frame>();
    evaluateLighting(registry.scene(), assets, request, *snapshotFrame_);
    describe(*snapshotFrame_, into);
}

void World::snapshot(Vec2 topLeft, Vec2 size, Snapshot& into) const {
    const Rect area{topLeft, topLeft + size};
    const Rect allowed = Rect().grown(2 * limits::coordinate);
    if (area.isEmpty() || !allowed.contains(area.min) || !allowed.contains(area.max))
        throw BadArgument(
            "the area needs a size above 0, and must be within the limit of coordinates");
    state_->snapshot(area, into);
}

} // namespace duskline
