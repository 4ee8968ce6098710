#pragma once

#include "base/polygon.h"

namespace duskline {

/// The area that any of `pieces` covers, as separate islands: each is an outline, then its holes.
/// Points are rounded to a sixteenth, which closes hairline gaps.
std::vector<Rings> unionOf(const Rings& pieces);

} // namespace duskline
