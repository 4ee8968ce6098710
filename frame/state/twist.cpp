#include "frame/state/twist.h"

namespace duskline {

namespace {

/// Two angles, and how far the picture has faded from the first to the second.
struct Winding {
    double first = 0;
    double second = 0;
    double mix = 0;
};

Winding twistAt(Motion motion, double angle, double travelled) {
    if (motion == Motion::Wind)
        return {angle + travelled};
    if (motion == Motion::Swing)
        return {angle * std::cos(toRadians(wrap(travelled, 360)))};
    // Two copies wind on half a cycle apart, and each jumps back while it is faded out.
    constexpr double cycle = 180;
    const double drift = wrap(travelled + cycle / 2, cycle) - cycle / 2;
    return {angle + drift, angle + drift - std::copysign(cycle / 2, drift),
            std::abs(drift) / (cycle / 2)};
}

} // namespace

std::optional<TwistData> twistData(const Swirl& swirl, const TwistShape& shape, double hour,
                                   double travelled, double level) {
    constexpr double smallestRadius = 1e-9;
    if (shape.radius < smallestRadius || level <= 0)
        return std::nullopt;
    const Winding twist = twistAt(swirl.motion, swirl.angle.at(hour), travelled);
    const double turnsPerDegree = level * 0.5 / 360; // The centre turns by half the angle.
    return TwistData{{{float(shape.centre.x), float(shape.centre.y), float(shape.aspect.x),
                       float(shape.aspect.y)},
                      {float(twist.first * turnsPerDegree), float(twist.second * turnsPerDegree),
                       float(twist.mix), float(1 / shape.radius)}}};
}

} // namespace duskline
