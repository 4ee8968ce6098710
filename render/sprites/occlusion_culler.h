#pragma once

#include "base/view.h"

#include <vector>

namespace duskline {

/// The pixels of a view that no opaque sprite has covered yet, as a few rectangles. Where that
/// would take many, it errs on the side of uncovered.
class OcclusionCuller {
public:
    void begin(const View& view);
    /// `frame` takes `shown` to the scene.
    void add(const Affine& frame, const Rect& shown);

    /// In pixels.
    [[nodiscard]] std::span<const Rect> uncovered() const { return open_; }
    /// Whether any of an area of the scene can still be seen.
    [[nodiscard]] bool shows(const Rect& area) const;

private:
    View view_;
    std::vector<Rect> open_;
    std::vector<Rect> next_;
};

} // namespace duskline
