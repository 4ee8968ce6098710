#include "frame/queries/point_light.h"

#include "frame/light_model.h"

namespace duskline {

namespace {

model::vec3 cookieAt(const LightState& light, model::vec2 offset) {
    const model::vec2 uv = model::cookieUv(
        offset, model::toVec(light.axis),
        float(light.innerRadius + light.fade + light.outline.spread), float(light.halfLength));
    const Image& image = light.cookie->pixels;
    const std::uint8_t* texel =
        image.pixel(int(std::clamp(double(uv.x) * image.width, 0.0, image.width - 1.0)),
                    int(std::clamp(double(uv.y) * image.height, 0.0, image.height - 1.0)));
    return model::vec3(texel[0], texel[1], texel[2]) / 255.0F;
}

model::vec2 awayFromPolygon(const LightState& light, model::vec2 offset) {
    model::vec2 nearest(1e15F);
    bool isInside = false;
    for (std::size_t i = 0; i < light.outline.sides.size(); i += 2) {
        const model::vec2 from = model::toVec(light.onGround(light.outline.sides[i]));
        const model::vec2 to = model::toVec(light.onGround(light.outline.sides[i + 1]));
        if (const model::vec2 away = model::awayFromSide(offset, from, to);
            glm::length(away) < glm::length(nearest))
            nearest = away;
        isInside = isInside != model::isRightOf(offset, from, to);
    }
    return isInside ? model::vec2(0) : nearest;
}

} // namespace

Color lightColorAt(const LightState& light, Vec2 point, const SurfacePoint& surface) {
    using namespace model;
    const vec2 offset =
        toVec((point + Vec2{0, surface.height} - light.position) * Vec2{1, light.stretch});
    const vec2 axis = toVec(light.axis);
    const vec2 away = light.outline.sides.empty()
                          ? offset - nearestOnLine(offset, axis, float(light.halfLength))
                          : awayFromPolygon(light, offset);
    const float level = glm::length(away);
    const auto rise = float(light.height - surface.height);
    const auto shareAt = [&](float range) {
        return falloffShare(
            float((double(range) - light.innerRadius) / std::max(light.fade, hardEdge)),
            float(light.falloff));
    };
    const vec2 inCone =
        away + axis * (light.holder != 0 ? coneSetback(float(light.sourceRadius)) : 0);
    float share = shareAt(rangeInDepth(level, rise)) * spotShare(inCone, glm::length(inCone), axis,
                                                                 float(light.cosOuter()),
                                                                 float(light.coneScale()));
    if (surface.mass != 0 && surface.mass == light.holder && light.isSpot())
        share = spillShare(toRelief(surface)) * shareAt(spillRange(level, rise));
    share *= facingShare(toRelief(surface), light.outline.sides.empty() ? -away : -offset, rise);
    return toColor(toVec(light.color) * share *
                   (light.cookie != nullptr ? cookieAt(light, offset) : vec3(1)));
}

double ShadowRays::passingShare(std::span<const Stop> stops) {
    double passing = 1;
    for (const Stop& stop : stops)
        passing -= stop.share;
    return std::max(passing, 0.0);
}

std::optional<std::size_t> sunBlockerAt(const SunShadows& sun, const OccluderField& field,
                                        Vec2 point) {
    const auto heightOf = [&](std::size_t instance) {
        return sun.heightOf(field.instances()[instance].height);
    };
    std::optional<std::size_t> roof;
    field.forEachInstanceNear({point, point}, [&](std::size_t instance) {
        if ((!roof || heightOf(instance) > heightOf(*roof)) && field.isInside(point, instance))
            roof = instance;
    });
    if (roof && field.instances()[*roof].lightDepth <= 0)
        return roof;
    std::optional<std::size_t> blocker;
    field.forEachEdgeNear(
        sun.sunwardOf({point, point}, field.tallest(sun.wallHeight)), [&](std::size_t index) {
            const Edge& edge = field.edges()[index];
            if (const auto met = edge.crossing(point, sun.shadow * -1);
                met && *met > 0 && *met < heightOf(edge.instance) - (roof ? heightOf(*roof) : 0))
                blocker = edge.instance;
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
    const model::vec2 stretch = model::litStretch(
        model::toVec(point - source_.centre), model::toVec(light.axis), float(source_.halfLength));
    const auto from = double(stretch.x);
    const auto to = double(stretch.y);
    const Vec2 middle = source_.centre + light.axis * ((from + to) / 2);
    const Vec2 side = turnedRight(middle - point) / std::max(length(middle - point), 1e-4);
    const Vec2 span =
        side * source_.radius + light.axis * std::copysign((to - from) / 2, dot(light.axis, side));

    obstacles_.clear();
    field.forEachEdgeNear(
        boundsOf(std::array{point, middle - span, middle + span}), [&](std::size_t index) {
            const Edge& edge = field.edges()[index];
            if (!source_.isCarriedBy(edge.instance))
                obstacles_.push_back({edge, dot(point - edge.from, edge.outward()) > 0,
                                      std::min(field.instances()[edge.instance].height /
                                                   std::max(light.height, 1e-6),
                                               1.0)});
        });

    constexpr int rays = 64;
    stops_.reserve(rays + 1);
    stops_.clear();
    for (int ray = 0; ray < rays && !obstacles_.empty(); ++ray) {
        const double left = 2.0 * ray / rays - 1;
        if (const auto hit = nearestHit(point, middle + span * (left + 1.0 / rays), true)) {
            const model::vec2 strip = model::discShare({left, left + 2.0 / rays});
            stops_.push_back({hit->obstacle->edge.instance, double(strip.y - strip.x)});
        }
    }
    // Inside an occluder, light fades with the depth. One that is lower than the light is lit on
    // top.
    if (const auto hit = nearestHit(point, middle, false);
        hit && !hit->obstacle->facesPoint && hit->obstacle->limit == 1) {
        const OccluderInstance& instance = field.instances()[hit->obstacle->edge.instance];
        if (instance.closed)
            stops_.push_back(
                {hit->obstacle->edge.instance,
                 passingShare(stops_) *
                     double(1 - model::shareAtDepth(float(hit->share * length(middle - point)),
                                                    float(instance.lightDepth)))});
    }
    return stops_;
}

} // namespace duskline
