#pragma once

#include "image/picture.h"
#include "render/gl/objects.h"

#include <unordered_map>

namespace duskline {

/// The texture of each picture that has been drawn, kept for as long as the picture lives.
class TextureCache {
public:
    explicit TextureCache(const gl::Api& gl) : gl_(gl) {}

    /// A picture that is too large for the GPU is shrunk to fit. May upload, which rebinds texture
    /// unit 0.
    const gl::Texture& textureOf(const Picture& picture, bool mipmapped);
    /// Call at the start of each frame: a new picture may have a dead one's address. True if
    /// any has gone.
    bool dropUnused();

private:
    struct Entry {
        std::weak_ptr<const Picture> picture;
        gl::Texture texture;
        bool mipmapped = false;
    };

    const gl::Api& gl_;
    std::unordered_map<const Picture*, Entry> entries_;
};

} // namespace duskline
