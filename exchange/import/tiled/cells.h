#pragma once

#include "exchange/import/tiled/element.h"

namespace duskline::tiled {

/// The GIDs in `holder`, which is a tile layer or one of its chunks, row by row. It throws an Error
/// unless there are just `count` of them.
std::vector<std::uint32_t> readCells(const Element& layer, const Element& holder,
                                     std::size_t count);

} // namespace duskline::tiled
