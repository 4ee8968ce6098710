#include "frame/queries/sun_rays.h"

namespace duskline {

namespace {

double heightToSun(const SunShadows& sun, const OccluderField& field,
                   std::optional<std::size_t> instance) {
    return instance ? sun.heightOf(field.instances()[*instance].height) : 0;
}

} // namespace

SunRays::Spiral SunRays::makeSpiral() {
    constexpr double goldenAngle = 137.507764;
    Spiral spiral;
    for (std::size_t i = 0; i < spiral.size(); ++i)
        spiral[i] = direction(double(i) * goldenAngle) *
                    std::sqrt(-2 * std::log(1 - (double(i) + 0.5) / double(spiral.size())));
    return spiral;
}

void SunRays::gather(const SunShadows& sun, const OccluderField& field, Vec2 point, double reach) {
    const Rect area = Rect{point, point}.grown(reach);
    instances_.clear();
    edges_.clear();
    field.forEachInstanceNear(area, [&](std::size_t instance) { instances_.push_back(instance); });
    field.forEachEdgeNear(sun.sunwardOf(area, field.tallest(sun.wallHeight)),
                          [&](std::size_t index) { edges_.push_back(&field.edges()[index]); });
}

std::optional<std::size_t> SunRays::roofAt(const SunShadows& sun, const OccluderField& field,
                                           Vec2 point) const {
    std::optional<std::size_t> roof;
    for (const std::size_t instance : instances_)
        if ((!roof || heightToSun(sun, field, instance) > heightToSun(sun, field, roof)) &&
            field.traits(instance).bounds.contains(point) && field.isInside(point, instance))
            roof = instance;
    return roof;
}

std::optional<std::size_t> SunRays::blockerOver(std::optional<std::size_t> roof,
                                                const SunShadows& sun, const OccluderField& field,
                                                Vec2 point) const {
    if (roof && field.instances()[*roof].lightDepth <= 0)
        return roof;
    const double floor = heightToSun(sun, field, roof);
    for (const Edge* edge : edges_)
        if (const auto met = edge->crossing(point, sun.shadow * -1);
            met && *met > 0 && *met < heightToSun(sun, field, edge->instance) - floor)
            return edge->instance;
    return std::nullopt;
}

std::optional<std::size_t> SunRays::blockerAt(const SunShadows& sun, const OccluderField& field,
                                              Vec2 point) {
    gather(sun, field, point, 0);
    return blockerOver(roofAt(sun, field, point), sun, field, point);
}

double SunRays::shadeAt(const SunShadows& sun, const OccluderField& field, Vec2 point) {
    const double deviation = sun.softness / 3;
    const double reach = deviation * length(spiral_.back());
    gather(sun, field, point, reach);
    const std::optional<std::size_t> roof = roofAt(sun, field, point);
    bool isNearOutline = false;
    bool isNearRim = false; // Of a shadow.
    for (const Edge* edge : edges_) {
        const Vec2 cast =
            sun.shadow *
            std::max(heightToSun(sun, field, edge->instance) - heightToSun(sun, field, roof), 0.0);
        isNearOutline = isNearOutline || edge->distanceTo(point) <= reach;
        isNearRim = isNearRim || edge->distanceTo(point - cast) <= reach ||
                    Edge{edge->from, edge->from + cast}.distanceTo(point) <= reach ||
                    Edge{edge->to, edge->to + cast}.distanceTo(point) <= reach;
    }
    if (deviation <= 0 || (!isNearOutline && !isNearRim))
        return blockerOver(roof, sun, field, point) ? 1 : 0;
    int shaded = 0;
    for (const Vec2 step : spiral_) {
        const Vec2 place = point + step * deviation;
        shaded += blockerOver(isNearOutline ? roofAt(sun, field, place) : roof, sun, field, place)
                      ? 1
                      : 0;
    }
    return double(shaded) / double(spiral_.size());
}

} // namespace duskline
