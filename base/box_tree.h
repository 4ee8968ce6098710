#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace duskline {

/// Finds which of many rectangles touch another, without looking at them all.
class BoxTree {
public:
    /// An item is known by its index.
    template <class Items, class BoundsOf = std::identity>
    void build(const Items& items, BoundsOf boundsOfItem = {}) {
        leaves_.clear();
        for (const auto& item : items)
            leaves_.push_back({std::invoke(boundsOfItem, item), std::uint32_t(leaves_.size())});
        nodes_.clear();
        if (!leaves_.empty())
            addBranch(leaves_);
    }

    template <class Visitor>
    void forEachTouching(const Rect& area, Visitor visit) const {
        forEachWhere([&](const Rect& box) { return box.touches(area); }, visit);
    }

    /// `test` must hold for any box round one for which it holds.
    template <class Test, class Visitor>
    void forEachWhere(Test test, Visitor visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool touches = test(node.box);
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
    std::vector<Node> leaves_; ///< Kept for their memory.
};

} // namespace duskline
