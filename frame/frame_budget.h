#pragma once

#include "base/view.h"

namespace duskline {

/// Counts a frame's lights, sprites and points of outlines, in units of about 600 bytes on their
/// way to the GPU. A view that holds too many is drawn in halves, with the same result.
class FrameBudget {
public:
    FrameBudget() = default; ///< It never runs out.
    explicit FrameBudget(const View& view) {
        constexpr int smallestPiece = 32;
        if (std::max(view.width, view.height) > smallestPiece)
            viewArea_ = view.bounds().size().x * view.bounds().size().y;
    }

    /// `area` is where the things were gathered from. If that is much larger than the view, each
    /// half would need them all again, so they do not count.
    void spend(std::size_t count, const Rect& area) {
        if (area.size().x * area.size().y < 3 * viewArea_)
            spent_ += count;
    }
    [[nodiscard]] bool isSpent() const { return spent_ > 120'000; }

private:
    double viewArea_ = 0;
    std::size_t spent_ = 0;
};

} // namespace duskline
