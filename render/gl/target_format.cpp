#include "render/gl/target_format.h"

#include <algorithm>

namespace duskline::gl {

namespace {

struct KnownFormat {
    std::array<GLint, 4> bits; ///< Of red, green, blue and alpha.
    bool isFloat;
    Format format;
};

constexpr GLenum rgba16 = 0x805B;
constexpr std::array<KnownFormat, 12> knownFormats{{
    {{8, 8, 8, 0}, false, rgb8},
    {{8, 0, 0, 0}, false, r8},
    {{5, 6, 5, 0}, false, {GL_RGB565, GL_RGB, GL_UNSIGNED_SHORT_5_6_5}},
    {{4, 4, 4, 4}, false, {GL_RGBA4, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4}},
    {{5, 5, 5, 1}, false, {GL_RGB5_A1, GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1}},
    {{10, 10, 10, 2}, false, {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV}},
    {{16, 16, 16, 16}, false, {rgba16, GL_RGBA, GL_UNSIGNED_SHORT}},
    {{11, 11, 10, 0}, true, {GL_R11F_G11F_B10F, GL_RGB, GL_HALF_FLOAT}},
    {{16, 16, 16, 0}, true, {GL_RGB16F, GL_RGB, GL_HALF_FLOAT}},
    {{16, 16, 16, 16}, true, rgba16f},
    {{32, 32, 32, 0}, true, {GL_RGB32F, GL_RGB, GL_FLOAT}},
    {{32, 32, 32, 32}, true, rgba32f},
}};

GLint integerOf(const Api& gl, GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

GLint parameterOf(const Api& gl, GLint attachment, GLenum name) {
    GLint value = 0;
    gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, GLenum(attachment), name, &value);
    return value;
}

} // namespace

bool drawsToFloats(const Api& gl) {
    const GLint attachment = integerOf(gl, GL_DRAW_BUFFER0);
    return attachment >= GL_COLOR_ATTACHMENT0 && gl.drawsToHalfFloat &&
           parameterOf(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE &&
           parameterOf(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
}

Format formatForCopyOfTarget(const Api& gl) {
    if (integerOf(gl, GL_SAMPLE_BUFFERS) == 0)
        return drawsToFloats(gl) ? rgba16f : rgba8;
    // Desktop drivers convert from a window's buffer, whose format no texture need have.
    const GLint attachment = integerOf(gl, GL_DRAW_BUFFER0);
    if (attachment == GL_NONE || (!gl.isEs && attachment < GL_COLOR_ATTACHMENT0))
        return rgba8;
    const auto parameter = [&](GLenum name) { return parameterOf(gl, attachment, name); };
    if (parameter(GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB)
        return srgb8Alpha8;
    const std::array bits{parameter(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE),
                          parameter(GL_FRAMEBUFFER_ATTACHMENT_GREEN_SIZE),
                          parameter(GL_FRAMEBUFFER_ATTACHMENT_BLUE_SIZE),
                          parameter(GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE)};
    const bool isFloat = parameter(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    const auto known = std::ranges::find_if(knownFormats, [&](const KnownFormat& candidate) {
        return candidate.bits == bits && candidate.isFloat == isFloat;
    });
    return known != knownFormats.end() ? known->format : rgba8;
}

} // namespace duskline::gl
