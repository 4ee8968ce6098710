#include "scene/animated.h"

namespace duskline {

double blend(double from, double to, double t, Ease ease) {
    if (ease == Ease::Step)
        return from;
    return std::lerp(from, to, ease == Ease::Smooth ? t * t * (3 - 2 * t) : t);
}

Vec2 blend(Vec2 from, Vec2 to, double t, Ease ease) {
    return {blend(from.x, to.x, t, ease), blend(from.y, to.y, t, ease)};
}

Color blend(Color from, Color to, double t, Ease ease) {
    const auto channel = [&](float a, float b) {
        return float(blend(double(a), double(b), t, ease));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            channel(from.a, to.a)};
}

} // namespace duskline
