#include "frame/state/light_state.h"

namespace duskline {

double LightState::cosOuter() const {
    return isSpot() ? direction(outerCone / 2).x : -3; // Every direction is well inside that.
}

double LightState::coneScale() const {
    return isSpot() ? 1 / std::max(direction(innerCone / 2).x - cosOuter(), hardEdge) : 1;
}

Rect LightState::groundBounds() const {
    const Vec2 half{radius(), radius() / stretch};
    return {position - half, position + half};
}

Rect LightState::bounds() const {
    Rect box = groundBounds();
    if (hasDepth) // A wall at the rim is lit up to the lamp's height, and nearer ones further up.
        box.min.y =
            std::max(box.min.y - tallestLit,
                     position.y - height - radius() * std::sqrt(1 + 1 / (stretch * stretch)));
    return box;
}

double reachOf(const Light& light, double radius, double height, double haloRadius,
               Perspective perspective) {
    constexpr double highestMount = 256; // A wall may hold it higher than it says.
    const double lit = hasDepth(perspective) && radius > 0
                           ? 1.5 * radius + std::max(height, highestMount)
                           : radius;
    const Rect glow = pointCount(light.glowArea) > 0 ? boundsOf(light.glowArea) : Rect();
    return std::max(
        {lit, haloRadius > 0 ? haloRadius + radius : 0, length(glow.min), length(glow.max)});
}

double spreadOf(const Light& light) {
    double spread = 0;
    for (const Ring& ring :
         light.shape == LightShape::Polygon ? std::span(light.points) : std::span<const Ring>())
        for (const Vec2 corner : ring)
            spread = std::max(spread, length(corner));
    return spread;
}

double radiusOf(const Light& light, const LightVariation& variation, double hour) {
    return spreadOf(light) + (light.innerRadius.at(hour) + light.fade.at(hour)) * variation.scale +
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
                     .channels = light.channels,
                     .tint = light.tint.at(hour),
                     .source = light.source.at(hour),
                     .halo = light.halo.at(hour),
                     .haloRadius = light.haloRadius.at(hour),
                     .beam = light.beam.at(hour),
                     .change = light.position.isKeyed()                  ? LightChange::Any
                               : light.animation != LightAnimation::None ? LightChange::Strength
                                                                         : LightChange::None};
    if ((light.shape != LightShape::Point && light.shape != LightShape::Polygon) ||
        !light.cookie.empty())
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
