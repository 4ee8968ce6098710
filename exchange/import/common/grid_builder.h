#pragma once

#include "base/shared.h"
#include "scene/tile_grid.h"

namespace duskline {

/// Gathers a layer's tiles into a TileGrid.
class GridBuilder {
public:
    explicit GridBuilder(Ring cell);

    /// Returns its index. `tileSize` is that of the tile in its sheet.
    std::uint32_t addStamp(Stamp stamp, Vec2 tileSize);
    /// False for a place past the limit of coordinates.
    bool addTile(Vec2 anchor, std::uint32_t stamp);

    /// Drops the tiles outside an area, and cuts those that reach out of it.
    void clipTo(const Rect& area);
    /// Orders the tiles by row and then by column. A negative part of `direction` turns that round.
    /// `alongRow` is the way in which a row runs on the screen.
    void sort(Vec2 direction, Vec2 alongRow);
    /// `areCellsApart` promises one tile to a cell, and cells that do not overlap.
    Shared<TileGrid> build(bool areCellsApart);

private:
    TileGrid::Layout layout_;
    std::vector<Stamp> stamps_;
    std::vector<Rect> boxes_; ///< Of the stamps.
    std::vector<PlacedTile> tiles_;
};

/// Without the dust that sines and quotients leave in a file.
double tidy(double number);
Vec2 tidy(Vec2 point);

} // namespace duskline
