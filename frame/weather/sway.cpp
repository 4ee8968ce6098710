#include "frame/weather/sway.h"

namespace duskline {

double leanAt(const WeatherState& weather, double sway, Vec2 foot) {
    const double force =
        std::copysign(std::sqrt(std::min(std::abs(weather.wind) / 200, 1.0)), weather.wind);
    foot = foot + weather.origin;
    const double along = (foot.x + 0.4 * foot.y) / weather.scale;
    const double gust =
        smoothNoise(81, wrap((weather.drift - along) / 260 + weather.time / 5, 0x1p40));
    const double swing = direction(360 * wrap(0.45 * weather.time - along / 340, 1)).y;
    return furthestSway * sway * force * (0.15 + 0.45 * gust + (0.25 + 0.15 * gust) * swing);
}

} // namespace duskline
