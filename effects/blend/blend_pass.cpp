#include "effects/blend/blend_pass.h"

#include "render/gl/state.h"
#include <cassert>

namespace duskline {

void BlendPass::draw(PassContext& context) {
    if (context.itemAs<BeginBlendGroup>() != nullptr) {
        layer_.begin(context.frame.paddedView);
        layer_.target.clear();
    } else if (const auto* end = context.itemAs<EndBlendGroup>()) {
        assert(context.resources.sceneColor != nullptr);
        finish(end->mode, *context.resources.sceneColor);
    }
}

void BlendPass::finish(BlendMode mode, SceneTexture& sceneColor) {
    gl::setBlend(device_.gl, gl::Blend::Replace);
    behind_.begin(sceneColor.view);
    device_.copy(sceneColor, sceneColor.view, gl::Sampling::Nearest);

    sceneColor.begin(sceneColor.view);
    const std::array<VariantFlag, 9> variant{{{"OVERLAY", mode == BlendMode::Overlay},
                                              {"DARKEN", mode == BlendMode::Darken},
                                              {"LIGHTEN", mode == BlendMode::Lighten},
                                              {"COLOR_DODGE", mode == BlendMode::ColorDodge},
                                              {"COLOR_BURN", mode == BlendMode::ColorBurn},
                                              {"HARD_LIGHT", mode == BlendMode::HardLight},
                                              {"SOFT_LIGHT", mode == BlendMode::SoftLight},
                                              {"DIFFERENCE", mode == BlendMode::Difference},
                                              {"EXCLUSION", mode == BlendMode::Exclusion}}};
    gl::Program& program = device_.use("fill.vert", "blend.frag", variant);
    device_.bind(program, "u_layer", 0, layer_.target.texture());
    device_.bind(program, "u_behind", 1, behind_.target.texture());
    device_.fill();
}

} // namespace duskline
