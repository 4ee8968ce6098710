#include "effects/night_light/map_resolution.h"

namespace duskline {

namespace {

struct Resolution {
    int finest;   ///< Pixels per texel.
    int coarsest; ///< Pixels per texel.
    double texelsPerFade;
};

constexpr Resolution resolutionFor(Quality quality) {
    if (quality == Quality::Low)
        return {2, 8, 6};
    return quality == Quality::Medium ? Resolution{1, 4, 12} : Resolution{1, 1, 0};
}

} // namespace

View lightMapView(const View& view, std::span<const LightState> lights, Quality quality) {
    const Resolution resolution = resolutionFor(quality);
    int step = resolution.coarsest;
    for (const LightState& light : lights) {
        // A strong light clears the night in a fraction of its fade.
        const float strength = std::max({light.color.r, light.color.g, light.color.b, 1.0F});
        const double fadePixels = light.fade * view.zoom / std::sqrt(double(strength));
        while (step > resolution.finest && fadePixels < step * resolution.texelsPerFade)
            step /= 2;
    }
    if (step == 1)
        return view;
    // A border of one texel gives the frame's outer pixels neighbours to blend with.
    const auto texels = [&](int pixels) { return (pixels + step - 1) / step + 2; };
    return {view.toScene(Vec2{-1, -1} * step), view.zoom / step, texels(view.width),
            texels(view.height)};
}

} // namespace duskline
