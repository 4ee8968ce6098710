#include "effects/weather/fog_pass.h"

#include "render/overlay.h"

namespace duskline {

const SceneTexture* FogPass::roofsOf(const PassContext& context) {
    const Frame& frame = context.frame;
    if (frame.depth || frame.daylight.isSideView())
        return nullptr;
    const View& view = frame.paddedView;
    tops_.forEachCorner(
        *context.resources.occluders, [&](const OccluderInstance& top, Vec2 corner) {
            const double risen =
                1 - std::exp(-frame.sunShadows.heightOf(top.height) / frame.weather.fogHeight);
            painter_.add(view, corner, risen, risen);
        });
    if (painter_.empty())
        return nullptr;
    roofs_.begin(view);
    painter_.flush(roofs_);
    return &roofs_;
}

void FogPass::draw(PassContext& context) {
    const WeatherState& weather = context.frame.weather;
    if (context.itemAs<LightInTheAir>() == nullptr || weather.fog <= 0)
        return;
    const SceneTexture* roofs = roofsOf(context);
    const Overlay overlay(device_, context);
    gl::Program& program = device_.use(
        "fill.vert", "fog.frag",
        std::array{overlay.depth(), overlay.pixelArt(), VariantFlag{"ROOFS", roofs != nullptr}});
    overlay.apply(program);
    device_.bindMap(program, "u_roofs", "u_toRoofs", 2, roofs, overlay.view());
    device_.bindMap(program, "u_air", "u_toAir", 1, context.resources.airLight, overlay.view());
    // It dims what the art is multiplied by, and adds to the veil.
    const bool isFactor = context.request.output == Output::Light;
    program.set("u_color", toVec4(isFactor ? Color{0, 0, 0} : weather.fogColor));
    program.set("u_fog", Vec2{weather.fog, 1 / weather.fogHeight});
    gl::setBlend(device_.gl, gl::Blend::Over);
    device_.fill();
}

} // namespace duskline
