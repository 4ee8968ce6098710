#include "effects/night_light/light_state.h"

namespace duskline {

LightState evaluate(const Light& light, double hour) {
    const Color color = light.color.at(hour);
    const float strength = float(light.intensity.at(hour)) * color.a;
    return {.position = light.position.at(hour),
            .color = {color.r * strength, color.g * strength, color.b * strength},
            .glare = light.glare.at(hour),
            .fade = light.fade.at(hour),
            .falloff = light.falloff};
}

} // namespace duskline
