#include "effects/shadows/occluder_field.h"

namespace duskline {

namespace {

/// Pieces that are closer than this count as touching.
constexpr double seam = 0.25;

Rect boxOf(const Edge& edge) {
    return Rect{edge.from, edge.from}.united({edge.to, edge.to});
}

void buildOver(BoxTree& tree, const std::vector<Edge>& edges) {
    std::vector<Rect> boxes(edges.size());
    std::transform(edges.begin(), edges.end(), boxes.begin(), boxOf);
    tree.build(boxes);
}

} // namespace

void OccluderField::update(const std::vector<Solid>& solids) {
    if (solids == given_)
        return;
    ++version_;
    given_ = solids_ = solids;
    edges_.clear();
    touchesAnother_.assign(solids.size(), false);

    std::vector<Rect> boxes;
    std::vector<Edge> sides;
    for (std::size_t i = 0; i < solids_.size(); ++i) {
        Solid& solid = solids_[i];
        boxes.push_back(boundsOf(solid.outline));
        if (solid.closed)
            orient(solid.outline);
        for (const Ring& ring : solid.outline)
            forEachSide(ring, solid.closed, [&](Vec2 from, Vec2 to) {
                if (from != to && solid.closed)
                    sides.push_back({from, to, i});
                else if (from != to)
                    edges_.insert(edges_.end(), {{from, to, i}, {to, from, i}});
            });
    }
    solidTree_.build(boxes);
    BoxTree sideTree;
    buildOver(sideTree, sides);
    for (const Edge& side : sides)
        addExposedParts(side, sides, sideTree);
    buildOver(edgeTree_, edges_);
}

bool OccluderField::isInsideNeighbour(Vec2 point, std::size_t solid) const {
    bool inside = false;
    solidTree_.forEachTouching({point, point}, [&](std::size_t other) {
        inside = inside || (other != solid && solids_[other].closed &&
                            solids_[other].height >= solids_[solid].height &&
                            contains(solids_[other].outline, point));
    });
    return inside;
}

// Looks along a line just outside the side, and keeps the stretches where that is in the open.
void OccluderField::addExposedParts(const Edge& side, const std::vector<Edge>& sides,
                                    const BoxTree& sideTree) {
    const Vec2 out = side.outward() * seam;
    const Vec2 along = side.to - side.from;
    std::vector<double> cuts{0, 1};
    sideTree.forEachTouching(boxOf(side).moved(out), [&](std::size_t index) {
        const Edge& other = sides[index];
        const double turn = cross(along, other.to - other.from);
        if (other.solid == side.solid || turn == 0)
            return;
        const Vec2 gap = other.from - (side.from + out);
        const double here = cross(gap, other.to - other.from) / turn;
        const double there = cross(gap, along) / turn;
        if (here > 0 && here < 1 && there >= 0 && there <= 1)
            cuts.push_back(here);
    });
    std::sort(cuts.begin(), cuts.end());

    // An end that runs on into a neighbour is made a little longer, which seals the joint.
    const auto sealed = [&](double share, double way) {
        const Vec2 end = share == 1 ? side.to : side.from + along * share;
        const Vec2 further = end + along * (way * 1.5 * seam / length(along));
        return isInsideNeighbour(further - out / 2, side.solid) ? further : end;
    };
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
        if (cuts[i] == cuts[i + 1])
            continue;
        if (isInsideNeighbour(side.from + out + along * ((cuts[i] + cuts[i + 1]) / 2), side.solid))
            touchesAnother_[side.solid] = true;
        else
            edges_.push_back({sealed(cuts[i], -1), sealed(cuts[i + 1], 1), side.solid});
    }
}

bool OccluderField::carries(std::size_t solid, Vec2 position) const {
    constexpr double smallThing = 24;
    const Rings& outline = solids_[solid].outline;
    const double reach = std::max(smallThing, 3 * distanceToOutline(outline, true, position));
    return !touchesAnother_[solid] &&
           std::all_of(outline.begin(), outline.end(), [&](const Ring& ring) {
               return std::all_of(ring.begin(), ring.end(),
                                  [&](Vec2 p) { return length(p - position) <= reach; });
           });
}

Vec2 OccluderField::nearestWayOut(Vec2 position, double reach, double standOff) const {
    Vec2 best = position;
    forEachEdgeNear(Rect{position, position}.grown(reach), [&](std::size_t index) {
        const Edge& edge = edges_[index];
        const Vec2 exit = nearestOnSegment(position, edge.from, edge.to);
        const Vec2 out = edge.outward();
        // In the very middle of a wall, it shines down the screen, at the viewer.
        const double distance = length(exit - position) - 0.01 * out.y;
        if (distance < reach && dot(exit - position, out) >= 0 && solids_[edge.solid].closed) {
            reach = distance;
            best = exit + out * standOff;
        }
    });
    return best;
}

ShadowSource OccluderField::sourceFor(Vec2 position, double radius, double height) const {
    constexpr double deepestMount = 64;
    ShadowSource source{position, radius, {}};
    bool isInWall = false;
    solidTree_.forEachTouching(Rect{position, position}.grown(seam), [&](std::size_t index) {
        const Solid& solid = solids_[index];
        if (!solid.closed || solid.height < height)
            return;
        const bool isInside = contains(solid.outline, position);
        if (isInside && carries(index, position))
            source.holders.push_back(index);
        else
            isInWall =
                isInWall || isInside || distanceToOutline(solid.outline, true, position) == 0;
    });
    if (isInWall)
        source.centre = nearestWayOut(position, deepestMount, std::clamp(radius, 0.5, 4.0));

    forEachEdgeNear(Rect{source.centre, source.centre}.grown(radius), [&](std::size_t index) {
        const Edge& edge = edges_[index];
        if (solids_[edge.solid].height >= height &&
            std::ranges::count(source.holders, edge.solid) == 0)
            source.radius =
                std::min(source.radius, length(nearestOnSegment(source.centre, edge.from, edge.to) -
                                               source.centre));
    });
    return source;
}

} // namespace duskline
