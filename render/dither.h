#pragma once

#include "base/view.h"

namespace duskline {

/// Fixes the noise of shaders/common.glsl to the scene, so that the parts of a picture agree.
inline double ditherStartOf(const View& view) {
    return wrap(dot(view.origin * view.zoom, {0.7548776662, 0.5698402910}), 1);
}

} // namespace duskline
