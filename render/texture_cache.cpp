#include "render/texture_cache.h"

#include "image/resample.h"

namespace duskline {

const gl::Texture& TextureCache::textureOf(const Picture& picture, bool mipmapped) {
    auto found = entries_.find(&picture);
    if (found == entries_.end()) {
        gl::Texture texture(gl_, gl::rgba8);
        const Image& whole = picture.pixels;
        const int width = std::min(whole.width, gl_.maxTextureSize);
        const int height = std::min(whole.height, gl_.maxTextureSize);
        const bool fits = width == whole.width && height == whole.height;
        texture.allocate(width, height,
                         fits ? whole.rgba.data() : shrunk(whole, width, height).rgba.data());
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

bool TextureCache::dropUnused() {
    return std::erase_if(entries_,
                         [](const auto& entry) { return entry.second.picture.expired(); }) > 0;
}

} // namespace duskline
