#pragma once

#include "exchange/sync/version.h"

namespace duskline {

/// How far a map's tiles and objects have moved as a whole, as they do when it is resized upward or
/// leftward. No map file says so: it is the step that brings the most of the last import onto the
/// new one, and `usual` where they leave that open.
///
/// `live` has the grids that `last` lacks, and `fresh` has been given its ids.
Vec2 contentShift(const Version& last, const Version& live, const Scene& fresh, Vec2 usual);

} // namespace duskline
