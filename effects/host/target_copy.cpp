#include "effects/host/target_copy.h"

#include "render/gl/target_format.h"

namespace duskline {

void TargetCopy::take(const gl::Destination& destination) {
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

void TargetCopy::bind(gl::Program& program, const gl::Destination& destination,
                      const Affine& toHost, gl::Sampling sampling) const {
    device_.bind(program, "u_host", 0, copy_->texture(),
                 copyFormat_.type == GL_FLOAT ? gl::Sampling::Nearest : sampling);
    // A window is opaque, whatever a game has left in its alpha.
    program.set("u_hostTraits", Vec2{copyFormat_ == gl::srgb8Alpha8 ? 1.0 : 0.0,
                                     destination.framebuffer == 0 ? 1.0 : 0.0});
    program.set("u_toHost", toVectors(toHost));
    program.set("u_hostArea", gl::vec4(destination.x + 0.5, destination.y + 0.5,
                                       destination.x + destination.width - 0.5,
                                       destination.y + destination.height - 0.5));
}

} // namespace duskline
