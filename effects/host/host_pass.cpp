#include "effects/host/host_pass.h"

#include "gl/state.h"
#include "gl/target_format.h"

namespace duskline {

// Blending could lay light on with no copy, but not the curve that keeps surplus light from
// clipping.
void HostPass::takeCopy(const gl::Destination& destination) {
    const gl::Api& gl = device_.gl;
    GLint drawnTo = 0;
    destination.bind(gl);
    gl.GetIntegerv(GL_DRAW_BUFFER0, &drawnTo);
    if (const gl::Format format = gl::formatForCopyOfTarget(gl); !copy_ || format != copyFormat_)
        copy_.emplace(gl, copyFormat_ = format);

    // GLES resolves a multisampled framebuffer only to the same place.
    const int right = std::max(destination.x + destination.width, 1);
    const int top = std::max(destination.y + destination.height, 1);
    const gl::Destination held = copy_->destination();
    copy_->begin(std::max(right, held.width), std::max(top, held.height));
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, destination.framebuffer);
    GLint read = 0;
    gl.GetIntegerv(GL_READ_BUFFER, &read);
    if (read != drawnTo)
        gl.ReadBuffer(GLenum(drawnTo));
    gl.BlitFramebuffer(destination.x, destination.y, right, top, destination.x, destination.y,
                       right, top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    if (read != drawnTo)
        gl.ReadBuffer(GLenum(read));
}

gl::Program& HostPass::use(const Lighting& lighting, std::string_view mode) {
    gl::setBlend(device_.gl, gl::Blend::Replace);
    return device_.use("fill.vert", "host_light.frag",
                       joined(lighting.switches(), std::array{ShaderSwitch{mode, true}}));
}

void HostPass::bindCopy(gl::Program& program, const gl::Destination& destination) {
    device_.bind(program, "u_host", 0, copy_->texture());
    program.set("u_hostIsSrgb", copyFormat_ == gl::srgb8Alpha8 ? 1.0 : 0.0);
    program.set("u_hostArea",
                gl::vec4(destination.x, destination.y, destination.width, destination.height));
}

void HostPass::lightInPlace(const Lighting& lighting, const View& view,
                            const gl::Destination& destination) {
    if (!lighting.changesArt() && !lighting.grades())
        return;
    takeCopy(destination);
    destination.bind(device_.gl);
    gl::Program& program = use(lighting, "HOST");
    bindCopy(program, destination);
    program.set("u_toPixel", destination.toTopFirst());
    lighting.apply(device_, program, view);
    device_.fill();
}

void HostPass::copyToStage(const gl::Destination& destination, const View& view, SceneMap& stage) {
    takeCopy(destination);
    stage.begin(stage.view);
    gl::Program& program = use({}, "HOST");
    bindCopy(program, destination);
    const Vec2 corner = view.toPixels(stage.view.origin);
    program.set("u_toPixel", gl::vec4(1, 1, std::round(corner.x), std::round(corner.y)));
    device_.fill();
}

void HostPass::drawFactor(const Lighting& lighting, bool veil, const View& view,
                          const gl::Destination& destination) {
    destination.bind(device_.gl);
    gl::Program& program = use(lighting, veil ? "VEIL" : "FACTOR");
    program.set("u_toPixel", destination.toTopFirst());
    lighting.apply(device_, program, view);
    device_.fill();
}

void HostPass::drawVortex(const HostTexture& texture, const Twist& twist,
                          const gl::Destination& destination) {
    const Vec2 size{double(destination.width), double(destination.height)};
    const Swirl swirl{twist.angle, 0.0, Motion::Wind};
    const TwistShape shape{twist.centre, twist.round ? size / std::min(size.x, size.y) : Vec2{1, 1},
                           twist.radius};
    const TwistData data =
        twistData(swirl, shape, 0, 0, 1).value_or(TwistData{{{0, 0, 1, 1}, {0, 0, 0, 1}}});

    destination.bind(device_.gl);
    gl::Program& program = device_.use("fill.vert", "host_vortex.frag");
    device_.bind(program, "u_source", 0, texture.name,
                 texture.smooth ? gl::Sampling::Linear : gl::Sampling::Nearest);
    program.set("u_toPixel", destination.toTopFirst());
    program.set("u_size", size);
    program.set("u_bottomFirst", texture.topRowFirst ? 0.0 : 1.0);
    program.set("u_effectData", std::span<const gl::Vec4>(data));
    gl::setBlend(device_.gl, gl::Blend::Over);
    device_.fill();
}

} // namespace duskline
