#pragma once

#include "frame/state/environment_state.h"

// What the sky and the zones give at one point, worked out on the CPU.
namespace duskline {

/// A texel of the zone map.
struct ZoneCover {
    Color ambient{0, 0, 0, 0}; ///< Premultiplied by how far it takes the sky's place.
    std::optional<std::size_t> top{};
};
ZoneCover zonesAt(std::span<const ZoneState> zones, Vec2 point);

/// What art is multiplied by before any light is added. `zones` is a ZoneCover's ambient, and
/// `sunShade` says how deep in the sun's shadow each channel is.
Color skyAt(const Shading& shading, Color sunShade, Color zones);

} // namespace duskline
