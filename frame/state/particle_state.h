#pragma once

#include "base/geometry.h"

namespace duskline {

/// A drop, a flake, a spark or a puff at one moment, in scene units.
struct ParticleState {
    enum class Shape { Streak, Puff, Ripple };
    /// What its colour is multiplied by. A glint shows only in the light of lamps.
    enum class Light { Own, Air, Glint };

    Vec2 centre;
    Vec2 halfLine; ///< To one end of a streak. A ripple's two radii.
    double radius = 0;
    Color color;
    Shape shape = Shape::Streak;
    Light light = Light::Air;
    bool isOnGround = false; ///< Then it does not show on a wall.
};

} // namespace duskline
