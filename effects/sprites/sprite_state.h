#pragma once

#include "effects/vortex/vortex.h"
#include "image/picture.h"
#include "scene/effect_definition.h"

namespace duskline {

/// An effect that is on, at one moment.
struct EffectState {
    TwistData twist{}; ///< For a vortex.
    const CustomEffect* custom = nullptr;
    const EffectDefinition* definition = nullptr;
    double level = 1;
    bool scheduled = false;
};

/// A sprite at one moment.
struct SpriteState {
    Surface surface;
    Filter filter = Filter::Nearest;
    Affine frame; ///< From (u, v) to the scene.
    Color tint;   ///< With the opacity in its alpha.
    Color glow;   ///< With the strength in it.
    Vec2 relief;  ///< What a normal map's red and green are multiplied by, to point along u and v.
    std::size_t firstEffect = 0; ///< Among the frame's effects.
    std::size_t effectCount = 0;
    std::size_t look = 0; ///< Which of the frame's ways of lighting its layer has.

    [[nodiscard]] bool glows() const { return glow.r + glow.g + glow.b > 0; }
};

} // namespace duskline
