#pragma once

#include "base/polygon.h"

namespace duskline {

/// Covers outlines with triangles, and keeps its memory from one to the next.
class Triangulator {
public:
    /// Appends three points for each.
    void append(const Rings& rings, std::vector<Vec2>& triangles);

private:
    struct Side {
        Vec2 top;
        Vec2 bottom;
        double slope = (bottom.x - top.x) / (bottom.y - top.y);
        const Side* partner = nullptr; ///< To its right, across the inside.
        double pairedAt = 0;

        [[nodiscard]] Vec2 at(double y) const { return {top.x + slope * (y - top.y), y}; }
    };

    std::vector<Side> sides_;
    std::vector<double> levels_;
    std::vector<Side*> active_;
};

} // namespace duskline
