#include "frame/side/horizon_map.h"

namespace duskline {

void HorizonMap::build(const OccluderField& field, const Rect& area, double texel) {
    constexpr double mostTexels = 32768;
    depths_.clear();
    if (field.edges().empty())
        return;
    centre_ = area.centre();
    perTexel_ = std::min(1 / texel, mostTexels / length(area.size()));
    for (std::size_t i = 0; i < directions; ++i) {
        const Vec2 ray = rayOf(i);
        const double width = area.size().x * ray.y + area.size().y * std::abs(ray.x);
        maps_[i] = {ray, std::ceil(width * perTexel_ / 2), depths_.size()};
        depths_.resize(depths_.size() + 2 * std::size_t(maps_[i].half) + 1,
                       std::numeric_limits<float>::infinity());
        for (const Edge& edge : field.edges())
            if (cross(edge.to - edge.from, ray) > 0)
                draw(maps_[i], edge);
    }
}

// Each texel takes the nearest depth over its whole width, so that no light passes a thin wall.
void HorizonMap::draw(const Map& map, const Edge& edge) {
    const auto project = [&](Vec2 point) {
        return Vec2{cross(map.ray, point - centre_) * perTexel_ + map.half,
                    dot(map.ray, point - centre_)};
    };
    const Vec2 left = project(edge.to);
    const Vec2 right = project(edge.from);
    if (right.x <= left.x || right.x < 0 || left.x >= 2 * map.half + 1)
        return;
    const double slope = (right.y - left.y) / (right.x - left.x);
    const double nearest = std::min(left.y, right.y);
    const auto last = std::size_t(std::min(right.x, 2 * map.half));
    for (auto at = std::size_t(std::max(left.x, 0.0)); at <= last; ++at) {
        const double depth = left.y + slope * (double(at) + (slope < 0 ? 1 : 0) - left.x);
        float& held = depths_[map.first + at];
        held = std::min(held, float(std::max(depth, nearest)));
    }
}

} // namespace duskline
