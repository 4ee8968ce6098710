#pragma once

#include "frame/things/figure.h"

namespace duskline {

/// Whether a silhouette is that of something thin, round or a block.
ThingShape guessShape(const Silhouette& shape, const Figure::Setting& setting);

} // namespace duskline
