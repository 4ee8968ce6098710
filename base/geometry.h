#pragma once

#include <duskline/values.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numbers>
#include <span>

namespace duskline {

constexpr double toRadians(double degrees) {
    return degrees * (std::numbers::pi / 180);
}

constexpr double toDegrees(double radians) {
    return radians * (180 / std::numbers::pi);
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

/// The unit step at an angle, in degrees clockwise from the right.
inline Vec2 direction(double degrees) {
    return {std::cos(toRadians(degrees)), std::sin(toRadians(degrees))};
}

/// A quarter turn clockwise.
constexpr Vec2 turnedRight(Vec2 v) {
    return {-v.y, v.x};
}

inline double angleOf(Vec2 v) {
    return toDegrees(std::atan2(v.y, v.x));
}

/// The remainder in [0, period), for negative values too.
inline double wrap(double value, double period) {
    const double rest = std::fmod(value, period);
    const double positive = rest < 0 ? rest + period : rest;
    return positive < period ? positive : 0;
}

struct Rect {
    Vec2 min;
    Vec2 max;

    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] double area() const { return isEmpty() ? 0 : size().x * size().y; }
    [[nodiscard]] Vec2 centre() const { return (min + max) / 2; }
    [[nodiscard]] Rect grown(double margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }
    /// Like overlaps(), but sharing an edge is enough.
    [[nodiscard]] bool touches(const Rect& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
    [[nodiscard]] Rect united(const Rect& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    [[nodiscard]] Rect moved(Vec2 step) const { return {min + step, max + step}; }
    [[nodiscard]] bool contains(Vec2 p) const {
        return min.x <= p.x && p.x <= max.x && min.y <= p.y && p.y <= max.y;
    }
    [[nodiscard]] double distanceTo(Vec2 p) const {
        return length(p - Vec2{std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)});
    }
    /// Empty, or inside out, where they do not overlap.
    [[nodiscard]] Rect within(const Rect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    [[nodiscard]] bool isEmpty() const { return !(min.x < max.x && min.y < max.y); }
    /// Clockwise from the top left.
    [[nodiscard]] std::array<Vec2, 4> corners() const {
        return {min, {max.x, min.y}, max, {min.x, max.y}};
    }

    bool operator==(const Rect&) const = default;
};

/// The smallest rectangle around at least one point.
inline Rect boundsOf(std::span<const Vec2> points) {
    assert(!points.empty());
    Rect bounds{points.front(), points.front()};
    for (const Vec2 p : points)
        bounds = bounds.united({p, p});
    return bounds;
}

/// Maps (u, v) to origin + u * xAxis + v * yAxis.
struct Affine {
    Vec2 origin;
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};

    [[nodiscard]] Vec2 map(Vec2 p) const { return origin + xAxis * p.x + yAxis * p.y; }
    [[nodiscard]] double area() const { return std::abs(cross(xAxis, yAxis)); }
    /// The inverse of map(). Needs an area above zero.
    [[nodiscard]] Vec2 unmap(Vec2 p) const {
        const Vec2 d = p - origin;
        return Vec2{cross(d, yAxis), cross(xAxis, d)} / cross(xAxis, yAxis);
    }
    /// Like map(), for a step in place of a point.
    [[nodiscard]] Vec2 turn(Vec2 step) const { return xAxis * step.x + yAxis * step.y; }
    /// The map that applies `first`, and then this one.
    [[nodiscard]] Affine after(const Affine& first) const {
        return {map(first.origin), turn(first.xAxis), turn(first.yAxis)};
    }
    [[nodiscard]] Affine inverse() const {
        const Affine linear{{}, xAxis, yAxis};
        return {unmap({}), linear.unmap({1, 0}), linear.unmap({0, 1})};
    }
    [[nodiscard]] Rect boundsOf(const Rect& box) const {
        std::array<Vec2, 4> corners = box.corners();
        for (Vec2& corner : corners)
            corner = map(corner);
        return duskline::boundsOf(corners);
    }

    static Affine scaling(Vec2 factor, Vec2 origin = {}) {
        return {origin, {factor.x, 0}, {0, factor.y}};
    }
    static Affine turning(double degrees, Vec2 origin = {}) {
        return {origin, direction(degrees), turnedRight(direction(degrees))};
    }

    bool operator==(const Affine&) const = default;
};

} // namespace duskline
