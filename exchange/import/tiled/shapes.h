#pragma once

#include "exchange/import/tiled/projection.h"
#include "scene/model.h"

namespace duskline::tiled {

/// An object, which takes what it does not say from its template.
struct Instance {
    Element own;
    std::optional<Element> base{};

    [[nodiscard]] const Element& holderOf(std::string_view key) const {
        return base && !own.has(key) ? *base : own;
    }
    [[nodiscard]] Vec2 size() const {
        return {holderOf("width").number("width", anyPlace),
                holderOf("height").number("height", anyPlace)};
    }
    [[nodiscard]] double rotation() const {
        return holderOf("rotation").number("rotation", {-1e6, 1e6});
    }
};

/// The place and the shape of an object that is not a tile.
Marker markerOf(const Instance& object, const Projection& projection);

} // namespace duskline::tiled
