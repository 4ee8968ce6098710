#include "frame/queries/cover_at.h"

#include "frame/light_model.h"

namespace duskline {

ZoneCover coverAt(const Frame& frame, Vec2 point, Color sunShade) {
    using namespace model;
    const DaylightState& daylight = frame.daylight;
    const vec3 sun = toVec(daylight.sun) * (1.0F - toVec(sunShade));
    float patch = 0;
    for (const OpeningState& opening : daylight.openings)
        if (const Vec2 at = opening.patch.unmap(point); opening.extent().contains(at))
            patch = std::max(patch, patchShare(toVec(at), toVec(opening.soft)));
    const vec4 ground = daylight.isSideView() ? underCover(toVec(daylight.underground), sun,
                                                           1 - daylight.skyLight->at(point))
                                              : vec4(0);
    return zonesAt(frame.zones, point,
                   {{ground.r, ground.g, ground.b, ground.a}, toColor(sun), patch});
}

} // namespace duskline
