#pragma once

#include "scene/model/environment.h"

#include <optional>

namespace duskline {

/// The sun or the moon at one hour. Both fade away at the horizon, so neither pops in.
struct SkyLight {
    Color tint;  ///< Multiplies the ambient where it shines.
    Color shade; ///< Multiplies the ambient in its shadows.
    Vec2 shadow; ///< The shadow of something 1 high.
    Vec2 slant;  ///< The level part of the unit step towards it, weakened at the horizon.
};

/// Nothing while neither is up and enabled.
std::optional<SkyLight> skyLightAt(const Environment& environment, double hour);

} // namespace duskline
