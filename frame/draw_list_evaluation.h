#pragma once

#include "frame/frame.h"
#include "frame/nearby_objects.h"

namespace duskline {

/// Fills the draw list and the lighting groups of a frame whose lighting is known.
/// `shiningChannels` are those that any of its lights is on.
void findDrawList(const NearbyObjects& nearby, const Instant& now, const FrameRequest& request,
                  unsigned shiningChannels, Frame& frame);

} // namespace duskline
