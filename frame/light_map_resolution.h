#pragma once

#include "base/view.h"
#include "frame/occluders/occluder_field.h"
#include "frame/state/light_state.h"

#include <duskline/quality.h>

namespace duskline {

/// No map that is kept from frame to frame reaches more texels than this past its view.
constexpr int keptMargin = 18;

/// The most pixels that one texel of summed light stands for, each way.
constexpr int coarsestStep = 8;

/// Whether it casts any shadow of these occluders, which may be null.
bool meetsAnEdge(const LightState& light, const OccluderField* occluders);

/// The coarsest map of `view` that draws a gradient of this width, in scene units, as smoothly as
/// the quality asks for. For pixel art it has a texel for each of the art's pixels.
View lightMapViewFor(const View& view, double gradientWidth, Quality quality, bool pixelArt);

/// The width of the sharpest gradient that these lights make, which is 0 for a hard edge. At the
/// default quality the map is then so near the exact light that no change of its resolution shows.
/// `occluders` may be null.
double sharpestGradient(std::span<const LightState> lights, const OccluderField* occluders,
                        Combine combine, bool hasNormalMaps);

/// A few sharp lights need not make all the rest dear. Those whose gradients are wide are summed on
/// a coarser grid.
struct CoarseLights {
    double texel = 0; ///< In scene units. 0 where there is nothing to gain.
    double narrowest = 0;

    [[nodiscard]] bool takes(const LightState& light, const OccluderField* occluders,
                             Combine combine, bool hasNormalMaps) const {
        return sharpestGradient({&light, 1}, occluders, combine, hasNormalMaps) >= narrowest;
    }
    bool operator==(const CoarseLights&) const = default;
};

/// The cheapest way to split the lights of a map, for a view of that zoom.
CoarseLights coarseLightsFor(const View& map, double zoom, Quality quality,
                             std::span<const LightState> lights, const OccluderField* occluders,
                             Combine combine, bool hasNormalMaps);

/// Whether maps are laid on the art's pixels, which they cannot be once those are too small to see.
inline bool snapsToPixels(const View& view, bool pixelArt) {
    return pixelArt && view.zoom >= 1;
}

} // namespace duskline
