#include "effects/shadows/shadow_lists.h"

#include <bit>

namespace duskline {

namespace {

/// Rises from 0 to 1 as a direction goes round, as turnOf() in shaders/shadow.glsl does.
double turnOf(Vec2 way) {
    const double slope = way.y / (std::abs(way.x) + std::abs(way.y));
    return (way.x < 0 ? 3 - slope : 1 + slope) / 4;
}

} // namespace

void ShadowLists::begin(const OccluderField& field, const View& map, bool coarse) {
    blur_ = coarse ? 1.5 : 0;
    field_ = &field;
    map_ = map;
    longestList_ = 0;
    data_.clear();
    for (const Edge& edge : field.edges()) {
        const Vec2 from = map.toPixels(edge.from);
        const Vec2 to = map.toPixels(edge.to);
        data_.push_back(gl::vec4(from.x, from.y, to.x, to.y));
    }
}

void ShadowLists::gather(const LightState& light, const ShadowSource& source) {
    const double spread = source.radius + source.halfLength;
    const double reach = light.radius() + length(source.centre - light.position);
    // Only what stands between the light and the map can shade it.
    const Rect between = map_.bounds().united(Rect{source.centre, source.centre}.grown(spread));
    candidates_.clear();
    field_->forEachEdgeNear(
        Rect{source.centre, source.centre}.grown(reach), [&](std::size_t index) {
            const Edge& edge = field_->edges()[index];
            const Solid& solid = field_->solids()[edge.solid];
            const Vec2 from = edge.from - source.centre;
            const Vec2 to = edge.to - source.centre;
            const double distance = edge.distanceTo(source.centre);
            if (distance > reach || !between.touches(edge.bounds()) ||
                source.isCarriedBy(edge.solid))
                return;
            constexpr double endless = 1e9;
            const double highEnough = std::min(solid.height / std::max(light.height, 1e-6), 1.0);
            const double depth =
                solid.closed && highEnough == 1 ? solid.lightDepth * map_.zoom : endless;
            Candidate& candidate = candidates_.emplace_back(
                Candidate{gl::vec4(distance * map_.zoom, index, highEnough, depth), 0, 1});
            if (distance > spread) {
                // No less than the source's half-angle as seen from the edge, in these turns.
                const double margin = spread / distance * (std::numbers::pi / 8) + 1e-4;
                const bool clockwise = cross(from, to) > 0;
                const double first = turnOf(clockwise ? from : to);
                const double span =
                    wrap(turnOf(clockwise ? to : from) - first + margin, 1) + margin;
                candidate.firstTurn = wrap(first - margin, 1);
                candidate.lastTurn = candidate.firstTurn + span;
            }
        });
    std::sort(candidates_.begin(), candidates_.end(),
              [](const Candidate& a, const Candidate& b) { return a.entry < b.entry; });
}

ShadowLists::Fan ShadowLists::add(const LightState& light) {
    const ShadowSource source = sourceOf(light, *field_);
    gather(light, source);
    if (candidates_.empty())
        return {};

    const std::size_t slices = std::clamp<std::size_t>(std::bit_ceil(candidates_.size()), 16, 256);
    const auto forEachSlice = [&](const Candidate& candidate, auto visit) {
        const auto first = std::size_t(candidate.firstTurn * double(slices));
        const auto last =
            std::min(std::size_t(candidate.lastTurn * double(slices)), first + slices - 1);
        for (std::size_t slice = first; slice <= last; ++slice)
            visit(slice & (slices - 1));
    };
    cursors_.assign(slices, 0);
    for (const Candidate& candidate : candidates_)
        forEachSlice(candidate, [&](std::size_t slice) { ++cursors_[slice]; });

    const std::size_t firstSlice = data_.size();
    std::size_t start = firstSlice + slices;
    for (std::size_t& cursor : cursors_) {
        longestList_ = std::max(longestList_, cursor);
        data_.push_back(gl::vec4(start, start + cursor, source.halfLength * map_.zoom, blur_));
        start += std::exchange(cursor, start);
    }
    data_.resize(start);
    for (const Candidate& candidate : candidates_)
        forEachSlice(candidate,
                     [&](std::size_t slice) { data_[cursors_[slice]++] = candidate.entry; });
    return {(source.centre - light.position) * map_.zoom, source.radius * map_.zoom, firstSlice,
            slices};
}

} // namespace duskline
