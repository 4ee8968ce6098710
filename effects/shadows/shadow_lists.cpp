#include "effects/shadows/shadow_lists.h"

#include <bit>
#include <limits>

namespace duskline {

namespace {

constexpr double never = 1e20;
constexpr std::size_t mostSlices = 512;
/// A pair that hides nothing, and ends its list.
constexpr std::array<gl::Vec4, 3> noEdges{{{}, {}, {0, 0, float(never), 0}}};

/// Rises from 0 to 1 as a direction goes round, as pseudoAngle() in shaders/shadow.glsl does.
double pseudoAngle(Vec2 way) {
    const double slope = way.y / (std::abs(way.x) + std::abs(way.y));
    return (way.x < 0 ? 3 - slope : 1 + slope) / 4;
}

Vec2 wayAt(double turn) {
    const double quarters = 4 * (turn - std::floor(turn));
    const double y = quarters < 2 ? quarters - 1 : 3 - quarters;
    return {(quarters < 2 ? 1 : -1) * (1 - std::abs(y)), y};
}

double fraction(double turns) {
    return turns - std::floor(turns);
}

} // namespace

void ShadowLists::begin(const OccluderField& field, const View& map, double blur) {
    blur_ = blur / map.zoom;
    field_ = &field;
    map_ = map;
    longestList_ = 0;
    data_.assign(noEdges.begin(), noEdges.end());
    data_.push_back(gl::vec4(0, 0, never, never));
}

// No less than the source's half-angle as seen from that far, in turns.
double ShadowLists::marginAt(double distance) const {
    const double share = (source_.radius + source_.halfLength) / std::max(distance, 1e-30);
    return share < 1 ? share * (1 + 0.58 * share * share) / 4 + 1e-4 : 1;
}

std::vector<Vec2> ShadowLists::makeWays() {
    std::vector<Vec2> ways(2 * mostSlices);
    for (std::size_t i = 0; i < ways.size(); ++i) {
        const Vec2 way = wayAt(double(i) / double(ways.size()));
        ways[i] = way / length(way);
    }
    return ways;
}

// Nothing on the source's own side of an edge's line is in its shadow. That counts along a wall.
double ShadowLists::litWithin(const Candidate& candidate, std::size_t slice,
                              std::size_t slices) const {
    if (candidate.nearness == 0)
        return candidate.distance;
    const double halfAngle = 4 / double(slices); // At most.
    const double approach = dot(ways_[(2 * slice + 1) * (mostSlices / slices)], candidate.toLine) +
                            halfAngle * candidate.nearness;
    return approach > 1e-9 ? std::max(candidate.distance, 1 / approach) : never;
}

ShadowLists::Shade ShadowLists::shadeOf(const Rect& area, const Fan& fan) const {
    const Vec2 from = area.min - fan.hub;
    const Vec2 to = area.max - fan.hub;
    const Vec2 nearest{std::clamp(0.0, from.x, to.x), std::clamp(0.0, from.y, to.y)};
    const Vec2 furthest{std::max(-from.x, to.x), std::max(-from.y, to.y)};
    std::size_t first = 0;
    std::size_t count = fan.sliceCount;
    if (nearest != Vec2()) { // It lies between two of its corners.
        const auto sliceOf = [&](double turn) {
            const double x = turn * nearest.y > 0 ? to.x : nearest.y != 0 ? from.x : nearest.x;
            const double y = turn * nearest.x < 0 ? to.y : nearest.x != 0 ? from.y : nearest.y;
            return std::size_t(int(pseudoAngle({x, y}) * double(fan.sliceCount)));
        };
        first = sliceOf(1);
        count = ((sliceOf(-1) - first) & (fan.sliceCount - 1)) + 1;
    }
    float lit = std::numeric_limits<float>::max();
    float dark = 0;
    for (std::size_t slice = first; slice < first + count; ++slice) {
        const gl::Vec4& head = data_[fan.firstSlice + (slice & (fan.sliceCount - 1))];
        lit = std::min(lit, head[2]);
        dark = std::max(dark, head[3]);
    }
    const double reach = std::max(std::sqrt(dot(furthest, furthest)) + blur_ * map_.zoom,
                                  fan.halfLength > 0 ? fan.halfLength + fan.sourceRadius : 0);
    return dot(nearest, nearest) > double(dark) * double(dark) ? Shade::Full
           : reach < double(std::min(lit, dark))               ? Shade::None
                                                               : Shade::Partial;
}

void ShadowLists::gather(const LightState& light) {
    const double spread = source_.radius + source_.halfLength;
    const double reach = light.radius() + length(source_.centre - light.position);
    const Rect hub{source_.centre, source_.centre};
    // Only what stands between the light and the map can shade it.
    const Rect between = map_.bounds().grown(blur_).united(hub.grown(spread));
    candidates_.clear();
    field_->forEachEdgeNear(hub.grown(reach).within(between), [&](std::size_t index) {
        const Edge& edge = field_->edges()[index];
        const OccluderInstance& instance = field_->instances()[edge.instance];
        const double distance = edge.distanceTo(source_.centre);
        if (distance > reach || source_.isCarriedBy(edge.instance))
            return;
        const double highEnough = std::min(instance.height / std::max(light.height, 1e-6), 1.0);
        Candidate& candidate = candidates_.emplace_back(
            Candidate{edge.from - source_.centre, edge.to - source_.centre, index, distance,
                      float(highEnough < 1    ? -std::max(highEnough, 1e-20)
                            : instance.closed ? instance.lightDepth * map_.zoom
                                              : never)});
        const bool isFarSide = cross(candidate.from, candidate.to) > 0;
        const double first = pseudoAngle(isFarSide ? candidate.from : candidate.to);
        if (distance > 0) {
            candidate.firstTurn = first;
            candidate.lastTurn =
                first +
                fraction(pseudoAngle(isFarSide ? candidate.to : candidate.from) - first + 0.25) -
                0.25;
        }
        // A near side that all of the source is in front of hides nothing. It only leads into its
        // occluder.
        const double aside = cross(candidate.from, candidate.to);
        const Vec2 along = candidate.to - candidate.from;
        const bool onlyLeadsIn = !isFarSide && source_.halfLength == 0 &&
                                 aside * aside > spread * spread * dot(along, along);
        if (aside != 0 && 1.002 * aside * aside >= spread * spread * dot(along, along)) {
            candidate.toLine = Vec2{along.y, -along.x} / aside;
            candidate.nearness = length(candidate.toLine);
        }
        candidate.margin = onlyLeadsIn ? 1e-4 : marginAt(distance);
        candidate.hidesAll =
            isFarSide && highEnough == 1 && distance > 0 && source_.halfLength == 0;
    });
}

// Light can get behind an unbroken run of far sides only round one of its two ends.
void ShadowLists::addUmbraOf(std::span<const Candidate> chain, std::size_t slices) {
    const auto count = double(slices);
    double turn = chain.front().firstTurn;
    double end = turn;
    for (const Candidate& link : chain)
        end += link.lastTurn - link.firstTurn;
    const auto first =
        std::size_t(std::ceil((turn + marginAt(length(chain.front().from))) * count));
    const auto last = std::size_t(std::max(end - marginAt(length(chain.back().to)), 0.0) * count);
    if (first >= last)
        return;
    farSide_.assign(last - first, 0);
    for (const Candidate& link : chain) {
        const double next = turn + link.lastTurn - link.firstTurn;
        const auto distanceAt = [&](double at) {
            const Vec2 way = wayAt(at);
            return at <= turn ? length(link.from)
                   : at >= next
                       ? length(link.to)
                       : cross(link.from, link.to) / cross(way, link.to - link.from) * length(way);
        };
        std::size_t slice = std::max(std::size_t(turn * count), first);
        for (double before = distanceAt(double(slice) / count);
             slice < last && double(slice) <= next * count; ++slice) {
            const double after = distanceAt(double(slice + 1) / count);
            farSide_[slice - first] = std::max({farSide_[slice - first], before, after});
            before = after;
        }
        turn = next;
    }
    for (std::size_t slice = first; slice < last; ++slice) {
        double& dark = darkFrom_[slice & (slices - 1)];
        dark = std::min(dark, farSide_[slice - first] * 1.001 + blur_);
    }
}

void ShadowLists::findUmbras(std::size_t slices) {
    darkFrom_.assign(slices, never);
    // Far sides first, in the order of their outlines.
    const auto rest = std::partition(candidates_.begin(), candidates_.end(),
                                     [](const Candidate& c) { return c.hidesAll; });
    std::sort(candidates_.begin(), rest,
              [](const Candidate& a, const Candidate& b) { return a.edge < b.edge; });
    const auto instanceOf = [&](const Candidate& c) { return field_->edges()[c.edge].instance; };
    const auto isBreak = [](const Candidate& a, const Candidate& b) { return a.to != b.from; };
    const auto runEnd = [&](auto from, auto to) {
        const auto found = std::adjacent_find(from, to, isBreak);
        return found == to ? to : found + 1;
    };
    for (auto from = candidates_.begin(); from != rest;) {
        const auto to = std::find_if(
            from, rest, [&](const Candidate& c) { return instanceOf(c) != instanceOf(*from); });
        if (!isBreak(*(to - 1), *from)) // A run that passes the start of its outline.
            std::rotate(from, runEnd(from, to), to);
        while (from != to) {
            const auto end = runEnd(from, to);
            addUmbraOf({from, end}, slices);
            from = end;
        }
    }
}

ShadowLists::Fan ShadowLists::add(const LightState& light) {
    source_.find(light, *field_);
    gather(light);
    if (candidates_.empty())
        return {};

    // About as fine as the map's own texels, where there is enough in the way to pay for that.
    const auto texels = std::size_t(std::min(light.radius() * map_.zoom * 2, double(mostSlices)));
    const std::size_t slices =
        std::bit_ceil(std::clamp<std::size_t>(texels, 16, 16 * candidates_.size()));
    findUmbras(slices);
    std::sort(candidates_.begin(), candidates_.end(), [](const Candidate& a, const Candidate& b) {
        return std::tie(a.distance, a.edge) < std::tie(b.distance, b.edge);
    });
    const auto forEachSlice = [&](const Candidate& candidate, auto visit) {
        const double margin = candidate.margin;
        const auto first = unsigned(int((candidate.firstTurn - margin + 1) * double(slices)));
        const auto last = std::min<std::size_t>(
            unsigned(int((candidate.lastTurn + margin + 1) * double(slices))), first + slices - 1);
        for (std::size_t slice = first; slice <= last; ++slice)
            if (candidate.distance <= darkFrom_[slice & (slices - 1)])
                visit(slice & (slices - 1));
    };

    cursors_.assign(slices, 0);
    for (const Candidate& candidate : candidates_)
        forEachSlice(candidate, [&](std::size_t slice) { ++cursors_[slice]; });
    const std::size_t firstSlice = data_.size();
    std::size_t end = firstSlice + slices;
    for (std::size_t slice = 0; slice < slices; ++slice) {
        const std::size_t count = std::exchange(cursors_[slice], 0);
        longestList_ = std::max(longestList_, count);
        data_.push_back(gl::vec4(count > 0 ? end : 0, 0, never, darkFrom_[slice] * map_.zoom));
        end += (count + 1) / 2 * noEdges.size();
    }
    data_.resize(end);
    for (const Candidate& candidate : candidates_) {
        const Vec2 from = texelPlaceOf(field_->edges()[candidate.edge].from, map_);
        const Vec2 to = texelPlaceOf(field_->edges()[candidate.edge].to, map_);
        const gl::Vec4 edge = gl::vec4(from.x, from.y, to.x, to.y);
        forEachSlice(candidate, [&](std::size_t slice) {
            const std::size_t place = cursors_[slice]++;
            gl::Vec4& head = data_[firstSlice + slice];
            head[2] = std::min(head[2], float(litWithin(candidate, slice, slices) * map_.zoom));
            const std::size_t pair = std::size_t(head[0]) + place / 2 * noEdges.size();
            if (place % 2 == 0 && place > 0)
                data_[pair - 1][2] = float(candidate.distance * map_.zoom);
            data_[pair + place % 2] = edge;
            data_[pair + 2][place % 2] = candidate.trait;
            data_[pair + 2][2] = float(never);
        });
    }
    return {texelPlaceOf(source_.centre, map_), source_.radius * map_.zoom,
            source_.halfLength * map_.zoom, firstSlice, slices};
}

} // namespace duskline
