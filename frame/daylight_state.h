#pragma once

#include "frame/side/sky_light_field.h"
#include "frame/side/sun_casters.h"

namespace duskline {

/// The sunlight that a door or a window lets into a zone.
struct OpeningState {
    Affine patch;     ///< Its x runs across the opening, and its y from there to the patch's end.
    double apron = 0; ///< How far back it starts, over the zone's soft edge, in that y.
    Vec2 soft;        ///< As patchShare() takes it.

    [[nodiscard]] Rect extent() const { return {{-soft.x, -apron}, Vec2{1, 1} + soft}; }
};

/// How daylight gets under roofs and under the ground.
struct DaylightState {
    Color sun{0, 0, 0}; ///< What art is multiplied by where it comes in.
    double shafts = 0;
    Vec2 rays;  ///< The unit step along them, in the picture.
    Vec2 pivot; ///< The streaks in the shafts swing about it.
    std::vector<OpeningState> openings;

    // For a side view.
    std::shared_ptr<const SkyLightMap> skyLight; ///< Null in any other.
    Color underground;
    SunCasters sunCasters;
    /// The frames of one renderer share it.
    std::shared_ptr<SkyLightField> field = std::make_shared<SkyLightField>();

    [[nodiscard]] bool isSideView() const { return skyLight != nullptr; }
    [[nodiscard]] bool showsShafts() const {
        return shafts > 0 && sun != Color{0, 0, 0} && (isSideView() || !openings.empty());
    }
};

struct BounceState {
    double strength = 0;
    double reach = 0;
};

} // namespace duskline
