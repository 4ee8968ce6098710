#include "effects/halos/halo_pass.h"

namespace duskline {

void HaloPass::draw(PassContext& context) {
    if (context.itemAs<LightInTheAir>() == nullptr || context.frame.halos.empty())
        return;
    const Overlay overlay(device_, context);
    const View& view = overlay.view();
    for (const HaloState& halo : context.frame.halos) {
        const Vec2 centre = view.toPixels(halo.centre);
        const Vec2 half = halo.halfLine * view.zoom;
        quads_.add(
            overlay.pixelsOf(halo.bounds()), gl::vec4(centre.x, centre.y, half.x, half.y),
            gl::vec4(halo.air.r, halo.air.g, halo.air.b, halo.radius * view.zoom),
            gl::vec4(halo.source.r, halo.source.g, halo.source.b, halo.sourceRadius * view.zoom),
            gl::vec4(view.toPixels({0, halo.groundY}).y, 0, 0, 0));
    }
    overlay.apply(
        device_.use("overlay.vert", "halo.frag", std::array{overlay.depth(), overlay.pixelArt()}));
    gl::setBlend(device_.gl, context.blendOfLightInTheAir());
    quads_.flush();
}

} // namespace duskline
