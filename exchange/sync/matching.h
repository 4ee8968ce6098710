#pragma once

#include "scene/model.h"

namespace duskline {

/// Gives each layer and object of a new import the id that it had in the last one, or else the next
/// after `lastId`. `live` has the grids that `last` lacks. With `isSameMap` off, a map's ids count
/// only where the names agree too.
void assignIds(Scene& fresh, const Scene& last, const Scene& live, bool isSameMap, Id& lastId);

} // namespace duskline
