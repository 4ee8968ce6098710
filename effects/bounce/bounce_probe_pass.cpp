#include "effects/bounce/bounce_probe_pass.h"

namespace duskline {

namespace {

/// Binds a target for the probes that are at least so many cells from its border.
void beginWithin(gl::RenderTarget& target, const View& view, int cells, const gl::Api& gl) {
    target.begin(view.width, view.height);
    gl.Viewport(cells, cells, view.width - 2 * cells, view.height - 2 * cells);
}

} // namespace

BounceProbePass::BounceProbePass(Device& device)
    : device_(device), linkMap_(device.gl, gl::rgba32ui),
      sources_(device.gl, gl::rgba32ui), sums_{{{device.gl, gl::rgba32ui},
                                                {device.gl, gl::rgba32ui}}},
      probes_(device.gl, gl::rgba8) {}

void BounceProbePass::draw(PassContext& context) {
    if (context.request.output != Output::Surfaces)
        return;
    findLinks(context);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    drawSources(context);
    const gl::Texture& sum = spread();

    const ProbeLattice& lattice = grid_.lattice();
    beginWithin(probes_, lattice.view, lattice.margin() - 2, device_.gl);
    gl::Program& program = device_.use("fill.vert", "bounce_resolve.frag");
    device_.bind(program, "u_links", 0, linkMap_);
    device_.bind(program, "u_sum", 1, sum);
    program.set("u_strength", context.frame.bounce.strength);
    device_.fill();
    context.resources.bounceProbes = {&grid_, &probes_.texture()};
}

void BounceProbePass::findLinks(const PassContext& context) {
    const Frame& frame = context.frame;
    const OccluderField* walls = context.resources.occluders;
    if (frame.depth) {
        frame.copyWalls(instances_);
        walls_.update(instances_);
        walls = &walls_;
    }
    const ProbeLattice lattice{frame.paddedView, context.request.probeLod};
    const std::pair wanted(lattice, 2 * walls->version() + (walls == &walls_ ? 1 : 0));
    if (std::exchange(linked_, std::nullopt) != wanted) {
        // Light passes over what is lower than a lamp.
        grid_.build(lattice, {&walls, 1}, frame.daylight.isSideView() ? 0 : Light().height.at(0));
        linkMap_.upload(lattice.view.width, lattice.view.height, links_.pack(grid_).data());
    }
    linked_ = wanted;
}

void BounceProbePass::drawSources(const PassContext& context) {
    const Frame& frame = context.frame;
    const View& view = grid_.lattice().view;
    const gl::RenderTarget& surfaces = context.resources.sceneColor->target;
    const Lighting lighting = context.lightingOf(frame.groundGroup);
    sources_.begin(view.width, view.height, 2);
    gl::Program& program =
        device_.use("fill.vert", "bounce_source.frag",
                    joined(lighting.variant(),
                           std::array{VariantFlag{
                               "GLOW", std::ranges::any_of(frame.sprites, &SpriteState::glows)}}));
    device_.bind(program, "u_links", 0, linkMap_);
    device_.bind(program, "u_albedo", 1, surfaces.texture(0));
    device_.bind(program, "u_emission", 2, surfaces.texture(1));
    lighting.apply(device_, program, view);
    device_.fill();
}

// Each level is needed over a smaller part of the margin.
const gl::Texture& BounceProbePass::spread() {
    const ProbeLattice& lattice = grid_.lattice();
    const int levels = lattice.levels();
    float gathered = 0;
    for (int level = levels; level >= 0; --level) {
        beginWithin(sums_[std::size_t(level % 2)], lattice.view, (1 << levels) - (1 << level),
                    device_.gl);
        gl::Program& program = device_.use(
            "fill.vert", "bounce_spread.frag",
            std::array{VariantFlag{"FIRST", level == levels}, VariantFlag{"LAST", level == 0}});
        device_.bind(program, "u_links", 0, linkMap_);
        device_.bind(program, "u_surfaces", 1, sources_.texture(0));
        device_.bind(program, "u_extras", 2, sources_.texture(1));
        if (level < levels)
            device_.bind(program, "u_sum", 3, sums_[std::size_t(1 - level % 2)].texture());
        program.set("u_cells", 1 << level);
        if (level > 0) {
            // Glowing art stands upright, so it fills as much of the view from afar as from near
            // by.
            const float weight = lattice.weightOf(level - 1);
            const int cells = 1 << std::min(level - 1 + lattice.lod, ProbeLattice::mostLevels - 1);
            program.set("u_weights",
                        gl::vec4(weight, 1.6F * weight * float(cells),
                                 gathered > 0 ? weight / gathered : 0, gathered + weight));
            gathered += weight;
        }
        device_.fill();
    }
    return sums_[0].texture();
}

} // namespace duskline
