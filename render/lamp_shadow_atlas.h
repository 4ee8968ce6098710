#pragma once

#include "render/gl/objects.h"

namespace duskline {

/// The shadow maps of a frame's lamps, in rows of slots. A slot is the four sides of a cube map in
/// a line. shaders/lamp_faces.glsl says what they hold.
struct LampShadowAtlas {
    struct Map {
        std::size_t contents = 0; ///< A hash.
        int slot = -1;
    };

    explicit LampShadowAtlas(const gl::Api& gl) : target(gl, gl::rgba8, true) {}

    gl::RenderTarget target;
    int faceSide = 0;
    int columns = 0;       ///< Of slots.
    std::vector<Map> maps; ///< By a light's `shadowMap`.
};

} // namespace duskline
