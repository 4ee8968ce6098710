#include "base/polygon.h"

#include <limits>
#include <utility>

namespace duskline {

Ring ringOf(const Rect& box) {
    const std::array<Vec2, 4> corners = box.corners();
    return {corners.begin(), corners.end()};
}

Ring ellipseIn(const Rect& box) {
    const Vec2 radii = box.size() / 2;
    const int sides = std::clamp(int(std::ceil(5 * std::sqrt(std::max(radii.x, radii.y)))), 8, 256);
    Ring ring;
    for (int i = 0; i < sides; ++i)
        ring.push_back(box.centre() + direction(360.0 * i / sides) * radii);
    return ring;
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

Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 side = to - from;
    const double squared = dot(side, side);
    return squared == 0 ? from
                        : from + side * std::clamp(dot(point - from, side) / squared, 0.0, 1.0);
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

void orient(Rings& rings) {
    std::erase_if(rings, [](const Ring& ring) { return ring.size() < 2; });
    std::vector<Rect> bounds;
    for (const Ring& ring : rings)
        bounds.push_back(boundsOf(ring));
    for (std::size_t i = 0; i < rings.size(); ++i) {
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

// Sweeps down the shape. At each level the sides pair up left to right, and a pair makes one
// trapezoid for as long as it lasts. Unlike ear clipping, this needs no special case for holes.
void appendTriangles(const Rings& rings, std::vector<Vec2>& triangles) {
    struct Side {
        Vec2 top;
        Vec2 bottom;
        double slope = (bottom.x - top.x) / (bottom.y - top.y);
        const Side* partner = nullptr; ///< To its right, across the inside.
        double pairedAt = 0;

        [[nodiscard]] Vec2 at(double y) const { return {top.x + slope * (y - top.y), y}; }
    };
    std::vector<Side> sides;
    std::vector<double> levels;
    for (const Ring& ring : rings)
        forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
            levels.push_back(from.y);
            if (from.y != to.y)
                sides.push_back(from.y < to.y ? Side{from, to} : Side{to, from});
        });
    std::sort(sides.begin(), sides.end(),
              [](const Side& a, const Side& b) { return a.top.y < b.top.y; });
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

    const auto pair = [&](Side& left, const Side* right, double y) {
        if (left.partner == right)
            return;
        if (const Side* old = std::exchange(left.partner, right))
            triangles.insert(triangles.end(),
                             {left.at(left.pairedAt), old->at(left.pairedAt), left.at(y),
                              left.at(y), old->at(left.pairedAt), old->at(y)});
        left.pairedAt = y;
    };
    std::vector<Side*> active;
    auto waiting = sides.begin();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const double y = levels[i];
        const double middle = (y + levels[std::min(i + 1, levels.size() - 1)]) / 2;
        const auto isLeftOf = [&](const Side* a, const Side* b) {
            return a->at(middle).x < b->at(middle).x;
        };
        std::erase_if(active, [&](Side* side) {
            if (side->bottom.y <= y)
                pair(*side, nullptr, y);
            return side->bottom.y <= y;
        });
        if (!std::is_sorted(active.begin(), active.end(), isLeftOf)) // Only where outlines cross.
            std::sort(active.begin(), active.end(), isLeftOf);
        for (; waiting != sides.end() && waiting->top.y <= y; ++waiting)
            active.insert(std::upper_bound(active.begin(), active.end(), &*waiting, isLeftOf),
                          &*waiting);
        for (std::size_t k = 0; k < active.size(); ++k)
            pair(*active[k], k % 2 == 0 && k + 1 < active.size() ? active[k + 1] : nullptr, y);
    }
}

} // namespace duskline
