#include "render/cell_mask.h"

namespace duskline {

namespace {

/// What a quad costs beyond its area, in cells: its set-up, and the pixel blocks along its
/// diagonal, which are shaded once for each triangle.
double overheadOf(int columns, int rows) {
    return 1 + 0.25 * (columns + rows);
}

double costOf(const CellRect& block) {
    return block.count() + overheadOf(block.right - block.left, block.bottom - block.top);
}

} // namespace

void CellMask::reset(const CellRect& area, Cell cell) {
    constexpr std::size_t usual = 16384; // So that a map which changes its size allocates nothing.
    area_ = area;
    cells_.reserve(usual);
    rects_.reserve(usualRects);
    cells_.assign(std::size_t(area.count()), cell);
}

// It takes in row after row, until it has wasted more than another quad would cost.
CellRect CellMask::grownFrom(int x, int y) {
    const auto isNeeded = [&](int column, int row) {
        return column >= area_.left && column < area_.right && at(column, row) == Cell::Needed;
    };
    CellRect block{x, y, x, y + 1};
    while (isNeeded(block.right, y) ||
           (isNeeded(block.right + 1, y) && at(block.right, y) == Cell::Spare))
        ++block.right;
    for (int waste = 0; block.bottom < area_.bottom;) {
        const int row = block.bottom;
        CellRect next{block.left, y, block.right, row + 1};
        while (isNeeded(next.left, row) && isNeeded(next.left - 1, row))
            --next.left;
        while (isNeeded(next.right - 1, row) && isNeeded(next.right, row))
            ++next.right;
        bool isBarred = false;
        const auto take = [&](int column, int line) {
            isBarred = isBarred || at(column, line) == Cell::Barred;
            waste += at(column, line) == Cell::Spare ? 1 : 0;
        };
        const int wasteBefore = waste;
        CellRect{block.left, row, block.right, row + 1}.forEach(take);
        const bool addsNothing = waste - wasteBefore == block.right - block.left;
        CellRect{next.left, y, block.left, row}.forEach(take);
        CellRect{block.right, y, next.right, row}.forEach(take);
        if (isBarred || addsNothing || waste > 1.5 * overheadOf(next.right - next.left, 1))
            break;
        block = next;
    }
    return block;
}

std::span<const Rect> CellMask::cover() {
    rects_.clear();
    const bool hasBarred = std::ranges::find(cells_, Cell::Barred) != cells_.end();
    CellRect all{area_.right, area_.bottom, area_.left, area_.top};
    double cost = 0;
    area_.forEach([&](int x, int y) {
        if (at(x, y) != Cell::Needed)
            return;
        const CellRect block = grownFrom(x, y);
        fill(block, Cell::Barred);
        rects_.push_back(block.pixels());
        cost += costOf(block);
        all = {std::min(all.left, block.left), std::min(all.top, block.top),
               std::max(all.right, block.right), std::max(all.bottom, block.bottom)};
    });
    if (!hasBarred && rects_.size() > 1 && costOf(all) <= cost) {
        fill(all, Cell::Barred);
        rects_.assign(1, all.pixels());
    }
    return rects_;
}

} // namespace duskline
