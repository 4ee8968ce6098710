#include "effects/blend/blend_pass.h"

#include "gl/state.h"

namespace duskline {

void BlendPass::begin(const SceneMap& stage) {
    layer_.begin(stage.view);
    layer_.target.clear();
}

void BlendPass::finish(BlendMode mode, SceneMap& stage) {
    gl::setBlend(device_.gl, gl::Blend::Replace);
    behind_.begin(stage.view);
    device_.copy(stage, stage.view, gl::Sampling::Nearest);

    stage.begin(stage.view);
    const std::array<ShaderSwitch, 9> switches{{{"OVERLAY", mode == BlendMode::Overlay},
                                                {"DARKEN", mode == BlendMode::Darken},
                                                {"LIGHTEN", mode == BlendMode::Lighten},
                                                {"COLOR_DODGE", mode == BlendMode::ColorDodge},
                                                {"COLOR_BURN", mode == BlendMode::ColorBurn},
                                                {"HARD_LIGHT", mode == BlendMode::HardLight},
                                                {"SOFT_LIGHT", mode == BlendMode::SoftLight},
                                                {"DIFFERENCE", mode == BlendMode::Difference},
                                                {"EXCLUSION", mode == BlendMode::Exclusion}}};
    gl::Program& program = device_.use("fill.vert", "blend.frag", switches);
    device_.bind(program, "u_layer", 0, layer_.target.texture());
    device_.bind(program, "u_behind", 1, behind_.target.texture());
    device_.fill();
}

} // namespace duskline
