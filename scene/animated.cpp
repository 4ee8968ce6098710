#include "scene/animated.h"

#include <optional>

namespace duskline {

namespace {

/// In degrees, from red through green. Nothing for a grey.
std::optional<double> hueOf(Color c) {
    const Vec2 chroma{double(2 * c.r - c.g - c.b), std::numbers::sqrt3 * double(c.g - c.b)};
    return length(chroma) < 0.02 ? std::nullopt : std::optional(wrap(angleOf(chroma), 360));
}

/// Whether two hues are far apart, on either side of green.
bool straddleGreen(Color a, Color b) {
    const std::optional<double> first = hueOf(a);
    const std::optional<double> second = hueOf(b);
    if (!first || !second)
        return false;
    const double gap = wrap(*second - *first + 180, 360) - 180;
    const double middle = wrap(*first + gap / 2, 360);
    return std::abs(gap) > 121 && middle > 50 && middle < 170;
}

} // namespace

double blend(double from, double to, double t, Ease ease) {
    if (ease == Ease::Step)
        return from;
    return std::lerp(from, to, ease == Ease::Smooth ? t * t * (3 - 2 * t) : t);
}

Vec2 blend(Vec2 from, Vec2 to, double t, Ease ease) {
    return {blend(from.x, to.x, t, ease), blend(from.y, to.y, t, ease)};
}

// A plain mix of two hues is darker and greyer than either. This puts the brightness and some of
// the colourfulness back. Shades of one hue have lost neither, so for them it is the plain mix.
Color blend(Color from, Color to, double t, Ease ease) {
    const auto share = float(blend(0.0, 1.0, t, ease));
    if (share == 0)
        return from;
    const float alpha = std::lerp(from.a, to.a, share);
    // A colour that is nearly transparent has little say.
    const float weight = alpha > 0 ? share * to.a / alpha : share;
    // Green is so light that such a mix would stand out as a third colour. Two lamps that are
    // cross-faded pass through near white instead, as a mix in linear light does.
    if (straddleGreen(from, to)) {
        const auto mixed = [&](float a, float b) {
            return std::sqrt(std::lerp(a * a, b * b, weight));
        };
        return {mixed(from.r, to.r), mixed(from.g, to.g), mixed(from.b, to.b), alpha};
    }
    const auto most = [](Color c) { return std::max({c.r, c.g, c.b}); };
    const auto spread = [&](Color c) { return most(c) - std::min({c.r, c.g, c.b}); };
    const Color plain{std::lerp(from.r, to.r, weight), std::lerp(from.g, to.g, weight),
                      std::lerp(from.b, to.b, weight), alpha};
    if (most(plain) <= 0)
        return plain;

    const float brightness = std::lerp(most(from), most(to), weight);
    const float gain = brightness / most(plain);
    const float wanted = std::lerp(spread(from), spread(to), weight);
    const float vividness = std::clamp(wanted / std::max(spread(plain) * gain, 1e-6F), 1.0F, 2.0F);
    const auto restored = [&](float Color::*channel) {
        return std::clamp(brightness - (brightness - plain.*channel * gain) * vividness, 0.0F,
                          std::max(from.*channel, to.*channel));
    };
    return {restored(&Color::r), restored(&Color::g), restored(&Color::b), alpha};
}

} // namespace duskline
