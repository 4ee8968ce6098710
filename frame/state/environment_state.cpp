#include "frame/state/environment_state.h"

#include "frame/color_maths.h"

namespace duskline {

std::array<std::array<float, 4>, 3> Grade::matrix() const {
    const double gain = std::exp2(exposure / 2.2); // The values are sRGB, not linear.
    const std::array tints{tint.r, tint.g, tint.b};
    std::array<std::array<float, 4>, 3> rows{};
    for (std::size_t out = 0; out < 3; ++out)
        for (std::size_t in = 0; in < 3; ++in)
            rows[out][in] = tints[out] *
                            float(gain * std::lerp(lumaWeights[in], in == out ? 1 : 0, saturation));
    return rows;
}

Shading Shading::withoutSky() const {
    Shading plain = *this;
    plain.ambient = plain.shade = {};
    plain.night = {0, 0, 0, 0};
    plain.sunSlant = {};
    plain.dye = plain.shadeDye = 0;
    return plain;
}

Shading Shading::underClouds(double cover) const {
    Shading dull = *this;
    dull.ambient = blend(ambient, shade, cover, Ease::Linear);
    dull.dye = std::lerp(dye, shadeDye, cover);
    dull.sunSlant = sunSlant * (1 - cover);
    return dull;
}

Shading shadingAt(const Scene& scene, double hour, const std::optional<SkyLight>& light,
                  bool unlit) {
    const Sky& sky = scene.environment.sky;
    Shading shading;
    shading.ambient = multiplied(sky.ambient.at(hour), {});
    shading.night = sky.night.at(hour);
    shading.combine = sky.combine;
    if (light) {
        shading.shade = multiplied(shading.ambient, light->shade);
        shading.ambient = multiplied(shading.ambient, light->tint);
        shading.sunSlant = light->slant;
        shading.dye = light->dye;
        shading.shadeDye = light->shadeDye;
    }
    const auto gradeAt = [&grading = scene.environment.grading](double at) {
        return Grade{grading.exposure.at(at), grading.saturation.at(at), grading.tint.at(at)};
    };
    if (!unlit) {
        shading.grade = gradeAt(hour);
        shading.zoneGrade = gradeAt(hoursPerDay / 2); // A zone has no sunset to grade.
    }
    shading.pixelArt = scene.pixelArt;
    shading.bands = scene.pixelArt ? int(std::lround(scene.bands.at(hour))) : 0;
    shading.bandDither = scene.bandDither.at(hour);
    return shading;
}

} // namespace duskline
