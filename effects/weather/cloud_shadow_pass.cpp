#include "effects/weather/cloud_shadow_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

void CloudShadowPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (frame.weather.cloudShadows <= 0)
        return;
    const SceneTexture* shadows = context.resources.sunShadows;
    map_.begin(shadows != nullptr
                   ? shadows->view
                   : lightMapViewFor(frame.paddedView, 100 * frame.weather.scale,
                                     context.request.options.quality, frame.shading.pixelArt));
    gl::Program& program =
        device_.use("fill.vert", "cloud_shadow.frag",
                    std::array{VariantFlag{"SUN_MAP", shadows != nullptr},
                               VariantFlag{"SUN_COLORS", context.resources.hasSunColors}});
    device_.bindMap(program, "u_sunMap", "u_toSun", 0, shadows, map_.view);
    device_.bindMap(program, "u_noise", "u_toNoise", 1, context.resources.weatherNoise, map_.view);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.fill();
    context.resources.sunShadows = &map_;
}

} // namespace duskline
