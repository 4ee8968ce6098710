#include "base/polygon.h"

#include <limits>

namespace duskline {

namespace {

void keepOnly(std::size_t count, Rings& outline) {
    outline.resize(std::max(outline.size(), count));
    for (Ring& ring : outline)
        ring.clear();
}

} // namespace

Ring ringOf(const Rect& box) {
    const std::array<Vec2, 4> corners = box.corners();
    return {corners.begin(), corners.end()};
}

Ring ellipseIn(const Rect& box) {
    Rings outline;
    refillWithEllipse(outline, box, {});
    return outline.front();
}

void refill(Rings& outline, std::span<const Ring> rings, const Affine& by) {
    keepOnly(rings.size(), outline);
    for (std::size_t i = 0; i < rings.size(); ++i) {
        outline[i].reserve(rings[i].size());
        for (const Vec2 point : rings[i])
            outline[i].push_back(by.map(point));
    }
}

void refillWithBox(Rings& outline, const Rect& box, const Affine& by) {
    keepOnly(1, outline);
    for (const Vec2 corner : box.corners())
        outline[0].push_back(by.map(corner));
}

void refillWithEllipse(Rings& outline, const Rect& box, const Affine& by) {
    const Vec2 radii = box.size() / 2;
    const double radius = std::max(std::abs(radii.x), std::abs(radii.y));
    const int sides = std::clamp(int(std::ceil(5 * std::sqrt(radius))), 8, 256);
    keepOnly(1, outline);
    for (int i = 0; i < sides; ++i)
        outline[0].push_back(by.map(box.centre() + direction(360.0 * i / sides) * radii));
}

bool areAlike(const Rings& a, const Rings& b) {
    return pointCount(a) == pointCount(b) &&
           std::equal(a.begin(), a.begin() + std::min(std::ssize(a), std::ssize(b)), b.begin());
}

std::size_t pointCount(const Rings& rings) {
    std::size_t count = 0;
    for (const Ring& ring : rings)
        count += ring.size();
    return count;
}

Rect boundsOf(const Rings& rings) {
    constexpr double far = std::numeric_limits<double>::infinity();
    Rect bounds{{far, far}, {-far, -far}};
    for (const Ring& ring : rings)
        if (!ring.empty())
            bounds = bounds.united(boundsOf(ring));
    return bounds;
}

Rings transformed(Rings rings, const Affine& by) {
    for (Ring& ring : rings)
        for (Vec2& point : ring)
            point = by.map(point);
    return rings;
}

bool liesToTheRightOf(Vec2 point, Vec2 from, Vec2 to) {
    return (from.y > point.y) != (to.y > point.y) &&
           (cross(to - from, point - from) > 0) == (to.y > from.y);
}

bool segmentsCross(Vec2 a, Vec2 b, Vec2 from, Vec2 to) {
    return (cross(b - a, from - a) > 0) != (cross(b - a, to - a) > 0) &&
           (cross(to - from, a - from) > 0) != (cross(to - from, b - from) > 0);
}

double distanceToOutline(const Rings& rings, bool closed, Vec2 point) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const Ring& ring : rings)
        forEachSide(ring, closed, [&](Vec2 from, Vec2 to) {
            nearest = std::min(nearest, length(point - nearestOnSegment(point, from, to)));
        });
    return nearest;
}

bool contains(const Ring& ring, Vec2 point) {
    bool inside = false;
    forEachSide(ring, true,
                [&](Vec2 from, Vec2 to) { inside = inside != liesToTheRightOf(point, from, to); });
    return inside;
}

bool contains(const Rings& rings, Vec2 point) {
    return std::count_if(rings.begin(), rings.end(),
                         [&](const Ring& ring) { return contains(ring, point); }) %
               2 ==
           1;
}

double signedArea(const Ring& ring) {
    double twice = 0;
    forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
        twice += cross(from - ring.front(), to - ring.front());
    });
    return twice / 2;
}

void orient(Rings& rings, std::vector<Rect>& scratch) {
    std::vector<Rect>& bounds = scratch;
    bounds.clear();
    for (const Ring& ring : rings)
        bounds.push_back(ring.empty() ? Rect() : boundsOf(ring));
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (rings[i].size() < 2)
            continue;
        // Rings may share corners, but not the middles of their sides.
        const Vec2 probe = (rings[i][0] + rings[i][1]) / 2;
        bool isHole = false;
        for (std::size_t other = 0; other < rings.size(); ++other)
            if (other != i && bounds[other].contains(probe) && contains(rings[other], probe))
                isHole = !isHole;
        if ((signedArea(rings[i]) < 0) != isHole)
            std::reverse(rings[i].begin(), rings[i].end());
    }
}

// Douglas and Peucker's method, from the first point round to itself.
Ring simplified(const Ring& ring, double tolerance) {
    Ring kept;
    std::size_t from = 0;
    for (std::vector<std::size_t> ends{ring.size()}; !ring.empty() && !ends.empty();) {
        const Vec2 end = ring[ends.back() % ring.size()];
        std::size_t furthest = from;
        double worst = tolerance;
        for (std::size_t i = from + 1; i < ends.back(); ++i) {
            if (const double off = length(ring[i] - nearestOnSegment(ring[i], ring[from], end));
                off > worst) {
                worst = off;
                furthest = i;
            }
        }
        if (furthest != from) {
            ends.push_back(furthest);
        } else {
            kept.push_back(ring[from]);
            from = ends.back();
            ends.pop_back();
        }
    }
    return kept;
}

} // namespace duskline
