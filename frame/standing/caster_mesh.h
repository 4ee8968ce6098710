#pragma once

#include "base/triangulator.h"
#include "frame/occluders/occluder_field.h"
#include "frame/standing/standing_state.h"

namespace duskline {

/// A place in a scene that has depth.
struct Point3 {
    Vec2 ground;
    double z = 0;

    bool operator==(const Point3&) const = default;
};

/// A lamp at a point, or the sun in a direction.
struct LightOrigin {
    Point3 at;
    bool isFar = false;

    [[nodiscard]] Point3 seenFrom(const Point3& point) const {
        return isFar ? at : Point3{at.ground - point.ground, at.z - point.z};
    }
    /// `shadow` is that of something 1 high.
    static LightOrigin ofSun(Vec2 shadow) { return {{shadow * -1, 1}, true}; }
};

/// The triangles that cast the shadows of things and occluders from one light. The GPU draws them
/// into shadow maps, and light queries cast rays at them.
class CasterMesh {
public:
    /// That of an occluder which belongs to no thing.
    static constexpr int occluderMass = 255;

    struct Triangle {
        std::array<Point3, 3> corners;
        int mass = 0;
        Id owner = sceneId;
    };

    /// Empties it. It then takes only what may touch an area of the ground, once that is slid
    /// `slant` for each unit of its height.
    void begin(const Rect& area, Vec2 slant = {});
    /// The faces that the light falls on. A round thing is cut in the plane that faces it.
    void add(const StandingState& thing, const LightOrigin& light);
    /// For a lamp it is the far walls, so that what is painted within the outline is lit.
    void add(const OccluderInstance& occluder, double height, Id owner, const LightOrigin& light);
    /// Just its top.
    void addTop(const OccluderInstance& occluder, double height, Id owner);

    [[nodiscard]] std::span<const Triangle> triangles() const { return triangles_; }

private:
    [[nodiscard]] bool mayTouch(std::span<const Point3> corners) const;
    void addTriangle(const std::array<Point3, 3>& corners);
    void addQuad(const Point3& a, const Point3& b, const Point3& c, const Point3& d);
    void takeAsOwner(const OccluderInstance& occluder, Id owner);
    void addSlab(const Figure::Slab& slab, const StandingState& thing, const LightOrigin& light);
    void addRound(const StandingState& thing, const LightOrigin& light);

    std::vector<Triangle> triangles_;
    Rect area_;
    Vec2 slant_;
    int mass_ = 0;
    Id owner_ = sceneId;
    // Kept for their memory.
    Triangulator triangulator_;
    std::vector<Vec2> flat_;
    Rings outline_;
    std::vector<Rect> ringBounds_;
};

} // namespace duskline
