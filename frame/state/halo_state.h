#pragma once

#include "base/geometry.h"

namespace duskline {

/// A lamp itself and the glowing air round it, where they are drawn.
struct HaloState {
    Vec2 centre;
    Vec2 halfLine; ///< To one end of a line light.
    double radius = 0;
    double sourceRadius = 0;
    double groundY = 0; ///< What stands further down the picture is in front of it.
    Color air;
    Color source;

    [[nodiscard]] Rect bounds() const {
        return Rect{centre, centre}
            .united(Rect().moved(centre + halfLine))
            .united(Rect().moved(centre - halfLine))
            .grown(std::max(radius, 2 * sourceRadius));
    }
};

} // namespace duskline
