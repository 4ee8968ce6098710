#pragma once

#include "frame/frame.h"
#include "frame/state/sky_at.h"

namespace duskline {

/// The zone map's texel: the ground overhead, the zones, and the sun that gets under either.
/// `sunShade` says how deep in the sun's shadow each channel is.
ZoneCover coverAt(const Frame& frame, Vec2 point, Color sunShade);

} // namespace duskline
