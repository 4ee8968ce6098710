#pragma once

#include "base/view.h"
#include "effects/night_light/light_state.h"

#include <duskline/quality.h>

namespace duskline {

/// The coarsest light map for `view` that keeps the sharpest of `lights` as smooth as the quality
/// asks for.
View lightMapView(const View& view, std::span<const LightState> lights, Quality quality);

} // namespace duskline
