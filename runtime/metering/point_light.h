#pragma once

#include "effects/shadows/shadow_source.h"
#include "effects/sky/sun_shadow_pass.h"
#include "effects/sky/zone_pass.h"

// What one light, the sun or one zone does at one point, worked out on the CPU.
namespace duskline {

/// The colour that a light casts on a point with nothing in its way, intensity included.
Color shineAt(const LightState& light, Vec2 point);
/// How far a zone's ambient takes the sky's place.
double zoneShareAt(const ZoneState& zone, Vec2 point);
/// The solid whose sharp shadow from the sun or the moon falls on a point.
std::optional<std::size_t> sunBlockerAt(const SunShadows& sun, const OccluderField& field,
                                        Vec2 point);

/// Casts rays from a point to a light's body.
class ShadowRays {
public:
    struct Stop {
        std::size_t solid = 0;
        double share = 0; ///< Of the light.
    };

    /// A solid may be listed more than once. The list lasts until the next call.
    std::span<const Stop> cast(const OccluderField& field, const LightState& light, Vec2 point);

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
