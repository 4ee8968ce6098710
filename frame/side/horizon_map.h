#pragma once

#include "frame/occluders/occluder_field.h"

#include <limits>

namespace duskline {

/// For each of many directions down from the sky, a 1D shadow map of the whole level.
class HorizonMap {
public:
    static constexpr std::size_t directions = 64;

    /// Beyond `area`, each map goes on as it is at its end.
    void build(const OccluderField& field, const Rect& area, double texel);

    /// Whether no side of the field lies between a point and the sky, in that direction.
    [[nodiscard]] bool seesSky(Vec2 point, std::size_t direction) const {
        return clearanceAt(point, direction) > 0;
    }
    /// How much further a ray from the sky goes on past a point. Below 0, it has been stopped.
    [[nodiscard]] double clearanceAt(Vec2 point, std::size_t direction) const {
        if (depths_.empty())
            return std::numeric_limits<double>::infinity();
        const Map& map = maps_[direction];
        const Vec2 own = point - centre_;
        const double across =
            std::clamp(cross(map.ray, own) * perTexel_ + map.half, 0.0, 2 * map.half);
        return double(depths_[map.first + std::size_t(across)]) - dot(map.ray, own);
    }
    static Vec2 rayOf(std::size_t index) {
        return direction(180 * (double(index) + 0.5) / directions);
    }

private:
    struct Map {
        Vec2 ray;
        double half = 0; ///< The texel at the centre.
        std::size_t first = 0;
    };

    void draw(const Map& map, const Edge& edge);

    std::array<Map, directions> maps_{};
    std::vector<float> depths_;
    Vec2 centre_;
    double perTexel_ = 1;
};

} // namespace duskline
