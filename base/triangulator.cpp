#include "base/triangulator.h"

#include <utility>

namespace duskline {

// Sweeps down the shape. At each level the sides pair up left to right, and a pair makes one
// trapezoid for as long as it lasts. Unlike ear clipping, this needs no special case for holes.
void Triangulator::append(const Rings& rings, std::vector<Vec2>& triangles) {
    sides_.clear();
    levels_.clear();
    active_.clear();
    for (const Ring& ring : rings)
        forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
            levels_.push_back(from.y);
            if (from.y != to.y)
                sides_.push_back(from.y < to.y ? Side{from, to} : Side{to, from});
        });
    std::sort(sides_.begin(), sides_.end(),
              [](const Side& a, const Side& b) { return a.top.y < b.top.y; });
    std::sort(levels_.begin(), levels_.end());
    levels_.erase(std::unique(levels_.begin(), levels_.end()), levels_.end());

    const auto pair = [&](Side& left, const Side* right, double y) {
        if (left.partner == right)
            return;
        if (const Side* old = std::exchange(left.partner, right))
            triangles.insert(triangles.end(),
                             {left.at(left.pairedAt), old->at(left.pairedAt), left.at(y),
                              left.at(y), old->at(left.pairedAt), old->at(y)});
        left.pairedAt = y;
    };
    auto waiting = sides_.begin();
    for (std::size_t i = 0; i < levels_.size(); ++i) {
        const double y = levels_[i];
        const double middle = (y + levels_[std::min(i + 1, levels_.size() - 1)]) / 2;
        const auto isLeftOf = [&](const Side* a, const Side* b) {
            return a->at(middle).x < b->at(middle).x;
        };
        std::erase_if(active_, [&](Side* side) {
            if (side->bottom.y <= y)
                pair(*side, nullptr, y);
            return side->bottom.y <= y;
        });
        if (!std::is_sorted(active_.begin(), active_.end(), isLeftOf)) // Only where outlines cross.
            std::sort(active_.begin(), active_.end(), isLeftOf);
        for (; waiting != sides_.end() && waiting->top.y <= y; ++waiting)
            active_.insert(std::upper_bound(active_.begin(), active_.end(), &*waiting, isLeftOf),
                           &*waiting);
        for (std::size_t k = 0; k < active_.size(); ++k)
            pair(*active_[k], k % 2 == 0 && k + 1 < active_.size() ? active_[k + 1] : nullptr, y);
    }
}

} // namespace duskline
