#pragma once

#include "frame/things/map_pieces.h"

#include <numeric>

namespace duskline {

/// A union-find structure. A set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0U);
    }

    std::uint32_t find(std::uint32_t member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void unite(std::uint32_t a, std::uint32_t b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::uint32_t> parents_;
};

/// Indices of pieces, back to front.
using PieceGroup = std::vector<std::uint32_t>;

/// Which pieces are painted as one thing, whether or not that stands. Each piece is in one group.
std::vector<PieceGroup> groupPieces(const MapPieces& map);

/// Round the solid pixels of a group, in the scene.
Rect boxOf(const MapPieces& map, const PieceGroup& group);

} // namespace duskline
