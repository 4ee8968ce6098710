#include "render/scrolling_map.h"

#include "frame/light_map_resolution.h"

namespace duskline {

MapPlace MapPlace::round(const View& map, bool exact) {
    static_assert(CellRect::side + 2 <= keptMargin);
    const Vec2 corner = map.origin * map.zoom;
    const Vec2 cells = nearestPixel(corner) / CellRect::side;
    const Vec2 first = Vec2{std::floor(cells.x), std::floor(cells.y)} * CellRect::side;
    const View fixed{first / map.zoom, map.zoom, map.width + CellRect::side,
                     map.height + CellRect::side};
    View shown = fixed;
    if (!isWhole(corner))
        shown.origin = (first + corner - nearestPixel(corner)) / map.zoom;
    return {exact ? shown : fixed, shown};
}

void ScrollingMap::moveTo(const MapPlace& place, bool keeps) {
    const View last = std::exchange(place_, place).drawn;
    const Vec2 step = last.toPixels(place.drawn.origin);
    const Vec2 whole = nearestPixel(step);
    const Rect all{{}, place.drawn.pixels()};
    const Rect kept = all.within(all.moved(whole * -1));
    isAllDirty_ = !keeps || last.zoom != place.drawn.zoom || last.pixels() != all.max ||
                  !isWhole(step) || kept.isEmpty();
    cells_.reset(CellRect::round(all), CellMask::Cell::Spare);
    if (isAllDirty_)
        return;
    if (whole != Vec2()) {
        maps_[1 - current_].target.copyFrom(texture().target, {&kept, 1}, int(whole.x),
                                            int(whole.y));
        current_ = 1 - current_;
    }
    maps_[current_].view = place.shown;
    soil({{}, {kept.min.x, all.max.y}});
    soil({{}, {all.max.x, kept.min.y}});
    soil({{kept.max.x, 0}, all.max});
    soil({{0, kept.max.y}, all.max});
}

void ScrollingMap::soil(const Rect& texels) {
    if (!isAllDirty_)
        cells_.fill(CellRect::round(texels.within({{}, place_.drawn.pixels()})),
                    CellMask::Cell::Needed);
}

std::span<const Rect> ScrollingMap::takeDirtyRects() {
    constexpr std::size_t mostRects = 96; // Past these, cutting costs more than it saves.
    constexpr double largestShare = 0.8;
    const Rect all{{}, place_.drawn.pixels()};
    dirty_.reserve(mostRects);
    dirty_.clear();
    const std::span<const Rect> blocks = isAllDirty_ ? std::span<const Rect>() : cells_.cover();
    double area = 0;
    for (const Rect& block : blocks.first(std::min(blocks.size(), mostRects)))
        area += dirty_.emplace_back(block.within(all)).area();
    if (isAllDirty_ || blocks.size() > mostRects || area > largestShare * all.area())
        dirty_.assign(1, all);
    return dirty_;
}

} // namespace duskline
