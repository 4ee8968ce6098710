#include "effects/bloom/bloom_pass.h"

#include "effects/dither.h"

namespace duskline {

const SceneMap& BloomPass::glowOf(const SceneMap& stage, const Bloom& bloom) {
    constexpr double widestBlur = 4; // In texels.
    const double deviation = bloom.radius / 2;
    gl::setBlend(device_.gl, gl::Blend::Replace);
    const SceneMap* source = &stage;
    for (std::size_t level = 0;; ++level) {
        SceneMap& map = level < levels_.size() ? levels_[level] : levels_.emplace_back(device_.gl);
        map.begin(source->view.regridded(2 / source->view.zoom, 0));
        if (level == 0) {
            gl::Program& program = device_.use("fill.vert", "bright.frag");
            device_.bind(program, "u_source", 0, stage.target.texture());
            program.set("u_toSource", stage.uvFrom(map.view));
            program.set("u_threshold", bloom.threshold);
            device_.fill();
        } else {
            device_.copy(*source, map.view, gl::Sampling::Linear);
        }
        if (deviation * map.view.zoom <= widestBlur) {
            blur_.apply(map, deviation);
            return map;
        }
        source = &map;
    }
}

void BloomPass::present(const SceneMap& stage, const Bloom& bloom, const View& view,
                        const gl::Destination& destination, gl::Blend blend) {
    const SceneMap* glow = bloom.strength > 0 ? &glowOf(stage, bloom) : nullptr;
    destination.bind(device_.gl);
    gl::Program& program = device_.use("fill.vert", "present.frag",
                                       std::array{ShaderSwitch{"BLOOM", glow != nullptr}});
    program.set("u_toPixel", destination.toTopFirst());
    device_.bind(program, "u_stage", 0, stage.target.texture());
    program.set("u_toStage", stage.uvFrom(view));
    if (glow != nullptr) {
        device_.bind(program, "u_bloom", 1, glow->target.texture(), gl::Sampling::Linear);
        program.set("u_toBloom", glow->uvFrom(view));
        program.set("u_ditherStart", ditherStartOf(view) + 0.25);
        program.set("u_strength", bloom.strength);
    }
    gl::setBlend(device_.gl, blend);
    device_.fill();
}

} // namespace duskline
