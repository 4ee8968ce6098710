#pragma once

#include "base/box_tree.h"
#include "base/polygon.h"
#include "base/reused.h"

#include <optional>

namespace duskline {

/// An occluder at one moment, in scene units.
struct OccluderInstance {
    Rings outline;
    bool closed = true; ///< An open wall has no inside.
    double height = 0;
    double lightDepth = 0;
    int mass = 0; ///< Of the thing that stands on it, which it does not shade.

    /// Where there is depth: whether the flat art within its outline is its top, and so in the sun.
    [[nodiscard]] bool showsTop() const { return closed && mass == 0 && lightDepth > 0; }
    /// Keeps its own memory.
    void become(const OccluderInstance& other);
    bool operator==(const OccluderInstance& other) const;
};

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

/// A frame's occluders as one mass: sides that lie against or inside a neighbour are cut away, so
/// that a wall of many pieces is lit as if it were one.
class OccluderField {
public:
    /// Pieces that are closer than this count as touching.
    static constexpr double seam = 0.25;

    struct Traits {
        Rect bounds;
        bool touchesAnother = false;
    };

    /// Does nothing if the occluders are those of last time.
    void update(std::span<const OccluderInstance> instances);

    [[nodiscard]] std::span<const OccluderInstance> instances() const { return instances_; }
    [[nodiscard]] const Traits& traits(std::size_t instance) const { return traits_[instance]; }
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
    /// The greatest height, where `endless` stands for that of an occluder that has none.
    [[nodiscard]] double tallest(double endless) const {
        return std::max(tallest_, hasEndless_ ? endless : 0);
    }
    /// Goes up with each change.
    [[nodiscard]] std::size_t version() const { return version_; }

    /// Calls visit(index) for each edge whose bounds touch an area.
    template <class Visitor>
    void forEachEdgeNear(const Rect& area, Visitor visit) const {
        edgeTree_.forEachTouching(area, visit);
    }
    template <class Visitor>
    void forEachInstanceNear(const Rect& area, Visitor visit) const {
        instanceTree_.forEachTouching(area, visit);
    }

    [[nodiscard]] bool isInside(Vec2 point, std::size_t instance) const;

private:
    void addOpenWall(std::size_t instance);
    void addExposedParts(const Edge& side);
    [[nodiscard]] bool isInsideNeighbour(Vec2 point, std::size_t instance) const;

    Reused<OccluderInstance> given_;
    Reused<OccluderInstance> instances_;
    std::vector<Traits> traits_;
    std::vector<Edge> sides_; ///< Of closed occluders, whole.
    std::vector<Edge> edges_;
    BoxTree instanceTree_;
    BoxTree sideTree_;
    BoxTree edgeTree_;
    double tallest_ = 0;
    bool hasEndless_ = false;
    std::size_t version_ = 0;
    // Kept for their memory.
    std::vector<double> cuts_;
    std::vector<Rect> ringBounds_;
};

} // namespace duskline
