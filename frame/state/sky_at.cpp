#include "frame/state/sky_at.h"

#include "frame/light_model.h"
#include "frame/state/light_state.h"

namespace duskline {

ZoneCover zonesAt(std::span<const ZoneState> zones, Vec2 point, const ZoneSetting& setting) {
    using namespace model;
    ZoneCover cover{setting.ground};
    for (std::size_t i = 0; i < zones.size(); ++i) {
        const ZoneState& zone = zones[i];
        const double away =
            contains(*zone.area, point) ? 0 : distanceToOutline(*zone.area, true, point);
        const float share = zone.ambient.a * zoneShare(float(away), float(zone.feather + hardEdge));
        if (share <= 0)
            continue;
        const float sunShare = float(zone.daylight) * (zone.roofed ? setting.patch : 1);
        const vec4 texel = underCover(toVec(zone.ambient), toVec(setting.sun) * sunShare, share) +
                           vec4(toVec(cover.ambient), cover.ambient.a) * (1 - share);
        cover = {{texel.r, texel.g, texel.b, texel.a}, i};
    }
    return cover;
}

Color skyAt(const Shading& shading, Color sunShade, Color zones) {
    using namespace model;
    const vec3 open = glm::mix(toVec(shading.ambient), toVec(shading.shade), toVec(sunShade)) *
                      (1 - shading.night.a);
    return toColor(skyInZone(open, vec4(toVec(zones), zones.a)));
}

} // namespace duskline
