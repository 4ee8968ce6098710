#include "runtime/sky_lighting.h"

#include "runtime/color_maths.h"

namespace duskline {

Lighting finishOf(const Scene& scene, const FrameRequest& request) {
    const double hour = request.hour;
    Lighting finish;
    if (!request.options.unlit)
        finish.grade = {scene.exposure.at(hour), scene.saturation.at(hour),
                        scene.gradeTint.at(hour)};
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
