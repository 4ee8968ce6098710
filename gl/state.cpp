#include "gl/state.h"

namespace duskline::gl {

void setBlend(const Api& gl, Blend blend) {
    if (blend == Blend::Replace) {
        gl.Disable(GL_BLEND);
        return;
    }
    const GLenum equation = blend == Blend::Brightest ? GL_MAX : GL_FUNC_ADD;
    gl.Enable(GL_BLEND);
    gl.BlendEquationSeparate(equation, equation);
    if (blend == Blend::Over)
        gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    else if (blend == Blend::Add)
        gl.BlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE);
    else if (blend == Blend::Screen)
        gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    else
        gl.BlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
}

StateGuard::StateGuard(const Api& gl) : gl_(gl) {
    gl.GetIntegerv(GL_VIEWPORT, viewport_.data());
    gl.GetBooleanv(GL_COLOR_WRITEMASK, colorMask_.data());
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl.DepthMask(GL_TRUE);
    for (std::size_t i = 0; i < switches.size(); ++i) {
        wasOn_[i] = exists(switches[i]) && gl.IsEnabled(switches[i]) == GL_TRUE;
        if (wasOn_[i])
            gl.Disable(switches[i]);
    }
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (std::size_t i = 0; i < unpackSettings.size(); ++i) {
        unpack_[i] = read(unpackSettings[i]);
        gl.PixelStorei(unpackSettings[i], unpackSettings[i] == GL_UNPACK_ALIGNMENT ? 4 : 0);
    }
    for (GLuint i = 0; i < units_.size(); ++i) {
        gl.ActiveTexture(GL_TEXTURE0 + i);
        units_[i] = {read(GL_TEXTURE_BINDING_2D), read(GL_SAMPLER_BINDING)};
    }
}

StateGuard::~StateGuard() {
    for (GLuint i = 0; i < units_.size(); ++i) {
        gl_.ActiveTexture(GL_TEXTURE0 + i);
        gl_.BindTexture(GL_TEXTURE_2D, units_[i].texture);
        gl_.BindSampler(i, units_[i].sampler);
    }
    gl_.ActiveTexture(activeTexture_);
    for (std::size_t i = 0; i < unpackSettings.size(); ++i)
        gl_.PixelStorei(unpackSettings[i], GLint(unpack_[i]));
    for (std::size_t i = 0; i < switches.size(); ++i)
        if (exists(switches[i]))
            (wasOn_[i] ? gl_.Enable : gl_.Disable)(switches[i]);
    gl_.ColorMask(colorMask_[0], colorMask_[1], colorMask_[2], colorMask_[3]);
    gl_.DepthFunc(depthFunction_);
    gl_.DepthMask(GLboolean(depthMask_));
    gl_.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    gl_.BlendEquationSeparate(blendEquation_[0], blendEquation_[1]);
    gl_.BlendFuncSeparate(blendFactors_[0], blendFactors_[1], blendFactors_[2], blendFactors_[3]);
    gl_.BindVertexArray(vertexArray_);
    gl_.BindBuffer(GL_ARRAY_BUFFER, arrayBuffer_);
    gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, unpackBuffer_);
    gl_.UseProgram(program_);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_);
}

GLuint StateGuard::read(GLenum name) const {
    GLint value = 0;
    gl_.GetIntegerv(name, &value);
    return GLuint(value);
}

bool StateGuard::exists(GLenum capability) const {
    return capability != framebufferSrgb || !gl_.isEs;
}

} // namespace duskline::gl
