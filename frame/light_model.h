#pragma once

#include <duskline/values.h>
#include <glm/glm.hpp>

// The shaders' own formulas, for the CPU. They work in floats, so give them offsets, not places.
namespace duskline::model {

using namespace glm;

#include "shaders/light_model.glsl"
#include "shaders/weather_model.glsl"

inline vec2 toVec(Vec2 v) {
    return {v.x, v.y};
}
inline vec3 toVec(Color color) {
    return {color.r, color.g, color.b};
}
inline Color toColor(vec3 v) {
    return {v.r, v.g, v.b};
}

/// From a SurfacePoint.
Relief toRelief(const auto& point) {
    return {float(point.height),         float(point.across),        float(point.upness),
            point.isRound ? 1.0F : 0.0F, point.hasRim ? 1.0F : 0.0F, float(point.mass)};
}

} // namespace duskline::model
