#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <vector>

namespace duskline {

/// Finds which of many rectangles touch another, without looking at them all.
class BoxTree {
public:
    /// An item is known by its index in `boxes`.
    void build(std::span<const Rect> boxes);

    template <class Visitor>
    void forEachTouching(const Rect& area, Visitor visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool touches = node.box.touches(area);
            if (touches && node.after == at + 1)
                visit(std::size_t{node.item});
            at = touches ? at + 1 : node.after;
        }
    }

private:
    /// Each node is followed by all that it holds, up to `after`. One that holds nothing is an
    /// item.
    struct Node {
        Rect box;
        std::uint32_t item = 0;
        std::uint32_t after = 0;
    };

    void addBranch(std::span<Node> items);

    std::vector<Node> nodes_;
};

} // namespace duskline
