#pragma once

#include "base/geometry.h"
#include "render/gl/api.h"

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace duskline::gl {

using Vec4 = std::array<float, 4>;

template <class X, class Y, class Z, class W>
Vec4 vec4(X x, Y y, Z z, W w) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z),
            static_cast<float>(w)};
}

/// Owns one GL name. Its context must be current whenever it is made, used or destroyed.
template <auto generate, auto destroy>
class Name {
public:
    explicit Name(const Api& gl) : gl_(&gl) { (gl.*generate)(1, &name_); }
    ~Name() {
        if (name_ != 0)
            (gl_->*destroy)(1, &name_);
    }
    Name(Name&& other) noexcept : gl_(other.gl_), name_(std::exchange(other.name_, 0)) {}
    Name& operator=(Name&&) = delete;

    [[nodiscard]] GLuint get() const { return name_; }
    [[nodiscard]] const Api& gl() const { return *gl_; }

private:
    const Api* gl_;
    GLuint name_ = 0;
};

struct Format {
    GLenum internal;
    GLenum channels;
    GLenum type;

    [[nodiscard]] bool isFloat() const { return type == GL_HALF_FLOAT || type == GL_FLOAT; }
    bool operator==(const Format&) const = default;
};
constexpr Format rgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr Format rgb10{GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV};
constexpr Format rgb8{GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE};
constexpr Format srgb8Alpha8{GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr Format r8{GL_R8, GL_RED, GL_UNSIGNED_BYTE};
constexpr Format rgba16f{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
constexpr Format rgba32f{GL_RGBA32F, GL_RGBA, GL_FLOAT};
constexpr Format depth24{GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
constexpr Format rgba32ui{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT};
constexpr Format r32i{GL_R32I, GL_RED_INTEGER, GL_INT};

enum class Sampling { Nearest, Linear, Mipmapped };

/// A way to read textures. Where it does not repeat, it clamps to the edge.
struct SamplerState {
    // NOLINTNEXTLINE(google-explicit-constructor): most readings say no more than this.
    SamplerState(Sampling how, bool acrossX = false, bool acrossY = false)
        : sampling(how), repeatsX(acrossX), repeatsY(acrossY) {}

    Sampling sampling;
    bool repeatsX;
    bool repeatsY;

    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the comparison with 0 that this implies.
    auto operator<=>(const SamplerState&) const = default;
};

class Sampler {
public:
    Sampler(const Api& gl, SamplerState state);
    [[nodiscard]] GLuint name() const { return name_.get(); }

private:
    Name<&Api::GenSamplers, &Api::DeleteSamplers> name_;
};

/// With no sampler, it is read texel by texel.
void bindTexture(const Api& gl, int unit, GLuint texture, const Sampler* sampler);

class Texture {
public:
    Texture(const Api& gl, Format format);

    /// Throws an Error if the size is past what the GPU takes.
    void allocate(int width, int height, const void* pixels = nullptr);
    /// All of it, which keeps its memory if the size is the same.
    void upload(int width, int height, const void* pixels);
    void update(int left, int firstRow, int width, int rows, const void* pixels);
    void generateMipmaps();
    void bind(int unit, const Sampler* sampler = nullptr) const {
        bindTexture(name_.gl(), unit, name(), sampler);
    }

    [[nodiscard]] GLuint name() const { return name_.get(); }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

private:
    Name<&Api::GenTextures, &Api::DeleteTextures> name_;
    Format format_;
    int width_ = 0;
    int height_ = 0;
};

/// An array for shaders to index, kept in a texture since GLES 3.0 has no buffer textures.
/// shaders/data.glsl reads it.
class DataTexture {
public:
    static constexpr int rowLength = 2048;

    DataTexture(const Api& gl, Format format) : texture_(gl, format) {}

    template <class Element>
    void upload(std::span<const Element> elements) {
        upload(std::as_bytes(elements), sizeof(Element));
    }
    [[nodiscard]] const Texture& texture() const { return texture_; }

private:
    void upload(std::span<const std::byte> bytes, std::size_t texelSize);

    Texture texture_;
};

/// Binds a framebuffer for drawing, and sets the viewport.
struct Destination {
    GLuint framebuffer = 0;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    void bind(const Api& gl) const;
    /// The scale and the offset from gl_FragCoord to its own pixels, top row first.
    [[nodiscard]] Vec4 toTopFirst() const { return vec4(1, -1, -x, y + height); }
};

/// One texture or several to draw into at once.
class RenderTarget {
public:
    RenderTarget(const Api& gl, Format format, bool withDepth = false);

    /// Binds it for drawing at this size, into this many textures. What they hold is undefined if
    /// either has changed.
    void begin(int width, int height, std::size_t textureCount = 1);
    /// Also sets the depth to 1.
    void clear(Vec4 color = {}) const;
    void clearDepth() const;
    void clearTexture(std::size_t index, Vec4 color) const;
    /// Has it draw into just those of its textures, until it is told otherwise.
    void select(std::size_t first, std::size_t end) const;
    /// Fills parts of its textures from a target like it, moved left and up by so many texels.
    void copyFrom(const RenderTarget& source, std::span<const Rect> parts, int x, int y);

    [[nodiscard]] Destination destination() const;
    [[nodiscard]] const Texture& texture(std::size_t index = 0) const { return textures_[index]; }
    [[nodiscard]] std::size_t textureCount() const { return textures_.size(); }

private:
    void attach(int width, int height, std::size_t textureCount);

    Format format_;
    std::vector<Texture> textures_;
    std::optional<Texture> depth_;
    Name<&Api::GenFramebuffers, &Api::DeleteFramebuffers> framebuffer_;
    int width_ = 0;
    int height_ = 0;
};

/// Vertices or instances, rewritten each frame. Each is a run of vec4 attributes.
class VertexStream {
public:
    enum class Rate { PerVertex, PerInstance };

    VertexStream(const Api& gl, int attributeCount, Rate rate);

    template <class Element>
    void upload(std::span<const Element> elements) {
        uploadBytes(std::as_bytes(elements));
    }
    void drawTriangles(std::size_t firstVertex, std::size_t vertexCount) const;
    /// Draws a quad for each instance. The shader finds its corner from gl_VertexID.
    void drawQuads(std::size_t instanceCount) const;

private:
    void uploadBytes(std::span<const std::byte> bytes);

    Name<&Api::GenVertexArrays, &Api::DeleteVertexArrays> array_;
    Name<&Api::GenBuffers, &Api::DeleteBuffers> buffer_;
};

} // namespace duskline::gl
