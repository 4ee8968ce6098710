#pragma once

#include "frame/occluders/shadow_source.h"
#include "frame/state/sky_at.h"
#include "frame/things/figure.h"

// What one light or the sun does at one point, worked out on the CPU.
namespace duskline {

/// The colour that a light casts on a point of the picture with nothing in its way, intensity
/// included. `surface` is what stands there.
Color lightColorAt(const LightState& light, Vec2 point, const SurfacePoint& surface = {});

/// The occluder whose sharp shadow from the sun or the moon falls on a point.
std::optional<std::size_t> sunBlockerAt(const SunShadows& sun, const OccluderField& field,
                                        Vec2 point);

/// Casts rays from a point to a light's body.
class ShadowRays {
public:
    struct Stop {
        std::size_t instance = 0;
        double share = 0; ///< Of the light.
    };

    /// An occluder may be listed more than once. The list lasts until the next call.
    std::span<const Stop> cast(const OccluderField& field, const LightState& light, Vec2 point);
    /// The share of the light that gets past them.
    static double passingShare(std::span<const Stop> stops);

private:
    struct Obstacle {
        Edge edge;
        bool facesPoint = false;
        double limit = 1; ///< A low edge stops a ray only where that has come down to its height.
    };
    struct Hit {
        const Obstacle* obstacle = nullptr;
        double share = 0; ///< Of the ray.
    };

    [[nodiscard]] std::optional<Hit> nearestHit(Vec2 point, Vec2 target, bool facingOnly) const;

    ShadowSource source_;
    std::vector<Obstacle> obstacles_;
    std::vector<Stop> stops_;
};

} // namespace duskline
