#include "effects/sky/patch_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

PatchPass::PatchPass(Device& device)
    : device_(device), map_(device.gl),
      stream_(device.gl, int(Instance().size()), gl::VertexStream::Rate::PerInstance) {}

void PatchPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (frame.daylight.openings.empty())
        return;
    const View map = lightMapViewFor(frame.paddedView, 0, Quality::High, frame.shading.pixelArt);
    instances_.clear();
    for (const OpeningState& opening : frame.daylight.openings) {
        const Rect extent = opening.extent();
        const Affine toClip = clipSpaceOf(map).after(opening.patch);
        instances_.push_back(
            {gl::vec4(extent.min.x, extent.min.y, extent.max.x, extent.max.y),
             gl::vec4(toClip.xAxis.x, toClip.xAxis.y, toClip.yAxis.x, toClip.yAxis.y),
             gl::vec4(toClip.origin.x, toClip.origin.y, opening.soft.x, opening.soft.y)});
    }
    stream_.upload(std::span<const Instance>(instances_));
    map_.begin(map);
    map_.target.clear();
    device_.use("patch.vert", "patch.frag");
    gl::setBlend(device_.gl, gl::Blend::Brightest);
    stream_.drawQuads(instances_.size());
    context.resources.patches = &map_;
}

} // namespace duskline
