#pragma once

#include "frame/frame.h"

namespace duskline {

/// Adds the rain, its splashes and glints, and the snow of the padded view to a frame's particles.
/// Each has a cell of a lattice that is fixed to the scene or blown across it, so the cost follows
/// the view and not the level.
void addPrecipitation(Frame& frame);

} // namespace duskline
