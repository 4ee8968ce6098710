#pragma once

#include "render/device.h"

#include <duskline/twist.h>

namespace duskline {

/// Draws a host's own texture, twisted, over all of the destination.
void drawHostVortex(Device& device, const HostTexture& texture, const Twist& twist,
                    const gl::Destination& destination, bool topRowFirst);

} // namespace duskline
