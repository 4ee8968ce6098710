#include "frame/frame.h"

namespace duskline {

void Frame::addSunCasters(CasterMesh& mesh, const Rect& ground) const {
    const LightOrigin sun = LightOrigin::ofSun(sunShadows.shadow);
    forEachSunCaster(ground, [&](const auto&... caster) { mesh.add(caster..., sun); });
}

void Frame::copyWalls(Reused<OccluderInstance>& all) const {
    all.clear();
    for (const auto* list : {&occluders, &depth.lowOccluders, &depth.tileWalls})
        for (const OccluderInstance& occluder : *list)
            all.add().become(occluder);
}

bool Frame::needsAirLight() const {
    const auto isFoam = [](const DrawItem& item) {
        const auto* swirl = std::get_if<SwirlState>(&item);
        return swirl != nullptr && swirl->light <= 0;
    };
    return std::ranges::any_of(drawList, isFoam) ||
           (draws<LightInTheAir>() &&
            (weather.fog > 0 ||
             std::ranges::count(particles, ParticleState::Light::Air, &ParticleState::light) > 0));
}

Shading Frame::shadingOf(const LightingGroup& group) const {
    Shading own = group.lit ? shading : shading.withoutSky();
    if (weather.cloudShadows > 0 && group.lit && !(group.shadowed && group.takesSunShadows))
        own = own.underClouds(weather.cloudShadows);
    if (!group.graded)
        own.grade = own.zoneGrade = {};
    return own;
}

} // namespace duskline
