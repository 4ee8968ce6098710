#pragma once

#include "frame/standing/standing_state.h"
#include "frame/state/light_state.h"

// Where a lamp is in space, given where it is drawn.
namespace duskline {

/// Puts a light that has been evaluated as if all lay flat over its ground point.
void raise(LightState& light, double stretch);

/// Hangs a raised light just in front of a thing that it is drawn on. False if it is not on it.
bool mountOn(LightState& light, const StandingState& thing);

/// A lamp within a block would light nothing. One that is drawn on its wall comes out to the front,
/// and any other goes behind it. A lesser thing that a lamp is within only casts no shadow from it.
void keepOutOf(LightState& light, const StandingState& thing);

/// False for what a lamp hangs on or is within, which would put it out.
bool castsFrom(const LightState& light, const StandingState& thing);

} // namespace duskline
