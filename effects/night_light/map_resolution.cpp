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
constexpr Resolution medium{1, 8, 12};
constexpr Resolution high{1, 1, 0};

/// The most pixels that a texel may span under a light's shadows. Nothing if it has none.
std::optional<double> texelForShadows(const OccluderField& occluders, const LightState& light,
                                      double zoom, bool crowded) {
    std::optional<double> texel;
    occluders.forEachSolidNear(
        Rect{light.position, light.position}.grown(light.radius()), [&](std::size_t solid) {
            // A shadow is sharp where it starts, however soft it grows.
            texel = texel.value_or(light.sourceRadius * zoom < 2 ? 1 : crowded ? 5 : 2);
            // A texel that is lit inside a thin wall would spill out behind it.
            if (occluders.solids()[solid].height >= light.height)
                texel = std::min(*texel, occluders.traits(solid).wallThickness * zoom / 1.5);
        });
    return texel;
}

/// Where shadows of many lights lie over each other, each is too faint for its edge to need a fine
/// map.
bool isCrowded(std::span<const LightState> lights, const View& view) {
    constexpr std::size_t many = 64;
    constexpr double layers = 2;
    std::size_t count = 0;
    double covered = 0;
    for (const LightState& light : lights) {
        const Rect seen =
            Rect{light.position, light.position}.grown(light.radius()).within(view.bounds());
        if (light.shadows && !seen.isEmpty()) {
            ++count;
            covered += seen.size().x * seen.size().y;
        }
    }
    return count >= many && covered >= layers * view.bounds().size().x * view.bounds().size().y;
}

} // namespace

View mapViewFor(const View& view, double gradientWidth, Quality quality, bool pixelArt) {
    if (snapsToPixels(view, pixelArt))
        return view.regridded(1, 0);
    const Resolution resolution = quality == Quality::Low      ? low
                                  : quality == Quality::Medium ? medium
                                                               : high;
    int step = resolution.finest;
    for (const int coarser : {2, 4, 5, 8})
        if (coarser <= resolution.coarsest &&
            gradientWidth * view.zoom >= coarser * resolution.texelsPerGradient)
            step = coarser;
    // A border of one texel gives the frame's outer pixels neighbours to blend with.
    return step == 1 ? view : view.regridded(step / view.zoom, step / view.zoom);
}

double sharpestGradient(std::span<const LightState> lights, const OccluderField* occluders,
                        const View& view) {
    const double zoom = view.zoom;
    const bool crowded = isCrowded(lights, view);
    const auto widthFor = [&](double texel) {
        return texel * medium.texelsPerGradient / zoom + 1e-9;
    };
    double sharpest = std::numeric_limits<double>::infinity();
    for (const LightState& light : lights) {
        // A strong light clears the night in a fraction of its fade.
        double width = light.fade / std::sqrt(std::max(double(light.strength()), 1.0));
        if (light.falloff == Falloff::InverseSquare)
            width /= 3;
        if (light.isSpot())
            width = std::min({width, widthFor(2),
                              light.radius() * toRadians(light.outerCone - light.innerCone)});
        if (light.cookie != nullptr)
            width = std::min(width, light.radius() / 4);
        if (light.shadows && occluders != nullptr)
            if (const std::optional<double> texel =
                    texelForShadows(*occluders, light, zoom, crowded))
                width = std::min(width, widthFor(*texel));
        sharpest = std::min(sharpest, width);
    }
    return sharpest;
}

} // namespace duskline
