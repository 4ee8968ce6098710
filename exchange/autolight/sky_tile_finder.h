#pragma once

#include "frame/assets/assets.h"

namespace duskline {

/// Where a sky is painted on the same layer as the ground: its flat blue tiles, and the stars and
/// specks that lie on nothing else. It is not active if there are none.
Selector skyTilesOf(const Tiles& tiles, const Assets& assets);

} // namespace duskline
