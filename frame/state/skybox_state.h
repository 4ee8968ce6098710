#pragma once

#include "scene/model.h"
#include "scene/sky_light.h"

namespace duskline {

/// The sky at one moment. It is endlessly far off, so it is laid out over what the camera sees.
/// Places in it are in heights of its frame: x from the middle, and y up from the horizon.
struct SkyboxState {
    bool isDrawn = false; ///< If not, it still gives backdrops their haze.
    Rect frame;
    double height = 1; ///< From the horizon to the top of the frame.
    Color zenith;
    Color horizon;
    Color glow;
    double glowX = 0;
    double haze = 0;

    Vec2 body; ///< The sun or the moon.
    Color bodyColor{0, 0, 0, 0};
    bool isMoon = false;
    double stars = 0;
    double twinkle = 0; ///< A phase, from 0 to 1.
    double clouds = 0;
    Color cloudColor;
    double cloudShift = 0;
};

/// `camera` is all that the frame is a part of.
SkyboxState skyboxAt(const Scene& scene, double hour, double time, const Rect& camera,
                     const Rect& level, const std::optional<SkyLight>& light);

} // namespace duskline
