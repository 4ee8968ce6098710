#include "effects/host/host_pass.h"

namespace duskline {

namespace {

gl::Program& useHostProgram(Device& device, const Lighting& lighting, std::string_view mode,
                            bool hasFloats) {
    gl::setBlend(device.gl, gl::Blend::Replace);
    return device.use("fill.vert", "host_light.frag",
                      joined(lighting.variant(), std::array{VariantFlag{mode, true},
                                                            VariantFlag{"FLOATS", hasFloats}}));
}

} // namespace

void HostLightPass::draw(PassContext& context) {
    const Output output = context.request.output;
    if (output == Output::Picture || output == Output::Surfaces)
        return;
    Lighting lighting = context.lightingOf(context.frame.groundGroup);
    if (output == Output::Field) // That comes last, over all that the game has drawn.
        lighting.grade = lighting.zoneGrade = {};
    const bool isOverTarget = output == Output::LightOverTarget;
    if (isOverTarget && !lighting.changesArt() && !lighting.grades())
        return;
    // Blending could lay light on with no copy, but not the curve that keeps surplus light from
    // clipping.
    if (isOverTarget)
        copy_.take(context.target);
    context.target.bind(device_.gl);
    gl::Program& program = useHostProgram(device_, lighting,
                                          isOverTarget              ? "HOST"
                                          : output == Output::Field ? "FIELD"
                                          : output == Output::Veil  ? "VEIL"
                                                                    : "FACTOR",
                                          isOverTarget && copy_.holdsFloats());
    if (isOverTarget)
        copy_.bind(program, context.target, {}, gl::Sampling::Nearest);
    program.set("u_toPixel", toVectors(context.targetToView()));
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
    const FrameRequest& request = context.request;
    const bool fitsTarget = !request.turn && context.frame.paddedView == request.view;
    if (fitsTarget && !context.needsSceneColor && !request.finishesTarget) {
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
    const View& view = context.frame.paddedView;
    context.resources.sceneColor = copy_.holdsFloats() ? &floatColor_ : &color_;
    context.resources.sceneColor->begin(view);
    Lighting grading;
    if (request.finishesTarget) {
        const Lighting all = context.lightingOf(context.frame.groundGroup);
        std::tie(grading.grade, grading.zoneGrade, grading.gradedZones) =
            std::tie(all.grade, all.zoneGrade, all.gradedZones);
    }
    gl::Program& program = useHostProgram(device_, grading, "HOST", copy_.holdsFloats());
    const Vec2 corner = request.view.toPixels(view.origin);
    copy_.bind(
        program, context.target,
        context.targetToView().inverse().after({{std::round(corner.x), std::round(corner.y)}}),
        request.turn ? gl::Sampling::Linear : gl::Sampling::Nearest);
    program.set("u_toPixel", toVectors({}));
    grading.apply(device_, program, view);
    device_.fill();
}

} // namespace duskline
