#pragma once

#include "scene/model.h"

#include <map>

// Changing single cells of a grid, which knows no more of its map than a cell's outline.
namespace duskline {

/// A cell, by its anchor's y and then its x.
using CellKey = std::pair<std::int32_t, std::int32_t>;
/// A sheet's name and one of its tiles. Nothing for an empty cell.
using CellContent = std::optional<std::pair<std::string, TileId>>;
using TileEdits = std::map<CellKey, CellContent>;

/// The cell that holds a point of the grid, with a tile in it or not. Nothing if the grid has no
/// cells.
std::optional<CellKey> cellAt(const TileGrid& grid, Vec2 point);
/// The frontmost.
CellContent contentOf(const TileGrid& grid, CellKey cell);

/// The scene must have each tile. Its other grids show how their sheets are placed in a cell.
Shared<TileGrid> withEdits(const Shared<TileGrid>& grid, const TileEdits& edits,
                           const Scene& scene);

} // namespace duskline
