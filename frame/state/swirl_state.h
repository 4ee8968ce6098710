#pragma once

#include "scene/timing.h"

namespace duskline {

/// The spiral arms of a vortex or a black hole at one moment.
struct SwirlState {
    Affine disc;     ///< From the unit disc to the scene.
    double core = 0; ///< The radius in that disc within which nothing is drawn.
    double turns = 0;
    double spin = 0; ///< From 0 to 1.
    Color color;
    double light = 0; ///< With 0, the arms are lit like the air.
    double sparks = 0;

    [[nodiscard]] Rect bounds() const { return disc.boundsOf(Rect().grown(1)); }
    [[nodiscard]] double radius() const { return std::sqrt(disc.area()); }
};

/// How far from its centre a swirl's light reaches, in radii.
constexpr double swirlLightReach = 2.6;

/// Whether it has arms at any hour.
inline bool hasArms(const Swirl& swirl) {
    return swirl.glow.isKeyed() || swirl.glow.at(0).a > 0;
}

// Nothing while it is off or has no arms.
std::optional<SwirlState> armsOf(const BlackHole& hole, const Instant& now, Vec2 shift);
/// `placed` takes the sprite's (u, v) to the scene.
std::optional<SwirlState> armsOf(const Sprite& sprite, std::size_t effect, const Affine& placed,
                                 const Instant& now);
bool hasArms(const Sprite& sprite);

} // namespace duskline
