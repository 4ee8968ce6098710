#include "effects/glass/sun_glass_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

SunGlassPass::SunGlassPass(Device& device)
    : device_(device), patches_(device.gl), map_(device.gl), blur_(device, gl::rgba8),
      stream_(device.gl, int(Vertex().size()), gl::VertexStream::Rate::PerVertex) {}

void SunGlassPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    const SceneTexture* shadows = context.resources.sunShadows;
    if (frame.glass.empty() || shadows == nullptr || frame.daylight.isSideView())
        return;
    const SunShadows& sun = frame.sunShadows;
    const double deviation = sun.softness / 3;
    const double texel =
        std::max(std::exp2(std::floor(std::log2(deviation + 1e-3))), 1 / frame.paddedView.zoom);
    const View area = frame.paddedView.regridded(texel, 3 * deviation + texel);
    vertices_.clear();
    for (const GlassState& pane : frame.glass) {
        const Vec2 cast = sun.shadow * sun.heightOf(pane.height);
        for (const Vec2 corner :
             {pane.from, pane.to, pane.from + cast, pane.from + cast, pane.to, pane.to + cast}) {
            const Vec2 clip = area.toPixels(corner) / area.pixels() * 2 - Vec2{1, 1};
            if (pane.faces(sun.shadow * -1))
                vertices_.push_back(
                    {gl::vec4(clip.x, clip.y, 0, 0),
                     gl::vec4(1 - pane.passes.r, 1 - pane.passes.g, 1 - pane.passes.b, 1)});
        }
    }
    stream_.upload(std::span<const Vertex>(vertices_));
    patches_.begin(area);
    patches_.target.clear();
    device_.use("glass_patch.vert", "glass_patch.frag");
    gl::setBlend(device_.gl, gl::Blend::Brightest);
    stream_.drawTriangles(0, vertices_.size());
    blur_.apply(patches_, deviation);

    const SceneTexture* relief = context.resources.relief.map;
    const View view = relief != nullptr ? relief->view
                                        : lightMapViewFor(frame.paddedView, 0, Quality::High,
                                                          frame.shading.pixelArt);
    map_.begin(view);
    gl::Program& program = device_.use("fill.vert", "sun_glass.frag",
                                       std::array{VariantFlag{"DEPTH", relief != nullptr}});
    device_.bind(program, "u_shadows", 0, shadows->target.texture(), gl::Sampling::Linear);
    device_.bind(program, "u_patches", 1, patches_.target.texture(), gl::Sampling::Linear);
    if (relief != nullptr)
        device_.bind(program, "u_relief", 2, relief->target.texture());
    program.set("u_toShadows", shadows->uvFrom(view));
    program.set("u_toPatches", patches_.uvFrom(view));
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.fill();
    context.resources.sunShadows = &map_;
    context.resources.hasSunColors = true;
}

} // namespace duskline
