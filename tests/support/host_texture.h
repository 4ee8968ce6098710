#pragma once

#include "tests/support/studio.h"

namespace duskline::test {

/// As a game would upload it: top row first, and not premultiplied.
inline gl::Texture uploaded(const Studio& studio, const Image& image,
                            gl::Format format = gl::rgba8) {
    gl::Texture texture(studio.canvas.gl(), format);
    texture.allocate(image.width, image.height, image.rgba.data());
    return texture;
}

} // namespace duskline::test
