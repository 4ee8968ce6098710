#pragma once

#include "base/geometry.h"

#include <cassert>
#include <cstdint>
#include <vector>

namespace duskline {

/// A block of cells, without its right and bottom bounds.
struct CellRect {
    static constexpr int side = 16; ///< Of a cell, in pixels.

    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    /// Those that an area of a target touches.
    static CellRect round(const Rect& pixels) {
        const auto down = [](double at) { return int(std::floor(at / side)); };
        return pixels.isEmpty() ? CellRect()
                                : CellRect{down(pixels.min.x), down(pixels.min.y),
                                           -down(-pixels.max.x), -down(-pixels.max.y)};
    }
    [[nodiscard]] Rect pixels() const {
        return {Vec2{double(left), double(top)} * side, Vec2{double(right), double(bottom)} * side};
    }
    [[nodiscard]] int count() const { return (right - left) * (bottom - top); }
    /// Calls visit(x, y) for each, row by row.
    template <class Visitor>
    void forEach(Visitor visit) const {
        for (int y = top; y < bottom; ++y)
            for (int x = left; x < right; ++x)
                visit(x, y);
    }
};

inline Rect pixelsOfCell(int x, int y) {
    return CellRect{x, y, x + 1, y + 1}.pixels();
}

/// Says which cells of a target a draw must shade, and finds a few rectangles that do so.
class CellMask {
public:
    enum class Cell : std::uint8_t {
        Spare, ///< It would only cost time.
        Needed,
        Barred
    };

    static constexpr std::size_t usualRects = 512; ///< A list of so many seldom has to grow.

    void reset(const CellRect& area, Cell cell);
    void fill(const CellRect& block, Cell cell) {
        block.forEach([&](int x, int y) { at(x, y) = cell; });
    }
    /// Has its spare cells there needed.
    void needWithin(const CellRect& block) {
        block.forEach([&](int x, int y) {
            at(x, y) = at(x, y) == Cell::Barred ? Cell::Barred : Cell::Needed;
        });
    }
    Cell& at(int x, int y) { return cells_[indexOf(x, y)]; }
    [[nodiscard]] bool needs(int x, int y) const { return cells_[indexOf(x, y)] == Cell::Needed; }

    /// Rectangles of pixels that do not overlap, over all needed cells and no barred one. Their
    /// cells are then barred. The list lasts until the next call.
    std::span<const Rect> cover();

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        assert(x >= area_.left && x < area_.right && y >= area_.top && y < area_.bottom);
        return std::size_t((y - area_.top) * (area_.right - area_.left) + x - area_.left);
    }
    CellRect grownFrom(int x, int y);

    CellRect area_;
    std::vector<Cell> cells_;
    std::vector<Rect> rects_;
};

} // namespace duskline
