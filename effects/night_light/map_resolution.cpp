#include "effects/night_light/map_resolution.h"

#include <limits>

namespace duskline {

namespace {

struct Resolution {
    int finest;   ///< Pixels per texel.
    int coarsest; ///< Pixels per texel.
    double texelsPerGradient;
};

constexpr Resolution low{2, 8, 6};
constexpr Resolution medium{1, 4, 12};
constexpr Resolution high{1, 1, 0};

/// Whether a light's shadows are soft enough for a coarse map. Nothing if it has none.
std::optional<bool> castsSoftly(const OccluderField& occluders, const LightState& light,
                                double zoom) {
    std::optional<bool> soft;
    occluders.forEachSolidNear(
        Rect{light.position, light.position}.grown(light.radius()), [&](std::size_t solid) {
            // A texel that is lit inside a thin wall would spill out behind it.
            const bool leaks = occluders.traits(solid).wallThickness * zoom < 3 &&
                               occluders.solids()[solid].height >= light.height;
            soft = soft.value_or(light.sourceRadius * zoom >= 2) && !leaks;
        });
    return soft;
}

} // namespace

View mapViewFor(const View& view, double gradientWidth, Quality quality, bool pixelArt) {
    if (snapsToPixels(view, pixelArt))
        return view.regridded(1, 0);
    const Resolution resolution = quality == Quality::Low      ? low
                                  : quality == Quality::Medium ? medium
                                                               : high;
    int step = resolution.coarsest;
    while (step > resolution.finest &&
           gradientWidth * view.zoom < step * resolution.texelsPerGradient)
        step /= 2;
    // A border of one texel gives the frame's outer pixels neighbours to blend with.
    return step == 1 ? view : view.regridded(step / view.zoom, step / view.zoom);
}

double sharpestGradient(std::span<const LightState> lights, const OccluderField* occluders,
                        double zoom) {
    // A shadow is sharp where it starts, however soft it grows. This is a texel of two pixels.
    const double softShadow = 2 * medium.texelsPerGradient / zoom + 1e-9;
    double sharpest = std::numeric_limits<double>::infinity();
    for (const LightState& light : lights) {
        // A strong light clears the night in a fraction of its fade.
        double width = light.fade / std::sqrt(std::max(double(light.strength()), 1.0));
        if (light.falloff == Falloff::InverseSquare)
            width /= 3;
        if (light.isSpot())
            width = std::min(
                {width, softShadow, light.radius() * toRadians(light.outerCone - light.innerCone)});
        if (light.cookie != nullptr)
            width = std::min(width, light.radius() / 4);
        if (const auto soft = light.shadows && occluders != nullptr && sharpest > 0
                                  ? castsSoftly(*occluders, light, zoom)
                                  : std::nullopt)
            width = std::min(width, *soft ? softShadow : 0);
        sharpest = std::min(sharpest, width);
    }
    return sharpest;
}

} // namespace duskline
