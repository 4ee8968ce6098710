#pragma once

#include "frame/state/environment_state.h"

// What the sky and the zones give at one point, worked out on the CPU.
namespace duskline {

/// A texel of the zone map.
struct ZoneCover {
    Color ambient{0, 0, 0, 0}; ///< Premultiplied by how far it takes the sky's place.
    std::optional<std::size_t> top{};
};
/// What the zones at a point are laid on, and the sun that may get into them.
struct ZoneSetting {
    Color ground{0, 0, 0, 0}; ///< As a ZoneCover's ambient.
    Color sun{0, 0, 0};
    float patch = 0; ///< How far the point is in an opening's patch.
};
ZoneCover zonesAt(std::span<const ZoneState> zones, Vec2 point, const ZoneSetting& setting = {});

/// What art is multiplied by before any light is added. `zones` is a ZoneCover's ambient, and
/// `sunShade` says how deep in the sun's shadow each channel is.
Color skyAt(const Shading& shading, Color sunShade, Color zones);

} // namespace duskline
