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

// A plain mix of two hues is darker and greyer than either. This puts the brightness and some of
// the colourfulness back. Shades of one hue have lost neither, so for them it is the plain mix.
Color blend(Color from, Color to, double t, Ease ease) {
    const auto share = float(blend(0.0, 1.0, t, ease));
    if (share == 0)
        return from;
    const float alpha = std::lerp(from.a, to.a, share);
    // A colour that is nearly transparent has little say.
    const float weight = alpha > 0 ? share * to.a / alpha : share;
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
    const auto restored = [&](float channel) {
        return std::clamp(brightness - (brightness - channel * gain) * vividness, 0.0F, 1.0F);
    };
    return {restored(plain.r), restored(plain.g), restored(plain.b), alpha};
}

} // namespace duskline
