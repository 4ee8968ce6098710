#include "effects/night_light/light_batch.h"

namespace duskline {

void LightBatch::pack() {
    constexpr double hardEdge = 1e-5;
    vectors.clear();
    for (const LightState& light : lights) {
        const Vec2 centre = map.toPixels(light.position);
        vectors.push_back(gl::vec4(centre.x, centre.y, light.glare * map.zoom,
                                   1 / std::max(light.fade * map.zoom, hardEdge)));
        vectors.push_back(gl::vec4(light.color.r, light.color.g, light.color.b, light.falloff));
    }
}

} // namespace duskline
