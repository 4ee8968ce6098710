#include "effects/night_light/light_state.h"

namespace duskline {

LightState evaluate(const Light& light, const Instant& now, Vec2 shift) {
    const double hour = now.hour;
    const Vec2 position = light.position.at(hour) + shift;
    const Color color = light.color.at(hour);
    const double intensity = light.intensity.at(hour) * now.shineOf(light, position);
    const float strength = float(std::abs(intensity)) * color.a;
    LightState state{.position = position,
                     .color = {color.r * strength, color.g * strength, color.b * strength},
                     .glare = light.glare.at(hour),
                     .fade = light.fade.at(hour),
                     .falloff = light.falloff,
                     .negative = intensity < 0,
                     .height = light.height.at(hour),
                     .shadows = light.shadows,
                     .sourceRadius = light.sourceRadius.at(hour),
                     .channels = light.channels};
    if (light.shape != LightShape::Point || !light.cookie.empty())
        state.axis = direction(light.rotation.at(hour));
    if (light.shape == LightShape::Line)
        state.halfLength = light.length.at(hour) / 2;
    if (light.shape == LightShape::Spot) {
        state.outerCone = light.outerCone.at(hour);
        state.innerCone = std::min(light.innerCone.at(hour), state.outerCone);
    }
    return state;
}

} // namespace duskline
