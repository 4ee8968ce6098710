#include "exchange/import/common/grid_builder.h"

#include "base/limits.h"

namespace duskline {

double tidy(double number) {
    return std::round(number * 1e9) / 1e9 + 0.0;
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

GridBuilder::GridBuilder(Ring cell) : layout_{std::move(cell), {}} {
    layout_.reach = boundsOf(layout_.cell);
}

std::uint32_t GridBuilder::addStamp(Stamp stamp, Vec2 tileSize) {
    stamp.place = {tidy(stamp.place.origin), tidy(stamp.place.xAxis), tidy(stamp.place.yAxis)};
    const Rect box = stamp.place.boundsOf({{}, tileSize});
    layout_.reach = layout_.reach.united({tidy(box.min), tidy(box.max)});
    boxes_.push_back({tidy(box.min), tidy(box.max)});
    stamps_.push_back(std::move(stamp));
    return std::uint32_t(stamps_.size() - 1);
}

bool GridBuilder::addTile(Vec2 anchor, std::uint32_t stamp) {
    if (std::max(std::abs(anchor.x), std::abs(anchor.y)) > limits::coordinate)
        return false;
    tiles_.push_back(
        {std::int32_t(std::floor(anchor.x)), std::int32_t(std::floor(anchor.y)), stamp});
    return true;
}

void GridBuilder::clipTo(const Rect& area) {
    std::erase_if(tiles_, [&](const PlacedTile& tile) {
        const Rect box = boxes_[tile.stamp].moved(tile.anchor());
        if (box.overlaps(area) && box.within(area) != box)
            layout_.clip = area;
        return !box.overlaps(area);
    });
}

void GridBuilder::sort(Vec2 direction, Vec2 alongRow) {
    const auto placeOf = [&](const PlacedTile& tile) {
        return std::pair(cross(alongRow, tile.anchor()) * direction.y, tile.x * direction.x);
    };
    const auto isBehind = [&](const PlacedTile& a, const PlacedTile& b) {
        return placeOf(a) < placeOf(b);
    };
    if (!std::ranges::is_sorted(tiles_, isBehind))
        std::ranges::stable_sort(tiles_, isBehind);
}

Shared<TileGrid> GridBuilder::build(bool areCellsApart) {
    // Numbered as first drawn, so that a map gives the same grid however its file is laid out.
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> numbers(stamps_.size(), unused);
    std::vector<Stamp> stamps;
    for (PlacedTile& tile : tiles_) {
        if (numbers[tile.stamp] == unused) {
            numbers[tile.stamp] = std::uint32_t(stamps.size());
            stamps.push_back(stamps_[tile.stamp]);
        }
        tile.stamp = numbers[tile.stamp];
    }
    layout_.overlaps = !areCellsApart || layout_.reach != boundsOf(layout_.cell);
    tiles_.shrink_to_fit();
    return Shared(TileGrid(std::move(layout_), std::move(stamps), std::move(tiles_)));
}

} // namespace duskline
