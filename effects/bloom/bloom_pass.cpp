#include "effects/bloom/bloom_pass.h"

#include "render/dither.h"

namespace duskline {

const SceneTexture& BloomPass::glowOf(const SceneTexture& sceneColor, const BloomState& bloom) {
    constexpr double widestBlur = 3; // In texels.
    const double deviation = bloom.radius / 2;
    gl::setBlend(device_.gl, gl::Blend::Replace);
    const SceneTexture* source = &sceneColor;
    for (std::size_t level = 0;; ++level) {
        SceneTexture& map =
            level < levels_.size() ? levels_[level] : levels_.emplace_back(device_.gl);
        const bool isQuarter = level == 0 && deviation * source->view.zoom > 2 * widestBlur;
        map.begin(source->view.regridded((isQuarter ? 4 : 2) / source->view.zoom, 0));
        if (level == 0) {
            gl::Program& program = device_.use("fill.vert", "bright.frag",
                                               std::array{VariantFlag{"QUARTER", isQuarter}});
            device_.bind(program, "u_source", 0, sceneColor.target.texture());
            program.set("u_toSource", sceneColor.uvFrom(map.view));
            program.set("u_threshold", bloom.threshold);
            device_.fill();
        } else {
            device_.copy(*source, map.view, gl::Sampling::Linear);
        }
        if (deviation * map.view.zoom <= widestBlur) {
            blur_.applyToShrunk(map, deviation);
            return map;
        }
        source = &map;
    }
}

void BloomPass::draw(PassContext& context) {
    if (context.resources.sceneColor == nullptr || context.request.output != Output::Picture)
        return;
    const SceneTexture& sceneColor = *context.resources.sceneColor;
    const BloomState& bloom = context.frame.bloom;
    const View& view = context.request.view;
    const gl::Destination& destination = context.target;
    const SceneTexture* glow = bloom.strength > 0 ? &glowOf(sceneColor, bloom) : nullptr;
    const gl::Texture* table = context.resources.colorTable;
    destination.bind(device_.gl);
    gl::Program& program = device_.use("fill.vert", "present.frag",
                                       std::array{VariantFlag{"BLOOM", glow != nullptr},
                                                  VariantFlag{"COLOR_TABLE", table != nullptr}});
    if (table != nullptr)
        device_.bind(program, "u_colorTable", 2, *table, gl::Sampling::Linear);
    program.set("u_toPixel", toVectors(context.targetToView()));
    device_.bind(program, "u_sceneColor", 0, sceneColor.target.texture(),
                 context.request.turn ? gl::Sampling::Linear : gl::Sampling::Nearest);
    program.set("u_toSceneColor", sceneColor.uvFrom(view));
    if (glow != nullptr) {
        device_.bind(program, "u_bloom", 1, glow->target.texture(), gl::Sampling::Linear);
        program.set("u_toBloom", glow->uvFrom(view));
        program.set("u_ditherStart", ditherStartOf(view) + 0.25);
        program.set("u_strength", bloom.strength);
    }
    // Behind any but the rearmost layers, the scene colour began as a copy of the target.
    const bool showsTarget =
        context.request.firstLayer == 0 && !context.resources.isSceneColorOpaque;
    gl::setBlend(device_.gl, showsTarget ? gl::Blend::Over : gl::Blend::Replace);
    device_.fill();
}

} // namespace duskline
