#pragma once

#include "scene/model/environment.h"

#include <optional>

namespace duskline {

/// The sun or the moon at one hour. Both fade away at the horizon, so neither pops in.
struct SkyLight {
    Color tint;          ///< Multiplies the ambient where it shines.
    Color shade;         ///< Multiplies the ambient in its shadows.
    Vec2 shadow;         ///< The shadow of something 1 high.
    Vec2 slant;          ///< The level part of the unit step towards it, weakened at the horizon.
    double dye = 0;      ///< How far its colour takes the place of the art's.
    double shadeDye = 0; ///< The same, in its shadows.
    double presence = 0; ///< 0 at the horizon, and 1 once it has risen.
    double progress = 0; ///< From 0 as it rises to 1 as it sets.
    bool isSun = true;
    Color color{}; ///< Its own, even at the horizon.
};

/// The unit step along the sun's or the moon's rays in a side view, at a SkyLight's progress.
Vec2 raysFromTheSide(const Sun& sun, double hour, double progress);

/// Nothing while neither is up and enabled.
std::optional<SkyLight> skyLightAt(const Environment& environment, double hour);

} // namespace duskline
