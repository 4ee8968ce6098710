#pragma once

#include "frame/frame.h"
#include "frame/queries/point_light.h"

// What falls on one point, and why, for a designer to read.
namespace duskline {

struct Probe {
    /// A light that reaches the point, or would but for what is in its way.
    struct Beam {
        Id light = sceneId;
        Vec2 from;
        Color color; ///< As lightColorAt() gives it.
        bool negative = false;
        double passing = 1;       ///< The share that occluders let by.
        std::vector<Id> blockers; ///< Those that stop the most come first.
        bool isOnOtherChannel = false;

        /// 1 shows the art as painted.
        [[nodiscard]] double offered() const { return std::max({color.r, color.g, color.b}); }
        [[nodiscard]] double arriving() const { return isOnOtherChannel ? 0 : offered() * passing; }
    };

    bool isLit = true; ///< False on a layer that takes no light.
    Color sky;         ///< What the art is multiplied by before any light is added.
    std::optional<Id> zone;
    std::optional<Id> skyBlocker; ///< What stands between the point and the sun or the moon.
    std::vector<Beam> beams;      ///< The strongest first.
};

/// `layer` is the one that is seen at the point, which must be within the request's view.
Probe probeAt(const Scene& scene, const Assets& assets, const FrameRequest& request,
              const Layer& layer, Vec2 point);

} // namespace duskline
