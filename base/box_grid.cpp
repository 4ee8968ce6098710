#include "base/box_grid.h"

#include <bit>

namespace duskline {

namespace {

constexpr std::array cellSides{0x1p8,  0x1p10, 0x1p12, 0x1p14, 0x1p16,
                               0x1p18, 0x1p20, 0x1p22, 0x1p24, 0x1p60};

double cellAt(double place, std::size_t level) {
    return std::floor(std::clamp(place / cellSides[level], -0x1p40, 0x1p40));
}

} // namespace

std::uint32_t BoxGrid::bucketOf(std::size_t level, double column, double row) const {
    const std::uint64_t mixed = std::uint64_t(std::int64_t(column)) * 0x9e3779b97f4a7c15U +
                                std::uint64_t(std::int64_t(row)) * 0xd1342543de82ef95U +
                                level * 0xbf58476d1ce4e5b9U;
    return std::uint32_t((mixed >> 32U) & (buckets_.size() - 1));
}

void BoxGrid::link(std::uint32_t index) {
    Item& item = items_[index];
    if (item.kinds == 0)
        return;
    const double side = std::max(item.box.size().x, item.box.size().y);
    item.level = 0;
    while (item.level + 1U < levelCount && side > cellSides[item.level])
        ++item.level;
    const Vec2 centre = item.box.centre();
    item.bucket = bucketOf(item.level, cellAt(centre.x, item.level), cellAt(centre.y, item.level));
    item.previous = none;
    item.next = buckets_[item.bucket];
    if (item.next != none)
        items_[item.next].previous = index;
    buckets_[item.bucket] = index;
    ++atLevel_[item.level];
}

void BoxGrid::unlink(std::uint32_t index) {
    const Item& item = items_[index];
    if (item.kinds == 0)
        return;
    (item.previous != none ? items_[item.previous].next : buckets_[item.bucket]) = item.next;
    if (item.next != none)
        items_[item.next].previous = item.previous;
    --atLevel_[item.level];
}

void BoxGrid::place(std::uint32_t item, const Rect& box, unsigned kinds) {
    if (item >= items_.size())
        items_.resize(std::size_t{item} + 1);
    if (items_.size() > buckets_.size()) {
        buckets_.assign(std::bit_ceil(2 * items_.size()), none);
        atLevel_ = {};
        for (std::uint32_t index = 0; index < items_.size(); ++index)
            link(index);
    }
    unlink(item);
    items_[item].box = box;
    items_[item].kinds =
        std::uint16_t(box.min.x <= box.max.x && box.min.y <= box.max.y ? kinds : 0);
    link(item);
}

void BoxGrid::find(const Rect& area, unsigned kinds, std::vector<std::uint32_t>& found) const {
    found.clear();
    const auto offer = [&](std::uint32_t index) {
        if ((items_[index].kinds & kinds) != 0 && items_[index].box.touches(area))
            found.push_back(index);
    };
    std::array<Rect, levelCount> cells{};
    double cellCount = 0;
    for (std::size_t level = 0; level < levelCount; ++level) {
        if (atLevel_[level] == 0)
            continue;
        const Rect centres = area.grown(cellSides[level] / 2);
        cells[level] = {{cellAt(centres.min.x, level), cellAt(centres.min.y, level)},
                        {cellAt(centres.max.x, level) + 1, cellAt(centres.max.y, level) + 1}};
        cellCount += cells[level].size().x * cells[level].size().y;
    }
    if (cellCount >= double(items_.size())) {
        for (std::uint32_t index = 0; index < items_.size(); ++index)
            offer(index);
        return;
    }
    for (std::size_t level = 0; level < levelCount; ++level) {
        const Rect& block = cells[level];
        for (int row = 0; row < block.size().y; ++row)
            for (int column = 0; column < block.size().x; ++column)
                for (auto index =
                         buckets_[bucketOf(level, block.min.x + column, block.min.y + row)];
                     index != none; index = items_[index].next)
                    offer(index);
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

} // namespace duskline
