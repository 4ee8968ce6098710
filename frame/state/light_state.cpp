#include "frame/state/light_state.h"

namespace duskline {

double LightState::cosOuter() const {
    return isSpot() ? direction(outerCone / 2).x : -3; // Every direction is well inside that.
}

double LightState::coneScale() const {
    return isSpot() ? 1 / std::max(direction(innerCone / 2).x - cosOuter(), hardEdge) : 1;
}

double radiusOf(const Light& light, const LightVariation& variation, double hour) {
    return (light.innerRadius.at(hour) + light.fade.at(hour)) * variation.scale +
           (light.shape == LightShape::Line ? light.length.at(hour) / 2 : 0);
}

LightState evaluate(const Light& light, const Instant& now, const LightVariation& variation) {
    const double hour = now.hour;
    const Vec2 position = variation.pose.map(light.position.at(hour));
    const Color color = variation.color.value_or(light.color.at(hour));
    const double intensity =
        light.intensity.at(hour) * variation.gain * now.gainOf(light, variation.seed, position);
    const float strength = float(std::abs(intensity)) * color.a;
    LightState state{.position = position,
                     .color = {color.r * strength, color.g * strength, color.b * strength},
                     .innerRadius = light.innerRadius.at(hour) * variation.scale,
                     .fade = light.fade.at(hour) * variation.scale,
                     .falloff = light.falloff,
                     .negative = intensity < 0,
                     .height = light.height.at(hour),
                     .shadows = light.shadows,
                     .sourceRadius = light.sourceRadius.at(hour),
                     .channels = light.channels};
    if (light.shape != LightShape::Point || !light.cookie.empty())
        state.axis = variation.pose.turn(direction(light.rotation.at(hour)));
    if (light.shape == LightShape::Line)
        state.halfLength = light.length.at(hour) / 2;
    if (light.shape == LightShape::Spot) {
        state.outerCone = light.outerCone.at(hour);
        state.innerCone = std::min(light.innerCone.at(hour), state.outerCone);
    }
    return state;
}

} // namespace duskline
