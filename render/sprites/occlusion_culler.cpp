#include "render/sprites/occlusion_culler.h"

namespace duskline {

void OcclusionCuller::begin(const View& view) {
    view_ = view;
    open_.assign(1, {{}, view.pixels()});
}

void OcclusionCuller::add(const Affine& frame, const Rect& shown) {
    const double worthIt = std::min(96.0 * 96, view_.pixels().x * view_.pixels().y / 2);
    constexpr std::size_t mostPieces = 24;
    constexpr double rounding = 1.0 / 32; // The GPU's, of a corner.
    const bool isUpright = (frame.xAxis.y == 0 && frame.yAxis.x == 0);
    if (!isUpright ||
        frame.area() * shown.size().x * shown.size().y * view_.zoom * view_.zoom < worthIt)
        return;
    const Rect area = frame.boundsOf(shown);
    const Vec2 from = view_.toPixels(area.min);
    const Vec2 to = view_.toPixels(area.max);
    const Rect hidden{{std::round(from.x + rounding), std::round(from.y + rounding)},
                      {std::round(to.x - rounding), std::round(to.y - rounding)}};
    next_.clear();
    for (const Rect& piece : open_) {
        const Rect cut = piece.within(hidden);
        if (cut.isEmpty()) {
            next_.push_back(piece);
            continue;
        }
        for (const Rect& rest :
             {Rect{piece.min, {piece.max.x, cut.min.y}}, Rect{{piece.min.x, cut.max.y}, piece.max},
              Rect{{piece.min.x, cut.min.y}, {cut.min.x, cut.max.y}},
              Rect{{cut.max.x, cut.min.y}, {piece.max.x, cut.max.y}}})
            if (!rest.isEmpty())
                next_.push_back(rest);
    }
    if (next_.size() <= mostPieces)
        open_.swap(next_);
}

bool OcclusionCuller::shows(const Rect& area) const {
    const Rect pixels{view_.toPixels(area.min), view_.toPixels(area.max)};
    return std::ranges::any_of(open_, [&](const Rect& piece) { return piece.overlaps(pixels); });
}

} // namespace duskline
