#pragma once

#include "image/normals.h"
#include "image/opacity_map.h"
#include "image/trace.h"

#include <duskline/values.h>

#include <memory>
#include <mutex>
#include <string>

namespace duskline {

/// An image ready for drawing. It never changes, so a texture made from it is good while it lives.
struct Picture : std::enable_shared_from_this<Picture> {
    Picture(Image straight, std::string source)
        : file(std::move(source)), opaque(straight.isOpaque()), pixels(std::move(straight)) {
        premultiply(pixels);
    }

    static std::shared_ptr<const Picture> fromPremultiplied(Image ready, std::string source) {
        auto picture = std::make_shared<Picture>(Image(), std::move(source));
        picture->opaque = ready.isOpaque();
        picture->pixels = std::move(ready);
        return picture;
    }

    [[nodiscard]] Vec2 size() const { return {double(pixels.width), double(pixels.height)}; }
    /// Made when it is first asked for.
    [[nodiscard]] const Picture* normalsFromArt() const {
        std::call_once(hasNormals_, [&] {
            normals_ = fromPremultiplied(duskline::normalsFromArt(pixels), file);
        });
        return normals_.get();
    }

    /// Round what is opaque, from (0, 0) to (1, 1). It is traced when it is first asked for.
    [[nodiscard]] const Rings& outline() const {
        std::call_once(hasOutline_, [&] { outline_ = solidOutlineOf(pixels); });
        return outline_;
    }

    /// Made when it is first asked for.
    [[nodiscard]] const OpacityMap& opacities() const {
        std::call_once(hasOpacities_, [&] { opacities_ = OpacityMap(pixels); });
        return opacities_;
    }

    std::string file;
    bool opaque;
    Image pixels; ///< Premultiplied.

private:
    mutable std::once_flag hasOutline_;
    mutable Rings outline_;
    mutable std::once_flag hasOpacities_;
    mutable OpacityMap opacities_;
    mutable std::once_flag hasNormals_;
    mutable std::shared_ptr<const Picture> normals_;
};

/// Null outside the picture, or with none.
inline const std::uint8_t* pixelOf(const Picture* picture, Vec2 uv) {
    if (picture == nullptr || !(uv.x >= 0 && uv.y >= 0 && uv.x < 1 && uv.y < 1))
        return nullptr;
    return picture->pixels.pixel(int(uv.x * picture->pixels.width),
                                 int(uv.y * picture->pixels.height));
}

/// The pictures that a sprite is drawn from. The maps may be null.
struct Surface {
    const Picture* image = nullptr;
    const Picture* normalMap = nullptr;
    const Picture* emissiveMap = nullptr;

    bool operator==(const Surface&) const = default;
};

} // namespace duskline
