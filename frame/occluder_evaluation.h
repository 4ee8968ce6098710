#pragma once

#include "frame/frame.h"
#include "frame/nearby_objects.h"

namespace duskline {

/// Adds the occluders and the glass that can shade a frame, whose lights and things are known.
void findOccluders(const NearbyObjects& nearby, const FrameRequest& request, Frame& frame);

} // namespace duskline
