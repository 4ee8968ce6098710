#pragma once

#include "effects/sprites/lighting.h"
#include "runtime/frame.h"

namespace duskline {

/// What falls on an unlit layer.
Lighting finishOf(const Scene& scene, const FrameRequest& request);
/// What falls on a lit one, but for the maps.
Lighting skyOf(const Scene& scene, const FrameRequest& request, const Frame& frame);

} // namespace duskline
