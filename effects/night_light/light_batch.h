#pragma once

#include "base/view.h"
#include "effects/night_light/light_state.h"
#include "gl/objects.h"

namespace duskline {

/// A frame's lights as shaders/light.glsl takes them, for either technique.
struct LightBatch {
    static constexpr int vectorsPerLight = 2;

    View map; ///< The light map's place in the scene. Its pixels are the map's texels.
    Combine combine = Combine::Soft;
    std::span<const LightState> lights;
    std::vector<gl::Vec4> vectors;

    /// Fills `vectors` from the members above.
    void pack();
};

} // namespace duskline
