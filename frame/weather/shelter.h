#pragma once

#include "frame/side/terrain.h"
#include "frame/state/environment_state.h"

namespace duskline {

/// Where rain and snow cannot fall: under a roof or, in a side view, under the ground.
class Shelter {
public:
    /// `terrain` is null in any other view. `fall` is the way that they fall.
    Shelter(std::span<const ZoneState> zones, const Terrain* terrain, Vec2 fall);

    [[nodiscard]] bool isRoofed(Vec2 point) const;
    /// How much further something falls before it meets the ground. Below 0, it is past that.
    [[nodiscard]] double fallLeftAt(Vec2 point) const;
    /// The unit step along which that is measured.
    [[nodiscard]] Vec2 ray() const { return HorizonMap::rayOf(direction_); }

private:
    std::span<const ZoneState> zones_;
    const Terrain* terrain_;
    std::size_t direction_;
};

/// The y of the lower parts of a side view's open ground, where fog gathers.
double lowGroundOf(const Terrain& terrain, const Rect& level);

} // namespace duskline
