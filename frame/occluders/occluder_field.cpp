#include "frame/occluders/occluder_field.h"

#include "base/hash.h"

#include "scene/model/common.h"

namespace duskline {

std::size_t OccluderInstance::hash() const {
    std::size_t sum = hashOfNumbers(closed, height, lightDepth, mass);
    for (const Ring& ring : outline)
        sum = hashOfNumbers(sum, hashOfAll<Vec2>(ring));
    return sum;
}

void OccluderInstance::become(const OccluderInstance& other) {
    refill(outline, other.outline);
    closed = other.closed;
    height = other.height;
    lightDepth = other.lightDepth;
    mass = other.mass;
}

bool OccluderInstance::operator==(const OccluderInstance& other) const {
    return closed == other.closed && height == other.height && lightDepth == other.lightDepth &&
           mass == other.mass && areAlike(outline, other.outline);
}

std::optional<double> Edge::crossing(Vec2 start, Vec2 step) const {
    const double turn = cross(step, to - from);
    const double alongEdge = turn == 0 ? -1 : cross(from - start, step) / turn;
    if (alongEdge < 0 || alongEdge > 1)
        return std::nullopt;
    return cross(from - start, to - from) / turn;
}

void OccluderField::findChanges(std::span<const OccluderInstance> instances) {
    was_.clear();
    changes_.clear();
    isStillHere_.assign(given_.size(), false);
    std::size_t expected = 0;
    for (const OccluderInstance& instance : instances) {
        std::optional<std::size_t>& was = was_.emplace_back();
        const auto compare = [&](std::size_t old) {
            if (!was && old < given_.size() && !isStillHere_[old] && given_[old] == instance)
                was = old;
        };
        compare(expected);
        if (!was) {
            const Rect bounds = boundsOf(instance.outline);
            instanceTree_.forEachWhere([&](const Rect& box) { return box.united(bounds) == box; },
                                       compare);
            if (!was)
                changes_.push_back(bounds);
        }
        if (was)
            isStillHere_[*was] = true;
        expected = was.value_or(expected) + 1;
    }
    for (std::size_t old = 0; old < given_.size(); ++old)
        if (!isStillHere_[old])
            changes_.push_back(traits_[old].bounds);
}

void OccluderField::update(std::span<const OccluderInstance> instances) {
    if (std::ranges::equal(instances, given_))
        return;
    ++version_;
    findChanges(instances);
    given_.clear();
    instances_.clear();
    tallest_ = 0;
    hasEndless_ = false;
    for (const OccluderInstance& instance : instances) {
        given_.add().become(instance);
        instances_.add().become(instance);
        hasEndless_ = hasEndless_ || instance.height >= endlessHeight;
        tallest_ = std::max(tallest_, instance.height < endlessHeight ? instance.height : 0);
    }
    oldTraits_.assign(traits_.begin(), traits_.end());
    traits_.clear();
    sides_.clear();
    for (std::size_t i = 0; i < instances_.size(); ++i) {
        traits_.push_back({boundsOf(instances_[i].outline)});
        if (!instances_[i].closed)
            continue;
        orient(instances_[i].outline, ringBounds_);
        for (const Ring& ring : instances_[i].outline)
            forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
                if (from != to)
                    sides_.push_back({from, to, i});
            });
    }
    instanceTree_.build(traits_, &Traits::bounds);
    sideTree_.build(sides_);
    findEdges();
    edgeTree_.build(edges_);
}

