#include "effects/host/host_pass.h"

namespace duskline {

namespace {

gl::Program& useHostProgram(Device& device, const Lighting& lighting, std::string_view mode) {
    gl::setBlend(device.gl, gl::Blend::Replace);
    return device.use("fill.vert", "host_light.frag",
                      joined(lighting.variant(), std::array{VariantFlag{mode, true}}));
}

} // namespace

void HostLightPass::draw(PassContext& context) {
    const Output output = context.request.output;
    if (output == Output::Picture || output == Output::Surfaces)
        return;
    const Lighting lighting = context.lightingOf(context.frame.groundGroup);
    const bool isOverTarget = output == Output::LightOverTarget;
    if (isOverTarget && !lighting.changesArt() && !lighting.grades())
        return;
    // Blending could lay light on with no copy, but not the curve that keeps surplus light from
    // clipping.
    if (isOverTarget)
        copy_.take(context.target);
    context.target.bind(device_.gl);
    gl::Program& program = useHostProgram(device_, lighting,
                                          isOverTarget             ? "HOST"
                                          : output == Output::Veil ? "VEIL"
                                                                   : "FACTOR");
    if (isOverTarget)
        copy_.bind(program, context.target);
    program.set("u_toPixel", context.target.toTopFirst());
    lighting.apply(device_, program, context.request.view);
    device_.fill();
}

void SceneColorPass::draw(PassContext& context) {
    if (context.request.output == Output::Surfaces) { // The art's colour, and what it emits.
        context.resources.sceneColor = &color_;
        color_.begin(context.frame.paddedView, 2);
        color_.target.clear();
    }
    if (context.request.output != Output::Picture)
        return;
    if (!context.needsSceneColor) {
        context.target.bind(device_.gl);
        return;
    }
    context.resources.sceneColor = &color_;
    if (context.request.firstLayer == 0) {
        color_.begin(context.frame.paddedView);
        color_.target.clear();
        return;
    }
    // Later passes act on what is behind, the host's own drawing too. Its edge fills the margin.
    copy_.take(context.target);
    color_.begin(context.frame.paddedView);
    gl::Program& program = useHostProgram(device_, {}, "HOST");
    copy_.bind(program, context.target);
    const Vec2 corner = context.request.view.toPixels(color_.view.origin);
    program.set("u_toPixel", gl::vec4(1, 1, std::round(corner.x), std::round(corner.y)));
    device_.fill();
}

} // namespace duskline
