#pragma once

#include "frame/state/sprite_state.h"
#include "frame/weather/weather_state.h"

namespace duskline {

/// The top of a sprite with a sway of 1 never moves further than this share of its height.
constexpr double furthestSway = 0.4;

/// How far to the right the wind has bent the top of something, as a share of its height. Gusts
/// roll across the level, so neighbours move nearly together.
double leanAt(const WeatherState& weather, double sway, Vec2 foot);

/// Calls visit(strip) for each strip of a sprite that is bent by a lean, on a parabola from its
/// lower edge. With `snaps`, a strip moves by whole pixels of the art.
template <class Visitor>
void forEachBentStrip(const SpriteState& sprite, double lean, bool snaps, Visitor visit) {
    const double rows = sprite.surface.image->size().y;
    const double reach = lean * length(sprite.frame.yAxis);
    const auto offsetAt = [&, isUpsideDown = sprite.frame.yAxis.y < 0](double v) {
        const double height = std::clamp(isUpsideDown ? v : 1 - v, 0.0, 1.0);
        return reach * height * height;
    };
    const auto emit = [&](double top, double bottom, double atTop, double atBottom) {
        SpriteState strip = sprite;
        strip.shown =
            sprite.shown.within({{sprite.shown.min.x, top}, {sprite.shown.max.x, bottom}});
        const double shear = (atBottom - atTop) / (bottom - top);
        strip.frame.yAxis.x += shear;
        strip.frame.origin.x += atTop - shear * top;
        if (!strip.shown.isEmpty())
            visit(strip);
    };
    constexpr int smoothStrips = 6;
    for (int i = 0; i < smoothStrips && !snaps; ++i) {
        const double top = double(i) / smoothStrips;
        const double bottom = double(i + 1) / smoothStrips;
        emit(top, bottom, offsetAt(top), offsetAt(bottom));
    }
    const auto stepAt = [&](int row) { return std::round(offsetAt((row + 0.5) / rows)); };
    for (int first = 0, row = 1; row <= rows && snaps; ++row) {
        if (row == rows || stepAt(row) != stepAt(first)) {
            emit(first / rows, row / rows, stepAt(first), stepAt(first));
            first = row;
        }
    }
}

} // namespace duskline
