#include "frame/weather/shelter.h"

#include <limits>

namespace duskline {

Shelter::Shelter(std::span<const ZoneState> zones, const Terrain* terrain, Vec2 fall)
    : zones_(zones), terrain_(terrain),
      direction_(std::min(std::size_t(angleOf(fall) / 180 * HorizonMap::directions),
                          HorizonMap::directions - 1)) {
    assert(fall.y > 0);
}

bool Shelter::isRoofed(Vec2 point) const {
    // A courtyard is a zone with no roof, in front of one that has one.
    const auto top = std::find_if(zones_.rbegin(), zones_.rend(), [&](const ZoneState& zone) {
        return zone.bounds.contains(point) && contains(*zone.area, point);
    });
    return top != zones_.rend() && top->roofed;
}

double Shelter::fallLeftAt(Vec2 point) const {
    if (terrain_ == nullptr)
        return std::numeric_limits<double>::infinity();
    return std::min(terrain_->parts()[0].horizon.clearanceAt(point, direction_),
                    terrain_->parts()[1].horizon.clearanceAt(point, direction_));
}

double lowGroundOf(const Terrain& terrain, const Rect& level) {
    const Shelter shelter({}, &terrain, {0, 1});
    std::array<double, 64> depths{};
    for (std::size_t i = 0; i < depths.size(); ++i) {
        const double x = std::lerp(level.min.x, level.max.x, (double(i) + 0.5) / depths.size());
        const double depth = shelter.fallLeftAt({x, level.min.y});
        depths[i] =
            depth > 1 ? std::min(depth, level.size().y) : level.size().y; // Or it is indoors.
    }
    constexpr std::size_t rank = depths.size() * 2 / 3;
    std::ranges::nth_element(depths, depths.begin() + rank);
    return level.min.y + depths[rank];
}

} // namespace duskline
