#include "base/box_tree.h"

namespace duskline {

void BoxTree::addBranch(std::span<Node> items) {
    const std::size_t at = nodes_.size();
    nodes_.push_back(items.front());
    if (items.size() > 1) {
        for (const Node& item : items)
            nodes_[at].box = nodes_[at].box.united(item.box);
        const Vec2 size = nodes_[at].box.size();
        const auto along = size.x > size.y ? &Vec2::x : &Vec2::y;
        const std::size_t half = items.size() / 2;
        std::nth_element(items.begin(), items.begin() + std::ptrdiff_t(half), items.end(),
                         [&](const Node& a, const Node& b) {
                             return a.box.centre().*along < b.box.centre().*along;
                         });
        addBranch(items.first(half));
        addBranch(items.subspan(half));
    }
    nodes_[at].after = std::uint32_t(nodes_.size());
}

} // namespace duskline
