#pragma once

#include "image/image.h"

#include <duskline/values.h>

#include <memory>
#include <string>

namespace duskline {

/// An image ready for drawing. It never changes, so a texture made from it is good while it lives.
struct Picture : std::enable_shared_from_this<Picture> {
    Picture(Image straight, std::string source)
        : file(std::move(source)), opaque(straight.isOpaque()), pixels(std::move(straight)) {
        premultiply(pixels);
    }

    [[nodiscard]] Vec2 size() const { return {double(pixels.width), double(pixels.height)}; }

    std::string file;
    bool opaque;
    Image pixels; ///< Premultiplied.
};

/// The pictures that a sprite is drawn from. The maps may be null.
struct Surface {
    const Picture* image = nullptr;
    const Picture* normalMap = nullptr;
    const Picture* glowMap = nullptr;

    bool operator==(const Surface&) const = default;
};

} // namespace duskline
