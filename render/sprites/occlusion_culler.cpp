#include "render/sprites/occlusion_culler.h"

namespace duskline {

std::array<OcclusionCuller::Bits, CellRect::side + 1> OcclusionCuller::bitsBefore(bool isColumn) {
    std::array<Bits, CellRect::side + 1> masks;
    for (std::size_t line = 0; line < masks.size(); ++line)
        for (std::size_t bit = 0; bit < Bits().size(); ++bit)
            masks[line][bit] = (isColumn ? bit % CellRect::side : bit / CellRect::side) < line;
    return masks;
}

OcclusionCuller::Bits OcclusionCuller::bitsOf(const Rect& part, const Rect& cell) const {
    const Rect own = part.moved(cell.min * -1);
    const auto at = [](double line) { return std::size_t(int(line)); };
    return leftOf_[at(own.max.x)] & ~leftOf_[at(own.min.x)] & above_[at(own.max.y)] &
           ~above_[at(own.min.y)];
}

void OcclusionCuller::begin(const View& view) {
    view_ = {{}, view.pixels()};
    const CellRect cells = CellRect::round(view_);
    columns_ = cells.right;
    open_.resize(std::size_t(cells.count()));
    cells.forEach([&](int x, int y) {
        const Rect cell = pixelsOfCell(x, y);
        open_[indexOf(x, y)] = bitsOf(cell.within(view_), cell);
    });
}

OcclusionCuller::Parts OcclusionCuller::add(const Quad& quad) {
    constexpr double worthCutting = 32 * 32;
    parts_.clear();
    if (quad.pixels.area() < std::min(worthCutting, view_.area() / 2)) {
        if (shows(quad.pixels))
            parts_.push_back(quad.pixels);
        return {parts_, parts_.size()};
    }
    const OpacityMap* opacities =
        quad.picture != nullptr && !quad.picture->opaque ? &quad.picture->opacities() : nullptr;
    const CellRect cells = CellRect::round(quad.pixels);
    lit_.reset(cells, CellMask::Cell::Spare);
    dark_.reset(cells, CellMask::Cell::Spare);
    bool hasDark = false;
    cells.forEach([&](int x, int y) {
        const Rect cell = pixelsOfCell(x, y);
        const Rect part = cell.within(quad.pixels);
        const Bits bits = bitsOf(part, cell);
        Bits& open = open_[indexOf(x, y)];
        if ((open & bits).none())
            return;
        Opacity opacity = Opacity::Opaque;
        if (opacities != nullptr) {
            const Vec2 first = quad.toPicture.map(part.min + Vec2{0.5, 0.5});
            const Vec2 last = quad.toPicture.map(part.max - Vec2{0.5, 0.5});
            opacity =
                opacities->of(Rect{first, first}.united({last, last}).grown(quad.filterReach));
        }
        if (opacity != Opacity::Clear) {
            const bool isDark = quad.litCells != nullptr && !quad.litCells->needs(x, y);
            (isDark ? dark_ : lit_).at(x, y) = CellMask::Cell::Needed;
            hasDark = hasDark || isDark;
        }
        if (opacity == Opacity::Opaque && quad.hides)
            open &= ~bits;
    });
    for (const Rect& block : lit_.cover()) {
        parts_.push_back(block.within(quad.pixels));
        if (hasDark)
            dark_.fill(CellRect::round(block), CellMask::Cell::Barred);
    }
    const std::size_t litCount = parts_.size();
    for (const Rect& block : hasDark ? dark_.cover() : std::span<const Rect>())
        parts_.push_back(block.within(quad.pixels));
    return {parts_, litCount};
}

bool OcclusionCuller::shows(const Rect& pixels) const {
    const CellRect cells = CellRect::round(pixels.within(view_));
    for (int y = cells.top; y < cells.bottom; ++y)
        for (int x = cells.left; x < cells.right; ++x)
            if (open_[indexOf(x, y)].any())
                return true;
    return false;
}

} // namespace duskline
