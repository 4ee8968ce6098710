#pragma once

#include "frame/occluders/occluder_field.h"
#include "frame/state/light_state.h"

namespace duskline {

/// Where a light's shadows fan out from.
struct ShadowSource {
    /// Occluders that are further than this from a light's body have no say in the rest.
    static constexpr double surroundings = 132;

    Vec2 centre;
    double radius = 0;
    double halfLength = 0;            ///< Of the part of a line light that is in the open.
    std::vector<std::size_t> holders; ///< Occluders that carry the light, and do not block it.

    /// A light inside a small thing of its own, such as a brazier, shines out all round. One on or
    /// just inside a wall shines from the nearest face. No source is larger than the room that it
    /// has.
    void find(const LightState& light, const OccluderField& field);
    [[nodiscard]] bool isCarriedBy(std::size_t instance) const {
        return std::ranges::count(holders, instance) > 0;
    }
};

} // namespace duskline
