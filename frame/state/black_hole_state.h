#pragma once

#include "frame/state/twist.h"

namespace duskline {

/// A black hole at one moment, in scene units.
struct BlackHoleState {
    Vec2 centre;
    double radius = 0;
    double core = 0;
    double pull = 0;
    Color rim;
    TwistData twist{};

    [[nodiscard]] Rect bounds() const { return Rect{centre, centre}.grown(radius); }
};

/// Nothing while it is off.
std::optional<BlackHoleState> evaluate(const BlackHole& hole, const Instant& now, Vec2 shift);

} // namespace duskline
