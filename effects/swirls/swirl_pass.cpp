#include "effects/swirls/swirl_pass.h"

namespace duskline {

void SwirlPass::draw(PassContext& context) {
    const auto* swirl = context.itemAs<SwirlState>();
    if (swirl == nullptr)
        return;
    const Overlay overlay(device_, context);
    const View& view = overlay.view();
    const Affine toDisc = swirl->disc.inverse();
    const Vec2 centre = view.toPixels(swirl->disc.origin);
    const Vec2 across = toDisc.xAxis / view.zoom;
    const Vec2 down = toDisc.yAxis / view.zoom;
    quads_.add(overlay.pixelsOf(swirl->bounds()), gl::vec4(across.x, across.y, down.x, down.y),
               toVec4(swirl->color), gl::vec4(centre.x, centre.y, 0, 0),
               gl::vec4(swirl->turns, swirl->spin, swirl->core, 0));
    const bool isFoam = swirl->light <= 0;
    gl::Program& program = device_.use("overlay.vert", "swirl.frag",
                                       std::array{overlay.pixelArt(), VariantFlag{"FOAM", isFoam}});
    overlay.apply(program);
    device_.bindMap(program, "u_air", "u_toAir", 1, isFoam ? context.resources.airLight : nullptr,
                    view);
    gl::setBlend(device_.gl, gl::Blend::Over);
    quads_.flush();
}

} // namespace duskline
