#pragma once

#include "render/gl/objects.h"

namespace duskline::gl {

/// The format of a texture that the bound draw framebuffer can be blitted into. A multisampled one
/// can be resolved only into its own format.
Format formatForCopyOfTarget(const Api& gl);

} // namespace duskline::gl
