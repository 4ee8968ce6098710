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

    /// The furthest of the mesh's triangles within `end` steps, which is what a shadow map holds.
    [[nodiscard]] std::optional<Hit> lastHit(const Point3& from, const Point3& step,
                                             double end) const;

    CasterMesh mesh_;
};

} // namespace duskline
