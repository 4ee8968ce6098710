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

constexpr std::size_t rayCount = 64;

struct Hit {
    const Edge* edge = nullptr;
    double share = 1; ///< Of the ray.
};

/// Rays from a point to evenly spread places between `way - span` and `way + span` from it.
struct RayFan {
    Vec2 point;
    Vec2 way;
    Vec2 span;
};

/// Notes the edge for each ray that meets it before `limit`, and before any other. What
/// Edge::crossing() divides is linear across the fan, so most rays need no division.
void stopRays(const Edge& edge, double limit, const RayFan& fan, std::span<Hit, rayCount> hits) {
    const Vec2 along = edge.to - edge.from;
    const Vec2 start = edge.from - fan.point;
    const double ahead = cross(start, along);
    const double sign = ahead < 0 ? -1 : 1;
    const Vec2 turn = Vec2{cross(fan.way, along), cross(fan.span, along)} * sign;
    const Vec2 aside = Vec2{cross(start, fan.way), cross(start, fan.span)} * sign;
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        const Vec2 weights{1, (2 * double(ray) + 1) / rayCount - 1};
        const double whole = dot(turn, weights);
        const double part = dot(aside, weights);
        if (part >= 0 && part <= whole && ahead * sign < std::min(limit, hits[ray].share) * whole)
            hits[ray] = {&edge, ahead * sign / whole};
    }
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

std::span<const ShadowRays::Stop> ShadowRays::cast(const OccluderField& field,
                                                   const LightState& light,
                                                   const ShadowSource& source, Vec2 point) {
    const model::vec2 stretch = model::litStretch(
        model::toVec(point - source.centre), model::toVec(light.axis), float(source.halfLength));
    const auto from = double(stretch.x);
    const auto to = double(stretch.y);
    const Vec2 way = source.centre + light.axis * ((from + to) / 2) - point;
    const Vec2 side = turnedRight(way) / std::max(length(way), 1e-4);
    const Vec2 span =
        side * source.radius + light.axis * std::copysign((to - from) / 2, dot(light.axis, side));

    std::array<Hit, rayCount> hits;
    Hit middle; // It counts any edge.
    field.forEachEdgeInFan(point, way - span, way + span, [&](std::size_t index) {
        const Edge& edge = field.edges()[index];
        if (source.isCarriedBy(edge.instance))
            return;
        // A low edge stops a ray only where that has come down to its height.
        const double limit =
            std::min(field.instances()[edge.instance].height / std::max(light.height, 1e-6), 1.0);
        const bool facesPoint = cross(edge.to - edge.from, point - edge.from) < 0;
        if (const auto met = edge.crossing(point, way); met && *met > 0 && *met < middle.share)
            middle = {!facesPoint && limit == 1 ? &edge : nullptr, *met};
        if (facesPoint)
            stopRays(edge, limit, {point, way, span}, hits);
    });

    stops_.reserve(rayCount + 1);
    stops_.clear();
    for (std::size_t ray = 0; ray < rayCount;) {
        const std::size_t first = ray;
        while (ray < rayCount && hits[ray].edge == hits[first].edge)
            ++ray;
        if (hits[first].edge == nullptr)
            continue;
        const model::vec2 strip =
            model::discShare(model::vec2(first, ray) * (2.0F / rayCount) - 1.0F);
        stops_.push_back({hits[first].edge->instance, double(strip.y - strip.x)});
    }
    // Inside an occluder, light fades with the depth. One that is lower than the light is lit on
    // top.
    if (middle.edge != nullptr) {
        const OccluderInstance& instance = field.instances()[middle.edge->instance];
        if (instance.closed)
            stops_.push_back({middle.edge->instance,
                              passingShare(stops_) *
                                  double(1 - model::shareAtDepth(float(middle.share * length(way)),
                                                                 float(instance.lightDepth)))});
    }
    return stops_;
}

} // namespace duskline
