#pragma once

#include "exchange/import/tiled/library.h"

namespace duskline::tiled {

/// What the layers of one map share.
struct MapContext {
    Projection projection;
    const PropertyReader& properties;
    Library& library;
    TilesetList tilesets;
};

/// A sprite for a tile object, and a marker for any other. `offset` is its layer's.
Object readObject(const Element& at, Vec2 offset, const MapContext& map);

/// From a tile's pixels to the box of `size` that it is drawn in, with its tileset's offset.
Affine placementIn(Vec2 size, const Tileset& tileset, TileId tile, const Turn& turn);

} // namespace duskline::tiled
