#include "frame/queries/depth_rays.h"

#include "frame/light_model.h"

#include <glm/gtx/intersect.hpp>

namespace duskline {

SurfacePoint surfaceAt(const DepthState& depth, Vec2 point) {
    for (std::size_t left = depth.reliefs.size(); left > 0; --left) {
        const ReliefState* relief = &depth.reliefs[left - 1];
        const Image& image = relief->picture->pixels;
        const Vec2 texel = (point - relief->box.min) / relief->box.size() * relief->picture->size();
        if (texel.x < 0 || texel.y < 0 || texel.x >= image.width || texel.y >= image.height)
            continue;
        const std::uint8_t* bytes = image.pixel(int(texel.x), int(texel.y));
        if (bytes[3] == 0)
            continue;
        const model::Relief own = model::unpackRelief({bytes[0], bytes[1], bytes[2], bytes[3]});
        return {double(own.height) * relief->heightScale,
                double(own.across),
                double(own.upness),
                own.isRound > 0,
                own.hasRim > 0 && relief->hasRim,
                relief->mass != 0 ? relief->mass : bytes[3]};
    }
    return {};
}

std::optional<DepthRays::Hit> DepthRays::lastHit(const Point3& from, const Point3& step,
                                                 double end) const {
    const auto offset = [&](const Point3& to) {
        return glm::dvec3(to.ground.x - from.ground.x, to.ground.y - from.ground.y, to.z - from.z);
    };
    std::optional<Hit> last;
    for (const CasterMesh::Triangle& triangle : mesh_.triangles()) {
        glm::dvec2 within;
        double along = 0;
        if (glm::intersectRayTriangle(glm::dvec3(0),
                                      glm::dvec3(step.ground.x, step.ground.y, step.z),
                                      offset(triangle.corners[0]), offset(triangle.corners[1]),
                                      offset(triangle.corners[2]), within, along) &&
            along >= 0 && along < end && (!last || along > last->along))
            last = Hit{along, &triangle};
    }
    return last;
}

DepthRays::Result DepthRays::fromLamp(const Frame& frame, const LightState& light, Vec2 point,
                                      const SurfacePoint& surface) {
    if (light.shadowMap < 0)
        return {};
    const Point3 from{point + Vec2{0, surface.height}, surface.height};
    const LightOrigin lamp{{light.position, light.height}};
    const Rect between =
        boundsOf(std::array{from.ground, light.position}).grown(light.sourceRadius + 1);
    mesh_.begin(between);
    frame.depth.forEachInWayOf(light, between,
                               [&](std::size_t index) { frame.depth.addTo(mesh_, index, lamp); });
    const Vec2 way = (light.position - from.ground) * Vec2{1, light.stretch};
    const double distance = std::max({std::abs(way.x), std::abs(way.y), 1e-6});
    const Vec2 side = turnedRight(way) / std::max(length(way), 1e-6) * light.sourceRadius /
                      Vec2{1, light.stretch};
    Result result;
    constexpr int rays = 8;
    for (int ray = 0; ray < rays && !mesh_.triangles().empty(); ++ray) {
        const double left = 2.0 * ray / rays - 1;
        Point3 step = lamp.seenFrom(from);
        step.ground = step.ground + side * (left + 1.0 / rays);
        const std::optional<Hit> hit = lastHit(from, step, 1);
        if (hit && hit->along * distance >
                       double(model::lampShadowBias(float(distance),
                                                    hit->triangle->mass == surface.mass))) {
            const model::vec2 strip = model::discShare({left, left + 2.0 / rays});
            result = {std::max(result.passing - double(strip.y - strip.x), 0.0),
                      hit->triangle->owner};
        }
    }
    return result;
}

DepthRays::Result DepthRays::fromSun(const Frame& frame, Vec2 point, const SurfacePoint& surface) {
    const SunShadows& sun = frame.sunShadows;
    const LightOrigin origin = LightOrigin::ofSun(sun.shadow);
    const Point3 from{point + Vec2{0, surface.height}, surface.height};
    const Vec2 cast = from.ground + sun.shadow * from.z;
    mesh_.begin(Rect{cast, cast}.grown(3 * sun.farDeviation() + 0.01), sun.shadow);
    frame.addSunCasters(mesh_, Rect{point, from.ground}.grown(0.5));
    const auto isShaded = [&](Vec2 aside) {
        const std::optional<Hit> hit =
            lastHit({from.ground + aside, from.z}, origin.at, limits::coordinate);
        bool isOwn = false;
        if (hit && surface.mass == 0)
            frame.forEachOccluder([&](const OccluderInstance& occluder, double height, Id) {
                isOwn = isOwn || (occluder.showsTop() && hit->along < height + 0.5 &&
                                  contains(occluder.outline, from.ground + aside));
            });
        return hit && !isOwn && hit->triangle->mass != surface.mass ? hit : std::nullopt;
    };
    // The drawn shadow is blurred, so this averages over a spiral of points that follow that blur.
    const std::optional<Hit> middle = isShaded({});
    const double deviation =
        std::lerp(sun.nearDeviation(), sun.farDeviation(),
                  middle && surface.mass == 0
                      ? double(model::farShadowShare(float(middle->along * sun.reachPerHeight())))
                      : 0);
    const int samples = deviation > 0 && !mesh_.triangles().empty() ? 32 : 1;
    Result result;
    double shaded = 0;
    for (int i = 0; i < samples; ++i) {
        constexpr double goldenAngle = 137.507764;
        const double away = deviation * std::sqrt(-2 * std::log(1 - (i + 0.5) / samples));
        if (const std::optional<Hit> hit = isShaded(direction(i * goldenAngle) * away)) {
            shaded +=
                surface.mass == 0
                    ? 1
                    : double(model::sunShadeUnder(model::toRelief(surface), float(hit->along)));
            result.blocker = hit->triangle->owner;
        }
    }
    result.passing =
        1 - std::max(shaded / samples, double(model::sideShade(model::toRelief(surface),
                                                               float(sun.sidewaysShare()))));
    return result;
}

} // namespace duskline
