#include "effects/vortex/vortex.h"

#include "scene/sprite_frame.h"

namespace duskline {

namespace {

/// Two angles, and how far the picture has faded from the first to the second.
struct Twist {
    double first = 0;
    double second = 0;
    double mix = 0;
};

Twist twistAt(Motion motion, double angle, double travelled) {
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

std::optional<std::array<gl::Vec4, 2>> vortexData(const Vortex& vortex, const Affine& frame,
                                                  double hour, double time) {
    constexpr double smallestRadius = 1e-9;
    const double radius = vortex.radius.at(hour);
    if (radius < smallestRadius)
        return std::nullopt;
    const Twist twist = twistAt(vortex.motion, vortex.angle.at(hour), vortex.speed.at(hour) * time);
    const Vec2 centre = vortex.centre.at(hour);
    const Vec2 aspect = vortexAspect(vortex, frame);
    constexpr double turnsPerDegree = 0.5 / 360; // The centre turns by half the angle.
    return std::array{gl::vec4(centre.x, centre.y, aspect.x, aspect.y),
                      gl::vec4(twist.first * turnsPerDegree, twist.second * turnsPerDegree,
                               twist.mix, 1 / radius)};
}

} // namespace duskline
