#include "base/polygon_union.h"

#include "base/limits.h"

#include <boost/polygon/polygon.hpp>

namespace duskline {

namespace {

namespace polygon = boost::polygon;

constexpr double fineness = 16;

template <class Outline>
Ring toRing(const Outline& outline) {
    Ring ring;
    for (const auto& point : outline)
        ring.push_back(Vec2{double(point.x()), double(point.y())} / fineness);
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back())
        ring.pop_back();
    // The library keeps a point wherever two pieces met. Sixteenths multiply exactly.
    Ring corners;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 before = ring[(i + ring.size() - 1) % ring.size()];
        if (cross(ring[i] - before, ring[(i + 1) % ring.size()] - ring[i]) != 0)
            corners.push_back(ring[i]);
    }
    return corners;
}

} // namespace

std::vector<Rings> unionOf(const Rings& pieces) {
    const auto whole = [](double number) {
        return int(
            std::lround(std::clamp(number, -limits::coordinate, limits::coordinate) * fineness));
    };
    polygon::polygon_set_data<int> set;
    std::vector<polygon::point_data<int>> points;
    for (const Ring& piece : pieces) {
        points.clear();
        for (const Vec2 point : piece)
            points.emplace_back(whole(point.x), whole(point.y));
        if (points.size() >= 3)
            set.insert(polygon::polygon_data<int>(points.begin(), points.end()));
    }
    std::vector<polygon::polygon_with_holes_data<int>> merged;
    set.get(merged);

    std::vector<Rings> islands;
    for (const auto& island : merged) {
        Rings& rings = islands.emplace_back(1, toRing(island));
        for (auto hole = island.begin_holes(); hole != island.end_holes(); ++hole)
            rings.push_back(toRing(*hole));
    }
    return islands;
}

} // namespace duskline
