#pragma once

#include "scene/tables.h"

namespace duskline {

/// Whether a row of the scene's table is part of a day, and so can be shared.
bool isOfDay(const Property& row);
/// Null if it follows none, or that is missing.
const Scene* sharedDayOf(const Scene& scene);

/// With no project, that is all its presets and states.
OwnParts ownPartsOf(const Scene& scene);
/// Those of `parts` that are not among `others`.
OwnParts operator-(OwnParts parts, const OwnParts& others);

} // namespace duskline
