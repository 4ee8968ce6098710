#pragma once

#include "render/scene_texture.h"

namespace duskline {

/// Fixes the noise of shaders/common.glsl to the scene, so that the parts of a picture agree.
inline double ditherStartOf(const View& view) {
    return wrap(dot(nearestPixel(view.origin * view.zoom), Vec2{49471, 37345} / 65536), 1);
}

} // namespace duskline
