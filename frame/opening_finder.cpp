#include "frame/opening_finder.h"

#include "frame/frame.h"

namespace duskline {

namespace {

/// How far beside a zone's outline a wall may stand.
constexpr double wallSlack = 20;

bool letsDaylightIn(const ZoneState& zone) {
    return zone.roofed && zone.daylight > 0;
}

/// From an opening to the end of its patch. Seen from above, that is the shadow of its lintel.
Vec2 castOf(const Frame& frame, const ZoneState& zone) {
    constexpr double longestBeam = 4096;
    return frame.daylight.isSideView()
               ? frame.daylight.rays *
                     std::min(1.5 * length(boundsOf(*zone.area).size()), longestBeam)
               : frame.sunShadows.shadow * frame.sunShadows.wallHeight;
}

double perimeterOf(const Ring& ring) {
    double sum = 0;
    forEachSide(ring, true, [&](Vec2 from, Vec2 to) { sum += length(to - from); });
    return sum;
}

} // namespace

std::optional<Rect> OpeningFinder::wallAreaOf(const Frame& frame, double widest) {
    std::optional<Rect> area;
    for (const ZoneState& zone : frame.zones) {
        if (!frame.skyLight || !letsDaylightIn(zone))
            continue;
        const Rect seen = frame.groundInView().grown(zone.feather + frame.sunShadows.wallHeight);
        const Rect own = seen.united(seen.moved(castOf(frame, zone) * -1))
                             .grown(widest)
                             .within(boundsOf(*zone.area))
                             .grown(wallSlack);
        area = area.value_or(own).united(own);
    }
    return area;
}

void OpeningFinder::find(Frame& frame, double widest) {
    frame.daylight.openings.clear();
    if (!wallAreaOf(frame, widest))
        return;
    frame.copyWalls(instances_);
    walls_.update(instances_);
    for (std::size_t zone = 0; zone < frame.zones.size(); ++zone) {
        if (!letsDaylightIn(frame.zones[zone]))
            continue;
        for (const Ring& ring : *frame.zones[zone].area) {
            findWalled(ring);
            if (walled_.empty())
                continue;
            const double perimeter = perimeterOf(ring);
            walled_.emplace_back(walled_.front().first + perimeter, 0); // Round to the first again.
            double reached = walled_.front().second;
            for (const auto& [from, to] : walled_) {
                if (from > reached + OccluderField::seam && from - reached <= widest) {
                    addOpenings(frame, zone, ring, {reached, from});
                    addOpenings(frame, zone, ring, {reached - perimeter, from - perimeter});
                }
                reached = std::max(reached, to);
            }
        }
    }
}

void OpeningFinder::findWalled(const Ring& ring) {
    walled_.clear();
    double start = 0;
    forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
        const double span = length(to - from);
        if (span <= 0)
            return;
        const Vec2 along = (to - from) / span;
        const Affine toSide = Affine{from, along, turnedRight(along)}.inverse();
        walls_.forEachEdgeNear(Edge{from, to}.bounds().grown(wallSlack), [&](std::size_t index) {
            const Vec2 a = toSide.map(walls_.edges()[index].from);
            const Vec2 b = toSide.map(walls_.edges()[index].to);
            if (std::min(a.y, b.y) > wallSlack || std::max(a.y, b.y) < -wallSlack)
                return;
            const auto near = [&](Vec2 end) {
                const double y = std::clamp(end.y, -wallSlack, wallSlack);
                return y == end.y ? end.x : std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
            };
            const auto [first, last] = std::minmax({near(a), near(b)});
            if (last >= 0 && first <= span)
                walled_.emplace_back(start + std::max(first, 0.0), start + std::min(last, span));
        });
        start += span;
    });
    std::ranges::sort(walled_);
}

// An outline may run deep inside a thick wall.
bool OpeningFinder::isWall(Vec2 point) const {
    bool isInside = false;
    walls_.forEachInstanceNear({point, point}, [&](std::size_t instance) {
        isInside = isInside || walls_.isInside(point, instance);
    });
    return isInside;
}

void OpeningFinder::addOpenings(Frame& frame, std::size_t zone, const Ring& ring,
                                Stretch gap) const {
    const ZoneState& state = frame.zones[zone];
    const Vec2 cast = castOf(frame, state);
    const double softness = std::max(frame.sunShadows.softness, 1 / frame.paddedView.zoom);
    double start = 0;
    forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
        const double span = length(to - from);
        const double first = std::max(gap.first - start, 0.0);
        const double last = std::min(gap.second - start, span);
        start += span;
        if (last <= first)
            return;
        const Vec2 along = (to - from) / span;
        const Affine patch{from + along * first, along * (last - first), cast};
        const Vec2 middle = patch.map({0.5, 0});
        if (patch.area() < 1e-3 || isWall(middle) ||
            !contains(*state.area, middle + cast * (0.1 / length(cast))))
            return;
        const Vec2 breadth = Vec2{1 / length(cast), 1 / (last - first)} * patch.area();
        const OpeningState opening{
            patch,
            state.feather / length(cast),
            {std::min(softness / breadth.x, 1.0), std::min(softness / breadth.y, 1.0)}};
        if (patch.boundsOf(opening.extent())
                .touches(frame.groundInView().grown(frame.sunShadows.wallHeight)))
            frame.daylight.openings.push_back(opening);
    });
}

} // namespace duskline
