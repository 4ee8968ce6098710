#pragma once

#include "base/polygon.h"
#include "base/reused.h"
#include "frame/occluders/edge_tree.h"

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
    [[nodiscard]] std::size_t hash() const;
    /// Keeps its own memory.
    void become(const OccluderInstance& other);
    bool operator==(const OccluderInstance& other) const;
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
        std::size_t firstEdge = 0;
        std::size_t endEdge = 0;
    };

    /// Does nothing if the occluders are those of last time. One that has not changed keeps its
    /// edges, unless it touches one that has.
    void update(std::span<const OccluderInstance> instances);

    [[nodiscard]] std::span<const OccluderInstance> instances() const { return instances_; }
    [[nodiscard]] const Traits& traits(std::size_t instance) const { return traits_[instance]; }
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
    /// The greatest height, where `endless` stands for that of an occluder that has none.
    [[nodiscard]] double tallest(double endless) const {
        return std::max(tallest_, hasEndless_ ? endless : 0);
    }
    /// How many occluders had their edges worked out at the last change.
    [[nodiscard]] std::size_t rebuiltCount() const { return rebuiltCount_; }
    /// Goes up with each change.
    [[nodiscard]] std::size_t version() const { return version_; }

    /// Calls visit(index) for each edge whose bounds touch an area.
    template <class Visitor>
    void forEachEdgeNear(const Rect& area, Visitor visit) const {
        edgeTree_.forEachTouching(edges_, area, visit);
    }
    /// The same for the triangle between two steps from a point.
    template <class Visitor>
    void forEachEdgeInFan(Vec2 point, Vec2 one, Vec2 other, Visitor visit) const {
        if (cross(one, other) < 0)
            std::swap(one, other);
        const Rect area = boundsOf(std::array{point, point + one, point + other});
        const auto liesLeftOf = [&](const Rect& box, Vec2 way) {
            const Vec2 corner{way.y > 0 ? box.min.x : box.max.x, way.x > 0 ? box.max.y : box.min.y};
            return cross(way, corner - point) < -1e-6;
        };
        edgeTree_.forEachWhere(
            edges_,
            [&](const Rect& box) {
                return box.touches(area) && !liesLeftOf(box, one) && !liesLeftOf(box, other * -1);
            },
            visit);
    }
    template <class Visitor>
    void forEachInstanceNear(const Rect& area, Visitor visit) const {
        instanceTree_.forEachTouching(area, visit);
    }

    [[nodiscard]] bool isInside(Vec2 point, std::size_t instance) const;

private:
    /// Fills `was_` and `changes_`.
    void findChanges(std::span<const OccluderInstance> instances);
    void findEdges();
    void addOpenWall(std::size_t instance);
    void addExposedParts(const Edge& side);
    [[nodiscard]] bool isInsideNeighbour(Vec2 point, std::size_t instance) const;

    Reused<OccluderInstance> given_;
    Reused<OccluderInstance> instances_;
    std::vector<Traits> traits_;
    std::vector<Edge> sides_; ///< Of closed occluders, whole.
    std::vector<Edge> edges_;
    BoxTree instanceTree_;
    EdgeTree sideTree_;
    EdgeTree edgeTree_;
    double tallest_ = 0;
    bool hasEndless_ = false;
    std::size_t version_ = 0;
    std::size_t rebuiltCount_ = 0;
    // Kept for their memory.
    std::vector<std::optional<std::size_t>> was_; ///< Each occluder's place in the last field.
    std::vector<bool> isStillHere_;
    std::vector<Rect> changes_; ///< Round those that have come or gone.
    std::vector<Traits> oldTraits_;
    std::vector<Edge> oldEdges_;
    std::vector<double> cuts_;
    std::vector<Rect> ringBounds_;
};

} // namespace duskline
