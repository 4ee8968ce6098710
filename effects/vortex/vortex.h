#pragma once

#include "gl/objects.h"
#include "scene/model.h"

#include <optional>

namespace duskline {

/// The numbers that shaders/vortex.glsl reads, for a sprite placed by `frame`. Empty when the
/// vortex changes nothing.
std::optional<std::array<gl::Vec4, 2>> vortexData(const Vortex& vortex, const Affine& frame,
                                                  double hour, double time);

} // namespace duskline
