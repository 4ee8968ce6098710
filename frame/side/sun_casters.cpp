#include "frame/side/sun_casters.h"

#include "frame/light_model.h"

namespace duskline {

double SunCasters::widthBehind(double distance) const {
    return double(model::penumbraWidth(float(distance), float(softness_), float(pixel_)));
}

void SunCasters::add(Vec2 from, Vec2 to, Caster caster) {
    const auto project = [&](Vec2 point) {
        return Vec2{dot(point - space_.origin, space_.xAxis),
                    dot(point - space_.origin, space_.yAxis)};
    };
    Vec2 left = project(from);
    Vec2 right = project(to);
    if (left.x > right.x)
        std::swap(left, right);
    if (right.x < strip_.min.x || left.x > strip_.max.x || std::min(left.y, right.y) > box_.max.y)
        return;
    // Cut to the strip, so that floats can hold it.
    const auto at = [&](double x) {
        return left + (right - left) * ((x - left.x) / (right.x - left.x));
    };
    caster.left = left.x < strip_.min.x ? at(strip_.min.x) : left;
    caster.right = right.x > strip_.max.x ? at(strip_.max.x) : right;
    casters_.push_back(caster);
}

template <class Visitor>
void SunCasters::forEachRayNear(const Caster& caster, double slack, Visitor visit) {
    const Vec2 span = caster.right - caster.left;
    const double first = std::max(std::ceil((caster.left.x - strip_.min.x) / step_ - slack), 0.0);
    const double last =
        std::min((caster.right.x - strip_.min.x) / step_ + slack, double(exits_.size() - 1));
    for (auto ray = std::size_t(first); double(ray) <= last; ++ray) {
        const double share =
            (strip_.min.x + double(ray) * step_ - caster.left.x) / std::max(span.x, 1e-9);
        visit(exits_[ray], caster.left.y + span.y * std::clamp(share, 0.0, 1.0));
    }
}

void SunCasters::find(const Terrain& terrain, const Rect& area, Vec2 rays, double softness,
                      double pixel) {
    constexpr double mostRays = 16384;
    softness_ = softness;
    pixel_ = pixel;
    space_ = {area.centre(), turnedRight(rays), rays};
    box_ = space_.inverse().boundsOf(area);
    strip_ = box_.grown(widthBehind(limits::coordinate) + pixel);
    step_ = std::max(pixel, strip_.size().x / mostRays);
    casters_.clear();
    for (const Terrain::Part& part : terrain.parts()) {
        for (const Edge& edge : part.field.edges()) {
            const OccluderInstance& solid = part.field.instances()[edge.instance];
            const bool leadsIn = cross(edge.to - edge.from, rays) > 0;
            if (solid.closed || !leadsIn)
                add(edge.from, edge.to,
                    {.lightDepth = leadsIn ? solid.lightDepth : 0,
                     .owner = part.owners[edge.instance]});
        }
        for (const GlassState& pane : part.glass)
            if (!pane.isClosed || !pane.faces(rays * -1))
                add(pane.from, pane.to,
                    {.stops = {1 - pane.passes.r, 1 - pane.passes.g, 1 - pane.passes.b, 0}});
    }

    // Underground, nearly every side is in another's shadow, and would only be overdraw. A gap that
    // these rays miss is shut by its own penumbra.
    exits_.assign(std::size_t(strip_.size().x / step_) + 2, box_.max.y);
    for (const Caster& caster : casters_)
        if (caster.lightDepth <= 0 && caster.stops.a > 0)
            forEachRayNear(caster, 0, [](double& exit, double own) { exit = std::min(exit, own); });
    for (Caster& caster : casters_) {
        caster.end = box_.min.y - 1;
        forEachRayNear(caster, 1, [&](double exit, double own) {
            if (own <= exit + pixel)
                caster.end =
                    caster.lightDepth > 0 ? std::max(caster.end, exit + 2 * pixel) : box_.max.y;
        });
    }
    std::erase_if(casters_, [&](const Caster& caster) { return caster.end < box_.min.y; });
}

SunCasters::Shade SunCasters::shadeAt(Vec2 point) const {
    using namespace model;
    const Vec2 own = space_.unmap(point);
    Shade shade;
    float deepest = 0.5F;
    for (const Caster& caster : casters_) {
        const float share =
            shadeBehind(vec2(0), toVec(caster.left - own), toVec(caster.right - own),
                        float(caster.lightDepth), float(softness_), float(pixel_))
                .x;
        shade.color = toColor(glm::max(toVec(shade.color), toVec(caster.stops) * share));
        if (caster.owner != sceneId && share > deepest) {
            deepest = share;
            shade.blocker = caster.owner;
        }
    }
    return shade;
}

} // namespace duskline
