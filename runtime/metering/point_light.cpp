#include "runtime/metering/point_light.h"

#include "runtime/color_maths.h"

// This follows shaders/light.glsl, shadow.glsl and zone.frag, and tests hold it to their pixels.
namespace duskline {

namespace {

double smoothStep(double t) {
    return blend(0.0, 1.0, std::clamp(t, 0.0, 1.0), Ease::Smooth);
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

/// The share of a disc's area to the left of `across`, which is -1 and 1 at its sides.
double discShare(double across) {
    return 0.5 + across * (0.625 - 0.125 * across * across);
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

double zoneShareAt(const ZoneState& zone, Vec2 point) {
    const double away =
        contains(*zone.area, point) ? 0 : distanceToOutline(*zone.area, true, point);
    return double(zone.ambient.a) * (1 - smoothStep(away / (zone.feather + 1e-6)));
}

std::optional<std::size_t> sunBlockerAt(const SunShadows& sun, const OccluderField& field,
                                        Vec2 point) {
    const auto heightOf = [&](std::size_t solid) {
        return sun.heightOf(field.solids()[solid].height);
    };
    std::optional<std::size_t> roof;
    field.forEachSolidNear({point, point}, [&](std::size_t solid) {
        if ((!roof || heightOf(solid) > heightOf(*roof)) && field.isInside(point, solid))
            roof = solid;
    });
    if (roof && field.solids()[*roof].lightDepth <= 0)
        return roof;
    std::optional<std::size_t> blocker;
    field.forEachEdgeNear(
        sun.sunwardOf({point, point}, field.tallest(sun.wallHeight)), [&](std::size_t index) {
            const Edge& edge = field.edges()[index];
            if (const auto met = edge.crossing(point, sun.shadow * -1);
                met && *met > 0 && *met < heightOf(edge.solid) - (roof ? heightOf(*roof) : 0))
                blocker = edge.solid;
        });
    return blocker;
}

std::optional<ShadowRays::Hit> ShadowRays::nearestHit(Vec2 point, Vec2 target,
                                                      bool facingOnly) const {
    std::optional<Hit> nearest;
    for (const Obstacle& obstacle : obstacles_) {
        if (facingOnly && !obstacle.facesPoint)
            continue;
        if (const std::optional<double> met = obstacle.edge.crossing(point, target - point);
            met && *met > 0 && *met < (facingOnly ? obstacle.limit : 1) &&
            (!nearest || *met < nearest->share))
            nearest = Hit{&obstacle, *met};
    }
    return nearest;
}

std::span<const ShadowRays::Stop> ShadowRays::cast(const OccluderField& field,
                                                   const LightState& light, Vec2 point) {
    source_.find(light, field);
    // Of a line, the stretch within 45 degrees of the point does the lighting.
    const double along = dot(point - source_.centre, light.axis);
    const double aside = std::abs(cross(point - source_.centre, light.axis));
    const double from = std::clamp(along - aside, -source_.halfLength, source_.halfLength);
    const double to = std::clamp(along + aside, -source_.halfLength, source_.halfLength);
    const Vec2 middle = source_.centre + light.axis * ((from + to) / 2);
    const Vec2 side = turnedRight(middle - point) / std::max(length(middle - point), 1e-4);
    const Vec2 span =
        side * source_.radius + light.axis * std::copysign((to - from) / 2, dot(light.axis, side));

    obstacles_.clear();
    field.forEachEdgeNear(
        boundsOf(std::array{point, middle - span, middle + span}), [&](std::size_t index) {
            const Edge& edge = field.edges()[index];
            if (!source_.isCarriedBy(edge.solid))
                obstacles_.push_back(
                    {edge, dot(point - edge.from, edge.outward()) > 0,
                     std::min(field.solids()[edge.solid].height / std::max(light.height, 1e-6),
                              1.0)});
        });

    constexpr int rays = 64;
    stops_.reserve(rays + 1);
    stops_.clear();
    double passing = 1;
    for (int ray = 0; ray < rays && !obstacles_.empty(); ++ray) {
        const double left = 2.0 * ray / rays - 1;
        if (const auto hit = nearestHit(point, middle + span * (left + 1.0 / rays), true)) {
            stops_.push_back(
                {hit->obstacle->edge.solid, discShare(left + 2.0 / rays) - discShare(left)});
            passing -= stops_.back().share;
        }
    }
    // Inside a solid, light fades with the depth. One that is lower than the light is lit on top.
    if (const auto hit = nearestHit(point, middle, false);
        hit && !hit->obstacle->facesPoint && hit->obstacle->limit == 1) {
        const Solid& solid = field.solids()[hit->obstacle->edge.solid];
        if (solid.closed)
            stops_.push_back({hit->obstacle->edge.solid,
                              passing * smoothStep(hit->share * length(middle - point) /
                                                   (solid.lightDepth + 1e-3))});
    }
    return stops_;
}

} // namespace duskline
