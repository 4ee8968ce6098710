#include "effects/bounce/bounce_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

void BouncePass::draw(PassContext& context) {
    const auto [grid, values] = context.resources.bounceProbes;
    if (grid == nullptr)
        return;
    const Frame& frame = context.frame;
    map_.begin(lightMapViewFor(frame.paddedView, 0, Quality::High, frame.shading.pixelArt));
    upsampler_.draw(*grid, *values, map_.view, "bounce_upsample.frag", {}, [](gl::Program&) {});
    context.resources.bounce = &map_;
}

} // namespace duskline
