#include "effects/side/sky_light_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

void SkyLightPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    const DaylightState& daylight = frame.daylight;
    if (!daylight.isSideView())
        return;
    const SkyLightMap& sky = *daylight.skyLight;
    if (serial_ != sky.serial) {
        probes_.upload(sky.grid.lattice().view.width, sky.grid.lattice().view.height,
                       sky.shares.data());
        serial_ = sky.serial;
    }
    map_.begin(lightMapViewFor(frame.paddedView, 0, Quality::High, frame.shading.pixelArt));
    const SceneTexture* shadows = context.resources.sunShadows;
    const std::array<VariantFlag, 2> variant{
        {{"SUN_MAP", shadows != nullptr}, {"SUN_COLORS", true}}};
    upsampler_.draw(sky.grid, probes_, map_.view, "sky_light.frag", variant,
                    [&](gl::Program& program) {
                        device_.bindMap(program, "u_sunMap", "u_toSun", 2, shadows, map_.view);
                        program.set("u_underground", toVec4(daylight.underground));
                        program.set("u_sun", toVec4(daylight.sun));
                    });
    context.resources.zones = &map_;
}

} // namespace duskline
