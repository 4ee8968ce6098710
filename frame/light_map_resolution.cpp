#include "frame/light_map_resolution.h"

#include <limits>

namespace duskline {

namespace {

struct Resolution {
    int finest;   ///< Pixels per texel.
    int coarsest; ///< Pixels per texel.
    double texelsPerGradient;
};

Resolution resolutionOf(Quality quality) {
    return quality == Quality::Low      ? Resolution{2, 8, 6}
           : quality == Quality::Medium ? Resolution{1, 8, 12}
                                        : Resolution{1, 1, 0};
}

constexpr std::array coarseSteps{2, 4, 5, coarsestStep};

bool hasHardEdges(const LightState& light, const OccluderField* occluders) {
    // A cone is sharp at its tip, and a shadow where it starts, however soft they grow.
    return meetsAnEdge(light, occluders) || light.isSpot() || light.cookie != nullptr ||
           !light.outline.sides.empty();
}

// Bilinear filtering errs by a curve's second derivative, but at a kink by its slope, which is far
// worse. The factors hold either error to about 4 levels of 255.
double gradientWidthOf(const LightState& light, Combine combine) {
    const double strength = std::max(double(light.strength()), 1.0);
    if (light.falloff == Falloff::Smooth && combine == Combine::Soft)
        return light.fade / std::sqrt(strength);
    const double steepness = light.falloff == Falloff::InverseSquare ? 6
                             : light.falloff == Falloff::Smooth      ? 1.54
                                                                     : 1;
    return light.fade / (4 * steepness * strength);
}

} // namespace

bool meetsAnEdge(const LightState& light, const OccluderField* occluders) {
    bool meets = false;
    if (light.shadows && occluders != nullptr)
        occluders->forEachEdgeNear(
            Rect{light.position, light.position}.grown(light.radius()), [&](std::size_t edge) {
                meets =
                    meets || occluders->edges()[edge].distanceTo(light.position) <= light.radius();
            });
    return meets;
}

View lightMapViewFor(const View& view, double gradientWidth, Quality quality, bool pixelArt) {
    if (snapsToPixels(view, pixelArt))
        return view.regridded(1, 0);
    const Resolution resolution = resolutionOf(quality);
    int step = resolution.finest;
    for (const int coarser : coarseSteps)
        if (coarser <= resolution.coarsest &&
            gradientWidth * view.zoom >= coarser * resolution.texelsPerGradient)
            step = coarser;
    // A border of one texel gives the frame's outer pixels neighbours to blend with.
    return step == 1 ? view : view.regridded(step / view.zoom, step / view.zoom);
}

double sharpestGradient(std::span<const LightState> lights, const OccluderField* occluders,
                        Combine combine, bool hasNormalMaps) {
    double sharpest = std::numeric_limits<double>::infinity();
    for (const LightState& light : lights) {
        if (hasHardEdges(light, occluders))
            return 0;
        sharpest = std::min(sharpest, gradientWidthOf(light, combine));
        if (hasNormalMaps) // The way to a low lamp swings fast beneath it.
            sharpest = std::min(sharpest, 3 * light.height);
    }
    return sharpest;
}

CoarseLights coarseLightsFor(const View& map, double zoom, Quality quality,
                             std::span<const LightState> lights, const OccluderField* occluders,
                             Combine combine, bool hasNormalMaps) {
    const Resolution resolution = resolutionOf(quality);
    std::array<CoarseLights, coarseSteps.size()> choices;
    std::array<double, coarseSteps.size()> savings{};
    for (std::size_t i = 0; i < choices.size(); ++i)
        choices[i] = {coarseSteps[i] / zoom, coarseSteps[i] * resolution.texelsPerGradient / zoom};
    for (const LightState& light : lights) {
        const double width = sharpestGradient({&light, 1}, occluders, combine, hasNormalMaps);
        const Rect lit = light.bounds().within(map.bounds());
        for (std::size_t i = 0; i < choices.size(); ++i)
            if (width >= choices[i].narrowest)
                savings[i] += lit.area() * (1 - 1 / std::pow(choices[i].texel * map.zoom, 2));
    }
    // Enlarging the sums costs about as much as one light over all of the map.
    const auto best = std::size_t(std::ranges::max_element(savings) - savings.begin());
    return resolution.coarsest > 1 && savings[best] > map.bounds().area() ? choices[best]
                                                                          : CoarseLights();
}

} // namespace duskline
