#include "runtime/sky_lighting.h"

#include "runtime/color_maths.h"

namespace duskline {

Lighting finishOf(const Scene& scene, const FrameRequest& request) {
    const double hour = request.hour;
    Lighting finish;
    const auto gradeAt = [&](double at) {
        return Grade{scene.exposure.at(at), scene.saturation.at(at), scene.gradeTint.at(at)};
    };
    if (!request.options.unlit) {
        finish.grade = gradeAt(hour);
        finish.zoneGrade = gradeAt(hoursPerDay / 2); // A zone has no sunset to grade.
    }
    finish.pixelArt = scene.pixelArt;
    finish.bands = scene.pixelArt ? int(std::lround(scene.bands.at(hour))) : 0;
    finish.bandDither = scene.bandDither.at(hour);
    return finish;
}

Lighting skyOf(const Scene& scene, const FrameRequest& request, const Frame& frame) {
    Lighting sky = finishOf(scene, request);
    sky.ambient = multiplied(scene.ambient.at(request.hour), {});
    sky.night = scene.night.at(request.hour);
    if (const std::optional<SkyLight>& light = frame.skyLight) {
        sky.shade = multiplied(sky.ambient, light->shade);
        sky.ambient = multiplied(sky.ambient, light->tint);
        sky.sunSlant = light->slant;
    }
    return sky;
}

} // namespace duskline
