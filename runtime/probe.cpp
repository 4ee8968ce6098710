#include "runtime/probe.h"

#include "effects/shadows/shadow_source.h"
#include "runtime/color_maths.h"

// This follows shaders/light.glsl, shadow.glsl and night.glsl, and a test holds it to their pixels.
namespace duskline {

namespace {

double smoothStep(double t) {
    return blend(0.0, 1.0, std::clamp(t, 0.0, 1.0), Ease::Smooth);
}

Color scaled(Color color, double share) {
    return {color.r * float(share), color.g * float(share), color.b * float(share)};
}

double falloffAt(const LightState& light, double range) {
    const double t = std::clamp((range - light.glare) / std::max(light.fade, 1e-6), 0.0, 1.0);
    if (light.falloff == Falloff::InverseSquare)
        return (1 - t * t * t * t) / ((1 + 3 * t) * (1 + 3 * t));
    return light.falloff == Falloff::Linear ? 1 - t : (1 - t * t) * (1 - t * t);
}

Color cookieAt(const LightState& light, Vec2 offset) {
    const Vec2 turned{dot(offset, light.axis), dot(offset, turnedRight(light.axis))};
    const Vec2 uv = turned / Vec2{light.radius(), light.glare + light.fade} / 2 + Vec2{0.5, 0.5};
    const Image& image = light.cookie->pixels;
    const std::uint8_t* texel =
        image.pixel(int(std::clamp(uv.x * image.width, 0.0, image.width - 1.0)),
                    int(std::clamp(uv.y * image.height, 0.0, image.height - 1.0)));
    return {float(texel[0]) / 255, float(texel[1]) / 255, float(texel[2]) / 255};
}

/// Casts rays from a point to a light's body.
class ShadowRays {
public:
    ShadowRays(const OccluderField& field, const LightState& light, Vec2 point)
        : field_(field), light_(light), source_(sourceOf(light, field)), point_(point) {}

    /// The share of the light that each solid stops.
    [[nodiscard]] std::map<std::size_t, double> stopped() const {
        // Of a line, the stretch within 45 degrees of the point does the lighting.
        const double along = dot(point_ - source_.centre, light_.axis);
        const double aside = std::abs(cross(point_ - source_.centre, light_.axis));
        const double from = std::clamp(along - aside, -source_.halfLength, source_.halfLength);
        const double to = std::clamp(along + aside, -source_.halfLength, source_.halfLength);
        const Vec2 middle = source_.centre + light_.axis * ((from + to) / 2);
        const Vec2 side = turnedRight(middle - point_) / std::max(length(middle - point_), 1e-4);
        const Vec2 span = side * source_.radius +
                          light_.axis * std::copysign((to - from) / 2, dot(light_.axis, side));

        constexpr int rays = 64;
        const auto discShare = [](double across) {
            return 0.5 + across * (0.625 - 0.125 * across * across);
        };
        std::map<std::size_t, double> shares;
        double passing = 1;
        for (int ray = 0; ray < rays; ++ray) {
            const double left = 2.0 * ray / rays - 1;
            if (const auto hit = nearestHit(middle + span * (left + 1.0 / rays), true)) {
                const double share = discShare(left + 2.0 / rays) - discShare(left);
                shares[hit->edge->solid] += share;
                passing -= share;
            }
        }
        if (const auto hit = nearestHit(middle, false); hit && !facesPoint(*hit->edge)) {
            const double depth = field_.solids()[hit->edge->solid].lightDepth;
            shares[hit->edge->solid] += passing * smoothStep(hit->distance / (depth + 1e-3));
        }
        return shares;
    }

private:
    struct Hit {
        const Edge* edge = nullptr;
        double distance = 0;
    };

    [[nodiscard]] bool facesPoint(const Edge& edge) const {
        return dot(point_ - edge.from, edge.outward()) > 0;
    }

    [[nodiscard]] std::optional<Hit> nearestHit(Vec2 target, bool facingOnly) const {
        std::optional<Hit> nearest;
        field_.forEachEdgeNear(Edge{point_, target}.bounds(), [&](std::size_t index) {
            const Edge& edge = field_.edges()[index];
            // A low edge stops a ray only where that has come down to its height.
            const double limit =
                std::min(field_.solids()[edge.solid].height / std::max(light_.height, 1e-6), 1.0);
            const std::optional<double> met = edge.crossing(point_, target - point_);
            if (!met || *met <= 0 || *met >= (facingOnly ? limit : 1) ||
                source_.isCarriedBy(edge.solid) || (facingOnly && !facesPoint(edge)))
                return;
            const double distance = *met * length(target - point_);
            if (!nearest || distance < nearest->distance)
                nearest = Hit{&edge, distance};
        });
        return nearest;
    }

