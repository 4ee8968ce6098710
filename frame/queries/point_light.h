#pragma once

#include "frame/occluders/shadow_source.h"
#include "frame/state/sky_at.h"
#include "frame/things/figure.h"

// What one light does at one point, worked out on the CPU.
namespace duskline {

/// The colour that a light casts on a point of the picture with nothing in its way, intensity
/// included. `surface` is what stands there.
Color lightColorAt(const LightState& light, Vec2 point, const SurfacePoint& surface = {});

/// Casts rays from a point to a light's body.
class ShadowRays {
public:
    struct Stop {
        std::size_t instance = 0;
        double share = 0; ///< Of the light.
    };

    /// An occluder may be listed more than once. The list lasts until the next call.
    std::span<const Stop> cast(const OccluderField& field, const LightState& light,
                               const ShadowSource& source, Vec2 point);
    /// The share of the light that gets past them.
    static double passingShare(std::span<const Stop> stops);

private:
    std::vector<Stop> stops_;
};

} // namespace duskline
