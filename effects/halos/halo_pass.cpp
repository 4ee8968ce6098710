#include "effects/halos/halo_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

HaloPass::HaloPass(Device& device)
    : device_(device),
      stream_(device.gl, int(Instance().size()), gl::VertexStream::Rate::PerInstance) {}

void HaloPass::draw(PassContext& context) {
    if (context.itemAs<LightInTheAir>() == nullptr || context.frame.halos.empty())
        return;
    const Frame& frame = context.frame;
    const bool topRowFirst = context.resources.sceneColor != nullptr;
    const View& view = topRowFirst ? frame.paddedView : context.request.view;
    instances_.clear();
    for (const HaloState& halo : frame.halos) {
        const Rect box = Rect{view.toPixels(halo.bounds().min), view.toPixels(halo.bounds().max)}
                             .grown(view.zoom)
                             .within({{}, view.pixels()});
        const Vec2 centre = view.toPixels(halo.centre);
        const Vec2 half = halo.halfLine * view.zoom;
        if (!box.isEmpty())
            instances_.push_back(
                {gl::vec4(box.min.x, box.min.y, box.max.x, box.max.y),
                 gl::vec4(centre.x, centre.y, half.x, half.y),
                 gl::vec4(halo.air.r, halo.air.g, halo.air.b, halo.radius * view.zoom),
                 gl::vec4(halo.source.r, halo.source.g, halo.source.b,
                          halo.sourceRadius * view.zoom),
                 gl::vec4(view.toPixels({0, halo.groundY}).y, 0, 0, 0)});
    }
    stream_.upload(std::span<const Instance>(instances_));

    if (!topRowFirst)
        context.target.bind(device_.gl);
    const SceneTexture* relief = context.resources.relief.map;
    gl::Program& program = device_.use(
        "halo.vert", "halo.frag",
        std::array{VariantFlag{"DEPTH", relief != nullptr},
                   VariantFlag{"PIXEL_ART", snapsToPixels(view, frame.shading.pixelArt)}});
    const Vec2 scale = Vec2{2, topRowFirst ? 2.0 : -2.0} / view.pixels();
    program.set("u_toClip", gl::vec4(scale.x, scale.y, -1, topRowFirst ? -1 : 1));
    program.set("u_artPixels", artPixelsOf(view));
    if (relief != nullptr) {
        const Vec2 corner = relief->view.toPixels(view.origin);
        const double step = relief->view.zoom / view.zoom;
        program.set("u_toRelief", gl::vec4(step, step, corner.x, corner.y));
        device_.bind(program, "u_relief", 0, relief->target.texture());
    }
    gl::setBlend(device_.gl, context.blendOfLightInTheAir());
    stream_.drawQuads(instances_.size());
}

} // namespace duskline
