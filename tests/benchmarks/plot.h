#pragma once

#include "base/geometry.h"

#include <string>
#include <vector>

namespace duskline::test {

struct Series {
    std::string label;
    std::string color;
    std::vector<Vec2> points; ///< Lights, and milliseconds.
    bool dashed = false;
};

/// As SVG, with both axes logarithmic.
std::string plotOf(const std::vector<Series>& all);

} // namespace duskline::test
