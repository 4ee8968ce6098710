#pragma once

#include "base/box_tree.h"
#include "base/polygon.h"

#include <optional>

namespace duskline {

/// A side that faces open air, which is on its left.
struct Edge {
    Vec2 from;
    Vec2 to;
    std::size_t instance = 0;

    [[nodiscard]] Vec2 outward() const { return turnedRight(from - to) / length(to - from); }
    [[nodiscard]] Rect bounds() const { return Rect{from, from}.united({to, to}); }
    [[nodiscard]] double distanceTo(Vec2 point) const {
        return length(nearestOnSegment(point, from, to) - point);
    }
    /// How far along the step from `start` it crosses this edge's line, if it does so on the edge.
    [[nodiscard]] std::optional<double> crossing(Vec2 start, Vec2 step) const;
};

/// Finds edges by their bounds. Its leaves are short runs of one outline, so it is quick to build.
class EdgeTree {
public:
    void build(std::span<const Edge> edges) {
        constexpr std::size_t longestRun = 4;
        runs_.clear();
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if (i == 0 || edges[i].instance != edges[i - 1].instance ||
                i - runs_.back().first == longestRun)
                runs_.push_back({i, i, edges[i].bounds()});
            Run& run = runs_.back();
            run = {run.first, i + 1, run.bounds.united(edges[i].bounds())};
        }
        tree_.build(runs_, &Run::bounds);
    }

    /// As BoxTree's, given the edges that it was built from.
    template <class Test, class Visitor>
    void forEachWhere(std::span<const Edge> edges, Test test, Visitor visit) const {
        tree_.forEachWhere(test, [&](std::size_t run) {
            for (std::size_t i = runs_[run].first; i < runs_[run].end; ++i)
                if (test(edges[i].bounds()))
                    visit(i);
        });
    }
    template <class Visitor>
    void forEachTouching(std::span<const Edge> edges, const Rect& area, Visitor visit) const {
        forEachWhere(
            edges, [&](const Rect& box) { return box.touches(area); }, visit);
    }

private:
    struct Run {
        std::size_t first = 0;
        std::size_t end = 0;
        Rect bounds;
    };

    std::vector<Run> runs_;
    BoxTree tree_;
};

} // namespace duskline
