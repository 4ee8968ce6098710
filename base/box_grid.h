#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <vector>

namespace duskline {

/// Finds which of many rectangles touch another. Unlike in a BoxTree, any of them can be moved at
/// once, and with no allocation.
class BoxGrid {
public:
    /// Adds or moves an item. A search finds it if they share a bit of `kinds`; none hides it.
    void place(std::uint32_t item, const Rect& box, unsigned kinds);
    /// Replaces `found` with the items that touch an area, in rising order.
    void find(const Rect& area, unsigned kinds, std::vector<std::uint32_t>& found) const;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr std::size_t levelCount = 10;

    /// It is listed in the cell of its centre, at the first level whose cells are as large as it.
    struct Item {
        Rect box;
        std::uint32_t bucket = none;
        std::uint32_t previous = none;
        std::uint32_t next = none;
        std::uint16_t level = 0;
        std::uint16_t kinds = 0;
    };

    [[nodiscard]] std::uint32_t bucketOf(std::size_t level, double column, double row) const;
    void link(std::uint32_t index);
    void unlink(std::uint32_t index);

    std::vector<Item> items_;
    std::vector<std::uint32_t> buckets_; ///< The first item of each. Cells share them by a hash.
    std::array<std::size_t, levelCount> atLevel_{};
};

} // namespace duskline
