#pragma once

#include "render/gl/api.h"

#include <array>
#include <optional>

namespace duskline::gl {

enum class Blend {
    Replace,
    Over, ///< For premultiplied colours.
    Add,
    AddColorJoinAlpha, ///< Floats would let a sum of alphas pass 1.
    ReplaceColorJoinAlpha,
    Screen,
    Dim,              ///< What is there is multiplied by 1 minus the new colour.
    Brightest,        ///< The greater, channel by channel.
    AddColorFadeAlpha ///< Colours add, and alpha is multiplied by 1 minus the new one.
};

void setBlend(const Api& gl, Blend blend);

/// Reads rows of RGBA bytes from a framebuffer, however a host has set GL to pack them. It leaves
/// that framebuffer bound for reading.
void readPixels(const Api& gl, GLuint framebuffer, int width, int height, void* pixels);

/// All of a context's state that our passes change or assume. It is given back on destruction.
class SavedState {
public:
    /// Passes use the texture units below this.
    static constexpr int textureUnits = 11;

    explicit SavedState(const Api& gl);
    ~SavedState();
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;

private:
    struct Unit {
        GLuint texture = 0;
        GLuint sampler = 0;
    };
    /// Setting these for our own sake sets them for every draw buffer, where a host's may differ.
    struct DrawBuffer {
        bool blends = false;
        std::array<GLboolean, 4> mask{};
        std::array<GLint, 6> blending{}; ///< The two equations, then the four factors.
    };

    [[nodiscard]] GLuint read(GLenum name) const;
    void saveDrawBuffers();
    void restoreDrawBuffers() const;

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
    std::array<GLint, 4> viewport_{};
    std::array<GLfloat, 2> depthRange_{};
    std::array<GLint, 2> polygonMode_{};
    std::array<GLenum, 2> clipControl_{};
    std::array<DrawBuffer, 8> drawBuffers_{};
    unsigned wereOn_ = 0; ///< A bit for each of the switches that we turn off.
    std::array<GLuint, 5> unpack_{};
    std::array<Unit, textureUnits> units_{};
};

/// Puts the context in the state that our passes assume. On destruction it gives the host's back
/// or, if it has not saved that, unbinds what a host would not think of.
class StateGuard {
public:
    explicit StateGuard(const Api& gl, bool restores = true);
    ~StateGuard();
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;

private:
    const Api& gl_;
    std::optional<SavedState> saved_;
};

} // namespace duskline::gl
