#pragma once

#include "frame/assets/assets.h"
#include "frame/standing/standing_state.h"
#include "frame/state/character_state.h"

namespace duskline {

/// How a sprite stands, by its own settings and then the rules. Flat if it does not.
Stance stanceOf(const Sprite& sprite, const Scene& scene, std::span<const ThingRule> rules);

struct StandingSprite {
    std::shared_ptr<const StandingPicture> picture;
    StandingState state;
};

/// `placed` takes (u, v) of the frame that it shows after `played` seconds to the scene. Nothing
/// if it lies flat, or has no solid pixel.
std::optional<StandingSprite> standUp(const Sprite& sprite, Stance stance, const Assets& assets,
                                      const Affine& placed, double hour, double played,
                                      bool isIsometric);
std::optional<StandingSprite> standUp(const CharacterState& character, ThingCache& cache,
                                      bool isIsometric);

} // namespace duskline