    const OccluderField& field_;
    const LightState& light_;
    ShadowSource source_;
    Vec2 point_;
};

void addShadows(Probe::Beam& beam, const std::map<std::size_t, double>& stopped,
                const Frame& frame) {
    std::map<Id, double> byOwner;
    for (const auto& [solid, share] : stopped) {
        byOwner[frame.solidOwners[solid]] += share;
        beam.passing = std::max(beam.passing - share, 0.0);
    }
    for (const auto& [owner, share] : byOwner)
        if (share > 0.005)
            beam.blockers.push_back(owner);
    std::ranges::sort(beam.blockers, std::greater(), [&](Id id) { return byOwner.at(id); });
}

std::optional<Id> skyBlockerAt(const Frame& frame, const OccluderField& field, Vec2 point) {
    double standsOn = 0;
    field.forEachSolidNear({point, point}, [&](std::size_t solid) {
        if (field.isInside(point, solid))
            standsOn = std::max(standsOn, frame.sunShadows.heightOf(field.solids()[solid]));
    });
    for (const Edge& edge : field.edges()) {
        const double above = frame.sunShadows.heightOf(field.solids()[edge.solid]) - standsOn;
        if (const auto met = edge.crossing(point, frame.sunShadows.shadow * -1);
            met && *met > 0 && *met < above)
            return frame.solidOwners[edge.solid];
    }
    return std::nullopt;
}

void addSky(Probe& probe, const Scene& scene, double hour, const Frame& frame, Vec2 point) {
    probe.sky = scaled(scene.ambient.at(hour), 1 - scene.night.at(hour).a);
    if (frame.skyLight)
        probe.sky =
            multiplied(probe.sky, probe.skyBlocker ? frame.skyLight->shade : frame.skyLight->tint);
    for (std::size_t i = 0; i < frame.zones.size(); ++i) {
        const ZoneState& zone = frame.zones[i];
        const double away =
            contains(zone.area, point) ? 0 : distanceToOutline(zone.area, true, point);
        const auto share = zone.ambient.a * float(1 - smoothStep(away / (zone.feather + 1e-6)));
        if (share <= 0)
            continue;
        probe.zone = frame.zoneOwners[i];
        probe.sky = {std::lerp(probe.sky.r, zone.ambient.r, share),
                     std::lerp(probe.sky.g, zone.ambient.g, share),
                     std::lerp(probe.sky.b, zone.ambient.b, share)};
    }
}

} // namespace

Color shineAt(const LightState& light, Vec2 point) {
    const Vec2 half = light.axis * light.halfLength;
    const Vec2 away = point - nearestOnSegment(point, light.position - half, light.position + half);
    double share = falloffAt(light, length(away));
    if (light.isSpot()) {
        const double outer = direction(light.outerCone / 2).x;
        const double facing = dot(away, light.axis) / std::max(length(away), 1e-6);
        share *=
            smoothStep((facing - outer) / std::max(direction(light.innerCone / 2).x - outer, 1e-6));
    }
    const Color color = scaled(light.color, share);
    return light.cookie != nullptr ? multiplied(color, cookieAt(light, point - light.position))
                                   : color;
}

Probe probeAt(const Scene& scene, const Assets& assets, const FrameRequest& request,
              const Layer& layer, Vec2 point) {
    Probe probe;
    probe.isLit = layer.lit && !actsAsFilter(layer.blend);
    if (!probe.isLit)
        return probe;
    Frame frame;
    evaluateLighting(scene, assets, request, frame);
    OccluderField field;
    if (layer.receivesShadows)
        field.update(frame.solids);
    if (frame.skyLight)
        probe.skyBlocker = skyBlockerAt(frame, field, point);
    addSky(probe, scene, request.hour, frame, point);

    for (std::size_t i = 0; i < frame.lights.size(); ++i) {
        const LightState& light = frame.lights[i];
        Probe::Beam beam;
        beam.color = shineAt(light, point);
        if (beam.offered() < 0.5 / 255)
            continue;
        beam.light = frame.lightOwners[i];
        beam.from = light.position;
        beam.negative = light.negative;
        beam.isOnOtherChannel = (light.channels.bits & layer.channels.bits) == 0;
        if (light.shadows && !beam.isOnOtherChannel)
            addShadows(beam, ShadowRays(field, light, point).stopped(), frame);
        probe.beams.push_back(std::move(beam));
    }
    std::ranges::stable_sort(probe.beams, std::greater(), [](const Probe::Beam& beam) {
        return std::pair(beam.arriving(), beam.offered());
    });
    return probe;
}

} // namespace duskline
