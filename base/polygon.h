#pragma once

#include "base/geometry.h"

#include <vector>

namespace duskline {

using Ring = std::vector<Vec2>;
/// One outline or several. A point is inside if an odd number of them surround it, so a ring within
/// a ring is a hole.
using Rings = std::vector<Ring>;

/// Calls visit(from, to) for each side. An open ring lacks the side back to its start.
template <class Visitor>
void forEachSide(const Ring& ring, bool closed, Visitor visit) {
    for (std::size_t i = 0; i + (closed ? 0 : 1) < ring.size(); ++i)
        visit(ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]);
}

Ring ringOf(const Rect& box);
/// The ellipse that fills a box, with enough sides to stay within a fifth of a pixel of it.
Ring ellipseIn(const Rect& box);

// These write over an outline and keep its memory, so they may leave empty rings at its end.
void refill(Rings& outline, std::span<const Ring> rings, const Affine& by = {});
void refillWithBox(Rings& outline, const Rect& box, const Affine& by);
void refillWithEllipse(Rings& outline, const Rect& box, const Affine& by);
/// Takes no heed of empty rings at the end.
bool areAlike(const Rings& a, const Rings& b);

std::size_t pointCount(const Rings& rings);
/// Needs at least one point.
Rect boundsOf(const Rings& rings);
Rings transformed(Rings rings, const Affine& by);

inline Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 side = to - from;
    const double squared = dot(side, side);
    return squared == 0 ? from
                        : from + side * std::clamp(dot(point - from, side) / squared, 0.0, 1.0);
}

/// Whether a ray to the right from `point` crosses a side. A corner counts for one of its sides.
bool liesToTheRightOf(Vec2 point, Vec2 from, Vec2 to);
bool segmentsCross(Vec2 a, Vec2 b, Vec2 from, Vec2 to);
double distanceToOutline(const Rings& rings, bool closed, Vec2 point);
bool contains(const Ring& ring, Vec2 point);
bool contains(const Rings& rings, Vec2 point);

/// Positive for a ring that runs clockwise on screen.
double signedArea(const Ring& ring);
/// Makes outlines run clockwise on screen and holes the other way, so that the inside is always
/// to the right.
void orient(Rings& rings, std::vector<Rect>& scratch);

/// Drops points that lie within `tolerance` of the outline that is left.
Ring simplified(const Ring& ring, double tolerance);

} // namespace duskline
