#include "effects/night_light/light_pass.h"

namespace duskline {

void LightPass::draw(const View& map, std::span<const LightState> lights, Combine combine,
                     Technique technique, gl::RenderTarget& lightMap) {
    batch_.map = map;
    batch_.lights = lights;
    batch_.combine = combine;
    batch_.pack();

    // The picture is the same, so each technique stands in where the other cannot work.
    const bool canDrawQuads = device_.gl.drawsToHalfFloat;
    const bool wantsGrid = technique == Technique::Grid || !canDrawQuads;
    if (wantsGrid && (grid_.prepare(batch_) || !canDrawQuads))
        grid_.draw(batch_, lightMap);
    else
        texture_.draw(batch_, lightMap);
}

} // namespace duskline
