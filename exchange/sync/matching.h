#pragma once

#include "scene/model.h"

#include <unordered_set>

namespace duskline {

/// Gives each layer and object of a new import the id that it had in the last one, or else the next
/// after `lastId`. `live` has the grids that `last` lacks. With `isSameMap` off, a map's ids count
/// only where the names agree too. So do they for what has `departed`, since another branch may
/// have given its id to something else.
void assignIds(Scene& fresh, const Scene& last, const Scene& live,
               const std::unordered_set<Id>& departed, bool isSameMap, Id& lastId);

} // namespace duskline
