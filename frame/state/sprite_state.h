#pragma once

#include "frame/state/twist.h"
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
    std::array<double, limits::phasesPerEffect> phases{};
};

/// A sprite at one moment.
struct SpriteState {
    Surface surface;
    Filter filter = Filter::Nearest;
    bool prefiltered = false;  ///< It was painted for this zoom, and needs no mipmaps.
    bool keepsOutline = false; ///< Its effects neither spill over its outline nor draw in gaps.
    bool isGlow = false;       ///< It takes no light, whatever its layer does.
    bool repeatsX = false;
    bool repeatsY = false;
    Affine frame;               ///< From (u, v) to the scene.
    Rect shown{{0, 0}, {1, 1}}; ///< The part of (u, v) that is drawn.
    BlendMode blend = BlendMode::Normal;
    Color tint;       ///< With the opacity in its alpha.
    Color glow;       ///< With the strength in it.
    Vec2 normalScale; ///< What a normal map's red and green are multiplied by, to point along u and
                      ///< v.
    std::size_t firstEffect = 0; ///< Among the frame's effects.
    std::size_t effectCount = 0;
    std::size_t group = 0;         ///< Which of the frame's lighting groups its layer has.
    std::optional<double> depth{}; ///< As CharacterState's, if it is tested against the G-buffer.

    [[nodiscard]] bool glows() const { return glow.r + glow.g + glow.b > 0; }
};

/// Pixels that glow with a light.
struct GlowState {
    std::size_t level = 0; ///< As NearbyObjects has it.
    std::size_t layer = 0;
    Id after = sceneId; ///< The object that it is drawn on. With none, it is in front of its layer.
    std::size_t order = 0;
    SpriteState sprite;
};

} // namespace duskline
