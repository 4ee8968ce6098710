#pragma once

#include "frame/frame.h"

namespace duskline {

/// What the G-buffer holds at a point of the frame's view.
SurfacePoint surfaceAt(const DepthState& depth, Vec2 point);

/// Casts rays from what is seen at a point, at the triangles that the shadow maps are drawn from.
class DepthRays {
public:
    struct Result {
        double passing = 1;
        std::optional<Id> blocker{};
    };

    /// The light must be one of the frame's.
    Result fromLamp(const Frame& frame, const LightState& light, Vec2 point,
                    const SurfacePoint& surface);
    Result fromSun(const Frame& frame, Vec2 point, const SurfacePoint& surface);

private:
    struct Hit {
        double along = 0; ///< In steps.
        const CasterMesh::Triangle* triangle = nullptr;
    };

    /// Lists the mesh's triangles that touch an area, once they are slid `slant` for each unit of
    /// their height.
    void keepTrianglesOver(const Rect& area, Vec2 slant);
    /// The furthest of those within `end` steps, which is what a shadow map holds.
    [[nodiscard]] std::optional<Hit> lastHit(const Point3& from, const Point3& step,
                                             double end) const;

    CasterMesh mesh_;
    std::vector<const CasterMesh::Triangle*> near_;
};

} // namespace duskline
