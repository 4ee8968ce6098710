#include "effects/shadows/occluder_field.h"

#include "scene/model/common.h"

namespace duskline {

void Solid::become(const Solid& other) {
    refill(outline, other.outline);
    closed = other.closed;
    height = other.height;
    lightDepth = other.lightDepth;
}

bool Solid::operator==(const Solid& other) const {
    return closed == other.closed && height == other.height && lightDepth == other.lightDepth &&
           areAlike(outline, other.outline);
}

std::optional<double> Edge::crossing(Vec2 start, Vec2 step) const {
    const double turn = cross(step, to - from);
    const double alongEdge = turn == 0 ? -1 : cross(from - start, step) / turn;
    if (alongEdge < 0 || alongEdge > 1)
        return std::nullopt;
    return cross(from - start, to - from) / turn;
}

void OccluderField::update(std::span<const Solid> solids) {
    if (std::ranges::equal(solids, given_))
        return;
    ++version_;
    given_.clear();
    solids_.clear();
    tallest_ = 0;
    hasEndless_ = false;
    for (const Solid& solid : solids) {
        given_.add().become(solid);
        solids_.add().become(solid);
        hasEndless_ = hasEndless_ || solid.height >= endlessHeight;
        tallest_ = std::max(tallest_, solid.height < endlessHeight ? solid.height : 0);
    }
    traits_.clear();
    sides_.clear();
    edges_.clear();
    for (std::size_t i = 0; i < solids_.size(); ++i) {
        traits_.push_back({boundsOf(solids_[i].outline)});
        if (!solids_[i].closed) {
            addOpenWall(i);
            continue;
        }
        orient(solids_[i].outline, ringBounds_);
        for (const Ring& ring : solids_[i].outline)
            forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
                if (from != to)
                    sides_.push_back({from, to, i});
            });
    }
    solidTree_.build(traits_, &Traits::bounds);
    sideTree_.build(sides_, &Edge::bounds);
    for (const Edge& side : sides_)
        addExposedParts(side);
    edgeTree_.build(edges_, &Edge::bounds);
}

// It has two faces, and its ends are made a little longer to meet whatever they were drawn up to.
void OccluderField::addOpenWall(std::size_t solid) {
    for (Ring& line : solids_[solid].outline) {
        line.erase(std::unique(line.begin(), line.end()), line.end());
        if (line.size() < 2)
            continue;
        const auto lengthened = [](Vec2 end, Vec2 next) {
            return end + (end - next) * (seam / length(end - next));
        };
        line.front() = lengthened(line.front(), line[1]);
        line.back() = lengthened(line.back(), line[line.size() - 2]);
        forEachSide(line, false, [&](Vec2 from, Vec2 to) {
            edges_.insert(edges_.end(), {{from, to, solid}, {to, from, solid}});
        });
    }
}

bool OccluderField::isInside(Vec2 point, std::size_t solid) const {
    constexpr std::size_t fewPoints = 64;
    const Solid& shape = solids_[solid];
    if (!shape.closed ||
        (shape.outline.size() <= fewPoints && pointCount(shape.outline) <= fewPoints))
        return shape.closed && contains(shape.outline, point);
    bool inside = false;
    sideTree_.forEachTouching(
        {point, {traits_[solid].bounds.max.x, point.y}}, [&](std::size_t index) {
            const Edge& side = sides_[index];
            inside = inside != (side.solid == solid && liesToTheRightOf(point, side.from, side.to));
        });
    return inside;
}

bool OccluderField::isInsideNeighbour(Vec2 point, std::size_t solid) const {
    bool inside = false;
    forEachSolidNear({point, point}, [&](std::size_t other) {
        inside = inside || (other != solid && solids_[other].height >= solids_[solid].height &&
                            isInside(point, other));
    });
    return inside;
}

// Looks along a line just outside the side, and keeps the stretches where that is in the open.
void OccluderField::addExposedParts(const Edge& side) {
    const Vec2 out = side.outward() * seam;
    const Vec2 along = side.to - side.from;
    std::vector<double>& cuts = cuts_ = {0, 1};
    sideTree_.forEachTouching(side.bounds().moved(out), [&](std::size_t index) {
        const std::optional<double> cut = sides_[index].crossing(side.from + out, along);
        if (sides_[index].solid != side.solid && cut && *cut > 0 && *cut < 1)
            cuts.push_back(*cut);
    });
    std::sort(cuts.begin(), cuts.end());

    // An end that runs on into a neighbour is made a little longer, which seals the joint.
    const auto sealed = [&](double share, double way) {
        const Vec2 end = share == 1 ? side.to : side.from + along * share;
        const Vec2 further = end + along * (way * 1.5 * seam / length(along));
        return isInsideNeighbour(further - out / 2, side.solid) ? further : end;
    };
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
        if (isInsideNeighbour(side.from + out + along * ((cuts[i] + cuts[i + 1]) / 2), side.solid))
            traits_[side.solid].touchesAnother = true;
        else if (const Edge edge{sealed(cuts[i], -1), sealed(cuts[i + 1], 1), side.solid};
                 cuts[i] != cuts[i + 1] && edge.from != edge.to)
            edges_.push_back(edge);
    }
}

} // namespace duskline
