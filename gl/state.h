#pragma once

#include "gl/api.h"

#include <array>

namespace duskline::gl {

enum class Blend {
    Replace,
    Over, ///< For premultiplied colours.
    Add,
    Screen,
    Brightest,        ///< The greater, channel by channel.
    AddColorFadeAlpha ///< Colours add, and alpha is multiplied by 1 minus the new one.
};

void setBlend(const Api& gl, Blend blend);

/// Puts the context in the state that our passes assume, and gives the host's back on destruction.
class StateGuard {
public:
    /// Passes use the texture units below this.
    static constexpr int textureUnits = 9;

    explicit StateGuard(const Api& gl);
    ~StateGuard();
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;

private:
    static constexpr GLenum framebufferSrgb = 0x8DB9; // Desktop GL only.
    static constexpr std::array<GLenum, 10> switches{
        GL_BLEND,           GL_CULL_FACE,          GL_DEPTH_TEST,
        GL_DITHER,          GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SAMPLE_COVERAGE, GL_SCISSOR_TEST,       GL_STENCIL_TEST,
        framebufferSrgb};
    static constexpr std::array<GLenum, 4> unpackSettings{
        GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS};

    struct Unit {
        GLuint texture = 0;
        GLuint sampler = 0;
    };

    [[nodiscard]] GLuint read(GLenum name) const;
    [[nodiscard]] bool exists(GLenum capability) const;

    const Api& gl_;
    GLuint drawFramebuffer_ = read(GL_DRAW_FRAMEBUFFER_BINDING);
    GLuint readFramebuffer_ = read(GL_READ_FRAMEBUFFER_BINDING);
    GLuint program_ = read(GL_CURRENT_PROGRAM);
    GLuint vertexArray_ = read(GL_VERTEX_ARRAY_BINDING);
    GLuint arrayBuffer_ = read(GL_ARRAY_BUFFER_BINDING);
    GLuint unpackBuffer_ = read(GL_PIXEL_UNPACK_BUFFER_BINDING);
    GLenum depthFunction_ = read(GL_DEPTH_FUNC);
    GLuint depthMask_ = read(GL_DEPTH_WRITEMASK);
    GLenum activeTexture_ = read(GL_ACTIVE_TEXTURE);
    std::array<GLenum, 2> blendEquation_{read(GL_BLEND_EQUATION_RGB),
                                         read(GL_BLEND_EQUATION_ALPHA)};
    std::array<GLenum, 4> blendFactors_{read(GL_BLEND_SRC_RGB), read(GL_BLEND_DST_RGB),
                                        read(GL_BLEND_SRC_ALPHA), read(GL_BLEND_DST_ALPHA)};
    std::array<GLint, 4> viewport_{};
    std::array<GLboolean, 4> colorMask_{};
    std::array<bool, switches.size()> wasOn_{};
    std::array<GLuint, unpackSettings.size()> unpack_{};
    std::array<Unit, textureUnits> units_{};
};

} // namespace duskline::gl
