#pragma once

#include "frame/assets/assets.h"

// Which art is water, from one pixel of it that has been pointed at.
namespace duskline {

/// The mean colour of the pixels that are like the one at (u, v). Nothing if that is empty.
std::optional<Color> waterColorAt(const Picture& picture, Vec2 uv);

/// The tiles of a sheet in a grid that are mostly of that colour, and those beside them that have
/// some of it, as a shore does.
std::set<TileId> waterTilesOf(const TileGrid& grid, const std::string& sheet, const Assets& assets,
                              Color key);

} // namespace duskline
