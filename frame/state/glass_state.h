#pragma once

#include "base/polygon.h"
#include "frame/state/environment_state.h"
#include "frame/state/light_state.h"

namespace duskline {

/// One side of an occluder that lets tinted light through. Open air is on its left.
struct GlassState {
    Vec2 from{};
    Vec2 to{};
    bool isClosed = false; ///< Light is tinted once, where it goes in.
    double height = 0;
    Color passes{};

    [[nodiscard]] bool faces(Vec2 towardsLight) const {
        return !isClosed || cross(to - from, towardsLight) < 0;
    }
    [[nodiscard]] bool isInWayOf(const LightState& light) const {
        return light.shadows && faces(light.position - from) &&
               length(nearestOnSegment(light.position, from, to) - light.position) < light.radius();
    }
    bool operator==(const GlassState&) const = default;
};

/// Whether an occluder that lets so much through is glass.
inline bool isGlass(Color passes) {
    return passes.r + passes.g + passes.b > 0;
}

/// Adds a pane that is `like` this one for each side of an outline, which it may turn round.
void appendGlass(GlassState like, Rings& outline, std::vector<Rect>& scratch,
                 std::vector<GlassState>& glass);

/// What a light is multiplied by on its way to a point of the ground, or to one `height` above it.
Color passingOfLamp(std::span<const GlassState> glass, const LightState& light, Vec2 point,
                    double height);
/// The same for the sun, on the ground.
Color passingOfSun(std::span<const GlassState> glass, const SunShadows& sun, Vec2 point);

} // namespace duskline
