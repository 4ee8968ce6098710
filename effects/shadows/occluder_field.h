#pragma once

#include "base/box_tree.h"
#include "base/polygon.h"

namespace duskline {

/// An occluder at one moment, in scene units.
struct Solid {
    Rings outline;
    bool closed = true; ///< An open wall has no inside.
    double height = 0;
    double lightDepth = 0;

    bool operator==(const Solid&) const = default;
};

/// A side that faces open air, which is on its left.
struct Edge {
    Vec2 from;
    Vec2 to;
    std::size_t solid = 0;

    [[nodiscard]] Vec2 outward() const { return turnedRight(from - to) / length(to - from); }
};

/// Where a light's shadows fan out from.
struct ShadowSource {
    Vec2 centre;
    double radius = 0;
    std::vector<std::size_t> holders; ///< Solids that carry the light, and do not block it.
};

/// A frame's occluders as one mass: sides that lie against or inside a neighbour are cut away, so
/// that a wall of many pieces is lit as if it were one.
class OccluderField {
public:
    /// Does nothing if the solids are those of last time.
    void update(const std::vector<Solid>& solids);

    [[nodiscard]] std::span<const Solid> solids() const { return solids_; }
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
    /// Goes up with each change.
    [[nodiscard]] std::size_t version() const { return version_; }

    /// Calls visit(index) for each edge whose bounds touch an area.
    template <class Visitor>
    void forEachEdgeNear(const Rect& area, Visitor visit) const {
        edgeTree_.forEachTouching(area, visit);
    }

    /// A light inside a small thing of its own, such as a brazier, shines out all round. One just
    /// inside a wall shines from the nearest face. No source is wider than the room that it has.
    [[nodiscard]] ShadowSource sourceFor(Vec2 position, double radius, double height) const;

private:
    void addExposedParts(const Edge& side, const std::vector<Edge>& sides, const BoxTree& sideTree);
    [[nodiscard]] bool isInsideNeighbour(Vec2 point, std::size_t solid) const;
    [[nodiscard]] bool carries(std::size_t solid, Vec2 position) const;
    [[nodiscard]] Vec2 nearestWayOut(Vec2 position, double reach, double standOff) const;

    std::vector<Solid> given_;
    std::vector<Solid> solids_;
    std::vector<bool> touchesAnother_;
    std::vector<Edge> edges_;
    BoxTree solidTree_;
    BoxTree edgeTree_;
    std::size_t version_ = 0;
};

} // namespace duskline
