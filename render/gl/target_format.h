#pragma once

#include "render/gl/objects.h"

namespace duskline::gl {

/// Whether the bound framebuffer can hold values past 1.
bool drawsToFloats(const Api& gl);

/// The format of a texture that the bound draw framebuffer can be blitted into. A multisampled one
/// can be resolved only into its own format.
Format formatForCopyOfTarget(const Api& gl);

} // namespace duskline::gl
