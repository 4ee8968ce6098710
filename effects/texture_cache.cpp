#include "effects/texture_cache.h"

#include <duskline/error.h>

namespace duskline {

const gl::Texture& TextureCache::textureOf(const Picture& picture, bool mipmapped) {
    auto found = entries_.find(&picture);
    if (found == entries_.end()) {
        gl::Texture texture(gl_, gl::rgba8);
        try {
            texture.allocate(picture.pixels.width, picture.pixels.height,
                             picture.pixels.rgba.data());
        } catch (const Error& error) {
            throw Error(picture.file + ": " + error.what());
        }
        found =
            entries_.emplace(&picture, Entry{picture.weak_from_this(), std::move(texture)}).first;
    }
    Entry& entry = found->second;
    if (mipmapped && !entry.mipmapped) {
        entry.texture.generateMipmaps();
        entry.mipmapped = true;
    }
    return entry.texture;
}

void TextureCache::dropUnused() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.picture.expired(); });
}

} // namespace duskline
