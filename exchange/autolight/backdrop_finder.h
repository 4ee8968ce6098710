#pragma once

#include "scene/model.h"

namespace duskline {

/// How many of the rearmost layers lie behind the level: a painted sky, far hills, or what has
/// parallax.
std::size_t backdropCountOf(const Scene& scene);

/// Whether any layer of tiles is a painted sky or a range of hills.
bool hasHorizon(const Scene& scene);

/// Makes backdrops of so many. Those with no parallax get distances, by their order.
void makeBackdrops(Scene& scene, std::size_t count);

} // namespace duskline
