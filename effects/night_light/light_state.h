#pragma once

#include "scene/model.h"

namespace duskline {

/// A light at one moment, in scene units.
struct LightState {
    Vec2 position;
    Color color; ///< With the intensity in it, so it may pass 1.
    double glare = 0;
    double fade = 0;
    Falloff falloff = Falloff::Smooth;

    [[nodiscard]] double radius() const { return glare + fade; }
};

LightState evaluate(const Light& light, double hour);

} // namespace duskline
