#include "frame/state/black_hole_state.h"

namespace duskline {

std::optional<BlackHoleState> evaluate(const BlackHole& hole, const Instant& now, Vec2 shift) {
    const Vec2 centre = hole.position.at(now.hour) + shift;
    const double level = now.levelOf(hole, hole.id, centre);
    const double radius = std::max(hole.radius.at(now.hour), hole.core.at(now.hour));
    const auto twist =
        twistData(hole, {.centre = {0.5, 0.5}, .radius = 0.5}, now.hour,
                  now.phaseOf({hole.id, RateId::motion}, hole.speed.at(now.hour)), level);
    if (!twist || radius <= 0)
        return std::nullopt;
    return BlackHoleState{centre,
                          radius,
                          hole.core.at(now.hour) * level,
                          hole.pull.at(now.hour) * level,
                          hole.rim.at(now.hour),
                          *twist};
}

} // namespace duskline
