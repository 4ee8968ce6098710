#pragma once

#include "base/view.h"
#include "image/picture.h"
#include "render/cell_mask.h"

#include <bitset>

namespace duskline {

/// Masked occlusion culling: takes sprites from front to back, and cuts each down to the parts that
/// have ink and are not yet hidden. That needs no depth buffer, which a host's target may lack.
class OcclusionCuller {
public:
    /// An upright sprite.
    struct Quad {
        Rect pixels;                      ///< Whole ones, within the view.
        const Picture* picture = nullptr; ///< Null if any of it may have ink.
        Affine toPicture{};               ///< From the view's pixels to the picture's.
        double filterReach = 0;           ///< In the picture's pixels.
        bool hides = false; ///< Where its picture is opaque or, with none, everywhere.
        /// The cells of the view that lamps may reach. With none, all of it counts as lit.
        const CellMask* litCells = nullptr;
    };
    struct Parts {
        std::span<const Rect> all; ///< The lit ones come first.
        std::size_t litCount = 0;
    };

    void begin(const View& view);
    /// The parts to draw. The list lasts until the next call.
    Parts add(const Quad& quad);

    /// Whether any of these pixels can still be seen.
    [[nodiscard]] bool shows(const Rect& pixels) const;

private:
    using Bits = std::bitset<std::size_t{CellRect::side} * CellRect::side>;

    /// Those of a cell's pixels that lie in `part`.
    [[nodiscard]] Bits bitsOf(const Rect& part, const Rect& cell) const;
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return std::size_t(y) * std::size_t(columns_) + std::size_t(x);
    }
    static std::array<Bits, CellRect::side + 1> bitsBefore(bool isColumn);

    const std::array<Bits, CellRect::side + 1> leftOf_ = bitsBefore(true);
    const std::array<Bits, CellRect::side + 1> above_ = bitsBefore(false);
    Rect view_;
    int columns_ = 0;
    std::vector<Bits> open_; ///< For each cell, its pixels that are not hidden.
    CellMask lit_;
    CellMask dark_;
    std::vector<Rect> parts_;
};

} // namespace duskline
