#pragma once

#include "base/view.h"

namespace duskline {

/// The upright view round a target of so many pixels, which `turn` takes to the scene. Its size is
/// a multiple of `granule`, so that a camera which keeps turning seldom changes it.
inline View viewRound(const Affine& turn, Vec2 pixels, double zoom, int granule) {
    const Rect area = turn.boundsOf({{}, pixels});
    const Vec2 size = area.size() * zoom;
    const bool isStretched = std::abs(turn.area() * zoom * zoom - 1) > 1e-9;
    if ((turn.xAxis.x == 0 || turn.xAxis.y == 0) && !isStretched) // Its pixels are the target's.
        return {area.min, zoom, int(std::lround(size.x)), int(std::lround(size.y))};
    // On the art's own pixels, so that the art is filtered only once, as it is turned.
    const auto count = [&](double across) {
        return int(std::ceil((across + 3) / granule)) * granule;
    };
    return {Vec2{std::floor(area.min.x * zoom - 1), std::floor(area.min.y * zoom - 1)} / zoom, zoom,
            count(size.x), count(size.y)};
}

} // namespace duskline
