#include "frame/standing/caster_mesh.h"

namespace duskline {

void CasterMesh::begin(const Rect& area, Vec2 slant) {
    triangles_.clear();
    area_ = area;
    slant_ = slant;
}

bool CasterMesh::mayTouch(std::span<const Point3> corners) const {
    Rect box{corners[0].ground + slant_ * corners[0].z, corners[0].ground + slant_ * corners[0].z};
    for (const Point3& corner : corners.subspan(1)) {
        const Vec2 slid = corner.ground + slant_ * corner.z;
        box = box.united({slid, slid});
    }
    return box.touches(area_);
}

void CasterMesh::addTriangle(const std::array<Point3, 3>& corners) {
    if (mayTouch(corners))
        triangles_.push_back({corners, mass_, owner_});
}

void CasterMesh::addQuad(const Point3& a, const Point3& b, const Point3& c, const Point3& d) {
    addTriangle({a, b, c});
    addTriangle({a, c, d});
}

void CasterMesh::add(const StandingState& thing, const LightOrigin& light) {
    mass_ = thing.mass;
    owner_ = thing.owner;
    for (const Figure::Slab& slab : thing.figure->slabs())
        addSlab(slab, thing, light);
    if (thing.figure->form() == ThingShape::Round)
        addRound(thing, light);
}

void CasterMesh::addSlab(const Figure::Slab& slab, const StandingState& thing,
                         const LightOrigin& light) {
    // Round each end: front and low, back and low, back and high, front and high.
    const auto cornersOf = [&](const Figure::Slab::End& end) {
        const auto at = [&](double y, double z) {
            return Point3{thing.origin + Vec2{end.x, y} * thing.scale, z * thing.scale.y};
        };
        return std::array{at(end.front, end.low), at(end.back, end.low), at(end.back, end.high),
                          at(end.front, end.high)};
    };
    const std::array<Point3, 4> left = cornersOf(slab.left);
    const std::array<Point3, 4> right = cornersOf(slab.right);
    // A castle is one thing of hundreds of slabs.
    if (!mayTouch(
            std::array{left[0], left[1], left[2], left[3], right[0], right[1], right[2], right[3]}))
        return;
    if (light.seenFrom(left[0]).ground.x < 0)
        addQuad(left[0], left[1], left[2], left[3]);
    if (light.seenFrom(right[0]).ground.x > 0)
        addQuad(right[0], right[1], right[2], right[3]);
    const double width = right[0].ground.x - left[0].ground.x;
    for (std::size_t i = 0; i < 4; ++i) {
        const Point3 way = light.seenFrom(left[i]);
        const double along = way.ground.x / width;
        // How far the light is above the bottom or the top, or in front of the back or the front.
        const double beyond = i % 2 == 0
                                  ? way.z - along * (right[i].z - left[i].z)
                                  : way.ground.y - along * (right[i].ground.y - left[i].ground.y);
        if (i < 2 ? beyond < 0 : beyond > 0)
            addQuad(left[i], right[i], right[(i + 1) % 4], left[(i + 1) % 4]);
    }
}

void CasterMesh::addRound(const StandingState& thing, const LightOrigin& light) {
    const Figure& figure = *thing.figure;
    const Vec2 radii = thing.scale * Vec2{1, figure.aspect()};
    const auto centreOf = [&](const Figure::Band::End& end) {
        return Point3{thing.origin + Vec2{end.x, figure.axisY()} * thing.scale,
                      end.z * thing.scale.y};
    };
    // It narrows before a lamp that comes within it, as a lantern may that is carried past a bush.
    const auto radiusOf = [&](const Figure::Band::End& end) {
        return light.isFar ? end.radius
                           : std::min(end.radius,
                                      0.7 * length(light.seenFrom(centreOf(end)).ground / radii));
    };
    for (const auto& [upper, lower] : figure.bands()) {
        // The diameter of its ellipse that is conjugate to the way to the light.
        const Vec2 way = light.seenFrom(centreOf(lower)).ground / radii;
        const Vec2 side =
            (length(way) > 1e-9 ? turnedRight(way) / length(way) : Vec2{1, 0}) * radii;
        const auto at = [&](const Figure::Band::End& end, double sign) {
            return Point3{centreOf(end).ground + side * (sign * radiusOf(end)), centreOf(end).z};
        };
        addQuad(at(upper, -1), at(upper, 1), at(lower, 1), at(lower, -1));
    }
    for (const Figure::Band::End& disc : figure.discs()) {
        const int sides = disc.radius * radii.x > 16 ? 16 : 8;
        const auto at = [&](int corner) {
            return Point3{centreOf(disc).ground +
                              direction(360.0 * corner / sides) * radii * radiusOf(disc),
                          centreOf(disc).z};
        };
        for (int corner = 1; corner + 2 < sides; corner += 2)
            addQuad(at(0), at(corner), at(corner + 1), at(corner + 2));
    }
}

void CasterMesh::add(const OccluderInstance& occluder, double height, Id owner,
                     const LightOrigin& light) {
    takeAsOwner(occluder, owner);
    refill(outline_, occluder.outline);
    if (occluder.closed)
        orient(outline_, ringBounds_);
    const bool isLitWithin = !light.isFar && occluder.lightDepth > 0;
    for (const Ring& ring : outline_)
        forEachSide(ring, occluder.closed, [&](Vec2 from, Vec2 to) {
            const bool facesLight = cross(to - from, light.seenFrom({from}).ground) < 0;
            if (!occluder.closed || facesLight != isLitWithin)
                addQuad({from}, {to}, {to, height}, {from, height});
        });
    if (!isLitWithin)
        addTop(occluder, height, owner);
}

void CasterMesh::addTop(const OccluderInstance& occluder, double height, Id owner) {
    takeAsOwner(occluder, owner);
    flat_.clear();
    if (occluder.closed)
        triangulator_.append(occluder.outline, flat_);
    for (std::size_t i = 0; i + 2 < flat_.size(); i += 3)
        addTriangle({Point3{flat_[i], height}, {flat_[i + 1], height}, {flat_[i + 2], height}});
}

void CasterMesh::takeAsOwner(const OccluderInstance& occluder, Id owner) {
    mass_ = occluder.mass != 0 ? occluder.mass : occluderMass;
    owner_ = owner;
}

} // namespace duskline
