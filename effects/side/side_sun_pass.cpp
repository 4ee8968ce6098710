#include "effects/side/side_sun_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

SideSunPass::SideSunPass(Device& device)
    : device_(device), map_(device.gl),
      stream_(device.gl, int(Instance().size()), gl::VertexStream::Rate::PerInstance) {}

void SideSunPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (!frame.daylight.isSideView() || !frame.skyLight)
        return;
    const SunCasters& casters = frame.daylight.sunCasters;
    instances_.clear();
    for (const SunCasters::Caster& caster : casters.all()) {
        const double top = std::min(caster.left.y, caster.right.y);
        const double aside =
            caster.lightDepth > 0 ? casters.pixel() : casters.widthBehind(caster.end - top);
        const Rect box =
            Rect{{caster.left.x - aside, top}, {caster.right.x + aside, caster.end}}.within(
                casters.box());
        if (!box.isEmpty())
            instances_.push_back(
                {gl::vec4(box.min.x, box.min.y, box.max.x, box.max.y),
                 gl::vec4(caster.left.x, caster.left.y, caster.right.x, caster.right.y),
                 toVec4(caster.stops), gl::vec4(caster.lightDepth, 0, 0, 0)});
    }
    stream_.upload(std::span<const Instance>(instances_));

    map_.begin(lightMapViewFor(frame.paddedView, 0, Quality::High, frame.shading.pixelArt));
    map_.target.clear();
    gl::Program& program = device_.use("side_sun.vert", "side_sun.frag");
    const Affine toClip = clipSpaceOf(map_.view).after(casters.space());
    program.set("u_axes", gl::vec4(toClip.xAxis.x, toClip.xAxis.y, toClip.yAxis.x, toClip.yAxis.y));
    program.set("u_origin", toClip.origin);
    program.set("u_blur", Vec2{casters.softness(), casters.pixel()});
    gl::setBlend(device_.gl, gl::Blend::Brightest);
    stream_.drawQuads(instances_.size());
    context.resources.sunShadows = &map_;
    context.resources.hasSunColors = true;
}

} // namespace duskline
