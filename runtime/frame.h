#pragma once

#include "base/view.h"
#include "effects/night_light/light_state.h"
#include "effects/sprites/sprite_state.h"
#include "runtime/assets.h"

#include <duskline/renderer.h>

namespace duskline {

/// With a scene, this decides every pixel of a frame.
struct FrameRequest {
    View view;
    double hour = 0;
    double time = 0;
    DrawOptions options;
};

/// What a request sees of a scene. It points into the scene and its assets.
struct Frame {
    Color background;
    Color ambient;
    Color night;
    std::vector<LightState> lights;
    std::vector<SpriteState> sprites; ///< Back to front.

    /// Refills the frame, keeping its memory.
    void evaluate(const Scene& scene, const Assets& assets, const FrameRequest& request);
};

} // namespace duskline
