#include "scene/tile_grid.h"
#include <cassert>

namespace duskline {

TileGrid::TileGrid(Layout layout, std::vector<Stamp> stamps, std::vector<PlacedTile> tiles)
    : layout_(std::move(layout)), stamps_(std::move(stamps)), tiles_(std::move(tiles)) {
    assert(std::ranges::all_of(
        tiles_, [&](const PlacedTile& tile) { return tile.stamp < stamps_.size(); }));
    const auto extend = [](std::vector<Rect>& groups, std::size_t index, const Rect& box) {
        if (index % fan == 0)
            groups.push_back(box);
        groups.back() = groups.back().united(box);
    };
    for (std::size_t i = 0; i < tiles_.size(); ++i)
        extend(runs_, i, {tiles_[i].anchor(), tiles_[i].anchor()});
    for (std::size_t i = 0; i < runs_.size(); ++i)
        extend(bands_, i, runs_[i]);
    if (tiles_.empty())
        return;
    Rect anchors = bands_.front();
    for (const Rect& band : bands_)
        anchors = anchors.united(band);
    bounds_ = {anchors.min + layout_.reach.min, anchors.max + layout_.reach.max};
    bounds_ = bounds_.within(layout_.clip.value_or(bounds_));
}

void TileGrid::descendFrom(const Shared<TileGrid>& parent, const Rect& area) {
    ancestors_ = {{parent.weak(), area}};
    for (const auto& [grid, changes] : parent->ancestors_)
        if (!grid.expired())
            ancestors_.emplace_back(grid, changes.united(area));
}

std::optional<Rect> TileGrid::changesSince(const TileGrid& earlier) const {
    for (const auto& [grid, changes] : ancestors_)
        if (grid.lock().get() == &earlier)
            return changes;
    return std::nullopt;
}

} // namespace duskline