void OccluderField::findEdges() {
    // Where all is new, as at the first update, there is nothing to look for.
    if (std::ranges::find(isStillHere_, true) != isStillHere_.end())
        for (const Rect& change : changes_)
            forEachInstanceNear(change.grown(4 * seam),
                                [&](std::size_t close) { was_[close].reset(); });
    oldEdges_.assign(edges_.begin(), edges_.end());
    edges_.clear();
    rebuiltCount_ = 0;
    auto side = sides_.begin();
    for (std::size_t i = 0; i < instances_.size(); ++i) {
        const std::optional<std::size_t> was = was_[i];
        traits_[i].firstEdge = edges_.size();
        if (!instances_[i].closed) {
            addOpenWall(i);
        } else if (was) {
            const Traits& old = oldTraits_[*was];
            traits_[i].touchesAnother = old.touchesAnother;
            for (std::size_t edge = old.firstEdge; edge < old.endEdge; ++edge)
                edges_.push_back({oldEdges_[edge].from, oldEdges_[edge].to, i});
        } else {
            ++rebuiltCount_;
        }
        for (; side != sides_.end() && side->instance == i; ++side)
            if (!was)
                addExposedParts(*side);
        traits_[i].endEdge = edges_.size();
    }
}

// It has two faces, and its ends are made a little longer to meet whatever they were drawn up to.
void OccluderField::addOpenWall(std::size_t instance) {
    for (Ring& line : instances_[instance].outline) {
        line.erase(std::unique(line.begin(), line.end()), line.end());
        if (line.size() < 2)
            continue;
        const auto lengthened = [](Vec2 end, Vec2 next) {
            return end + (end - next) * (seam / length(end - next));
        };
        line.front() = lengthened(line.front(), line[1]);
        line.back() = lengthened(line.back(), line[line.size() - 2]);
        forEachSide(line, false, [&](Vec2 from, Vec2 to) {
            edges_.insert(edges_.end(), {{from, to, instance}, {to, from, instance}});
        });
    }
}

bool OccluderField::isInside(Vec2 point, std::size_t instance) const {
    constexpr std::size_t fewPoints = 64;
    const OccluderInstance& shape = instances_[instance];
    if (!shape.closed ||
        (shape.outline.size() <= fewPoints && pointCount(shape.outline) <= fewPoints))
        return shape.closed && contains(shape.outline, point);
    bool inside = false;
    sideTree_.forEachTouching(sides_, {point, {traits_[instance].bounds.max.x, point.y}},
                              [&](std::size_t index) {
                                  const Edge& side = sides_[index];
                                  inside = inside != (side.instance == instance &&
                                                      liesToTheRightOf(point, side.from, side.to));
                              });
    return inside;
}

bool OccluderField::isInsideNeighbour(Vec2 point, std::size_t instance) const {
    bool inside = false;
    forEachInstanceNear({point, point}, [&](std::size_t other) {
        inside = inside ||
                 (other != instance && instances_[other].height >= instances_[instance].height &&
                  isInside(point, other));
    });
    return inside;
}

// Looks along a line just outside the side, and keeps the stretches where that is in the open.
void OccluderField::addExposedParts(const Edge& side) {
    const Vec2 out = side.outward() * seam;
    const Vec2 along = side.to - side.from;
    std::vector<double>& cuts = cuts_ = {0, 1};
    sideTree_.forEachTouching(sides_, side.bounds().moved(out), [&](std::size_t index) {
        const std::optional<double> cut = sides_[index].crossing(side.from + out, along);
        if (sides_[index].instance != side.instance && cut && *cut > 0 && *cut < 1)
            cuts.push_back(*cut);
    });
    std::sort(cuts.begin(), cuts.end());

    // An end that runs on into a neighbour is made a little longer, which seals the joint.
    const auto sealed = [&](double share, double way) {
        const Vec2 end = share == 1 ? side.to : side.from + along * share;
        const Vec2 further = end + along * (way * 1.5 * seam / length(along));
        return isInsideNeighbour(further - out / 2, side.instance) ? further : end;
    };
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
        if (isInsideNeighbour(side.from + out + along * ((cuts[i] + cuts[i + 1]) / 2),
                              side.instance))
            traits_[side.instance].touchesAnother = true;
        else if (const Edge edge{sealed(cuts[i], -1), sealed(cuts[i + 1], 1), side.instance};
                 cuts[i] != cuts[i + 1] && edge.from != edge.to)
            edges_.push_back(edge);
    }
}

} // namespace duskline
