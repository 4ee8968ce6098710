#include "render/gl/objects.h"

#include <duskline/error.h>

#include "render/messages.h"
#include <cassert>
#include <string>

namespace duskline::gl {

Sampler::Sampler(const Api& gl, SamplerState state) : name_(gl) {
    const Sampling sampling = state.sampling;
    const GLint enlarged = sampling == Sampling::Nearest ? GL_NEAREST : GL_LINEAR;
    gl.SamplerParameteri(name(), GL_TEXTURE_MAG_FILTER, enlarged);
    gl.SamplerParameteri(name(), GL_TEXTURE_MIN_FILTER,
                         sampling == Sampling::Mipmapped ? GL_LINEAR_MIPMAP_LINEAR : enlarged);
    gl.SamplerParameteri(name(), GL_TEXTURE_WRAP_S, state.repeatsX ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    gl.SamplerParameteri(name(), GL_TEXTURE_WRAP_T, state.repeatsY ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

Texture::Texture(const Api& gl, Format format) : name_(gl), format_(format) {}

void Texture::allocate(int width, int height, const void* pixels) {
    const Api& gl = name_.gl();
    if (width > gl.maxTextureSize || height > gl.maxTextureSize)
        throw Failure(msg::textureTooLarge(std::to_string(width), std::to_string(height),
                                           std::to_string(gl.maxTextureSize)));
    bind(0);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GLint(format_.internal), width, height, 0, format_.channels,
                  format_.type, pixels);
    width_ = width;
    height_ = height;
}

void Texture::upload(int width, int height, const void* pixels) {
    if (width == width_ && height == height_)
        update(0, 0, width, height, pixels);
    else
        allocate(width, height, pixels);
}

void Texture::update(int left, int firstRow, int width, int rows, const void* pixels) {
    bind(0);
    name_.gl().TexSubImage2D(GL_TEXTURE_2D, 0, left, firstRow, width, rows, format_.channels,
                             format_.type, pixels);
}

void Texture::generateMipmaps() {
    bind(0);
    name_.gl().GenerateMipmap(GL_TEXTURE_2D);
}

void bindTexture(const Api& gl, int unit, GLuint texture, const Sampler* sampler) {
    gl.ActiveTexture(GL_TEXTURE0 + GLenum(unit));
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.BindSampler(GLuint(unit), sampler == nullptr ? 0 : sampler->name());
}

void DataTexture::upload(std::span<const std::byte> bytes, std::size_t texelSize) {
    const std::size_t count = bytes.size() / texelSize;
    const int fullRows = int(count / rowLength);
    const int rest = int(count % rowLength);
    if (texture_.height() <= fullRows)
        texture_.allocate(rowLength, fullRows + 1);
    if (fullRows > 0)
        texture_.update(0, 0, rowLength, fullRows, bytes.data());
    if (rest > 0)
        texture_.update(0, fullRows, rest, 1, bytes.last(std::size_t(rest) * texelSize).data());
}

void Destination::bind(const Api& gl) const {
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl.Viewport(x, y, width, height);
}

RenderTarget::RenderTarget(const Api& gl, Format format, bool withDepth)
    : format_(format), framebuffer_(gl) {
    if (withDepth)
        depth_.emplace(gl, depth24);
}

void RenderTarget::begin(int width, int height, std::size_t textureCount) {
    assert(width > 0 && height > 0 && textureCount > 0);
    if (width != width_ || height != height_ || textureCount != textures_.size())
        attach(width, height, textureCount);
    destination().bind(framebuffer_.gl());
}

void RenderTarget::attach(int width, int height, std::size_t textureCount) {
    const Api& gl = framebuffer_.gl();
    width_ = height_ = 0; // So that a failure is met again, and not drawn into.
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.get());
    // Those that stay keep their names, which a host may have bound.
    while (textures_.size() > textureCount)
        textures_.pop_back(); // Deleting a texture takes it off the bound framebuffer.
    while (textures_.size() < textureCount)
        textures_.emplace_back(gl, format_);
    const auto attachAt = [&](GLenum slot, Texture& texture) {
        texture.allocate(width, height);
        gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, slot, GL_TEXTURE_2D, texture.name(), 0);
    };
    for (std::size_t i = 0; i < textureCount; ++i)
        attachAt(GLenum(GL_COLOR_ATTACHMENT0 + i), textures_[i]);
    if (depth_)
        attachAt(GL_DEPTH_ATTACHMENT, *depth_);
    select(0, textureCount);
    if (gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Failure(msg::targetUnsupported(std::to_string(width), std::to_string(height)));
    width_ = width;
    height_ = height;
}

void RenderTarget::clear(Vec4 color) const {
    for (std::size_t i = 0; i < textures_.size(); ++i)
        clearTexture(i, color);
    clearDepth();
}

void RenderTarget::clearDepth() const {
    constexpr float furthest = 1;
    if (depth_)
        framebuffer_.gl().ClearBufferfv(GL_DEPTH, 0, &furthest);
}

void RenderTarget::clearTexture(std::size_t index, Vec4 color) const {
    framebuffer_.gl().ClearBufferfv(GL_COLOR, GLint(index), color.data());
}

void RenderTarget::select(std::size_t first, std::size_t end) const {
    std::array<GLenum, 4> slots{GL_NONE, GL_NONE, GL_NONE, GL_NONE};
    for (std::size_t i = first; i < end; ++i)
        slots.at(i) = GLenum(GL_COLOR_ATTACHMENT0 + i);
    framebuffer_.gl().DrawBuffers(GLsizei(end), slots.data());
}

void RenderTarget::copyFrom(const RenderTarget& source, std::span<const Rect> parts, int x, int y) {
    const Api& gl = framebuffer_.gl();
    begin(source.width_, source.height_, source.textureCount());
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer_.get());
    for (std::size_t i = 0; i < textures_.size(); ++i) {
        gl.ReadBuffer(GLenum(GL_COLOR_ATTACHMENT0 + i));
        select(i, i + 1);
        for (const auto& [min, max] : parts)
            gl.BlitFramebuffer(int(min.x) + x, int(min.y) + y, int(max.x) + x, int(max.y) + y,
                               int(min.x), int(min.y), int(max.x), int(max.y), GL_COLOR_BUFFER_BIT,
                               GL_NEAREST);
    }
    gl.ReadBuffer(GL_COLOR_ATTACHMENT0); // OpenGL 3.3 refuses a target that reads a missing one.
    select(0, textures_.size());
}

Destination RenderTarget::destination() const {
    return {framebuffer_.get(), 0, 0, width_, height_};
}

VertexStream::VertexStream(const Api& gl, int attributeCount, Rate rate) : array_(gl), buffer_(gl) {
    gl.BindVertexArray(array_.get());
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    for (GLuint i = 0; i < GLuint(attributeCount); ++i) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
        const auto* offset = reinterpret_cast<const void*>(i * sizeof(Vec4));
        gl.EnableVertexAttribArray(i);
        gl.VertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, attributeCount * GLsizei{sizeof(Vec4)},
                               offset);
        gl.VertexAttribDivisor(i, rate == Rate::PerInstance ? 1 : 0);
    }
}

void VertexStream::uploadBytes(std::span<const std::byte> bytes) {
    const Api& gl = buffer_.gl();
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    gl.BufferData(GL_ARRAY_BUFFER, GLsizeiptr(bytes.size()), bytes.data(), GL_STREAM_DRAW);
}

void VertexStream::drawTriangles(std::size_t firstVertex, std::size_t vertexCount) const {
    array_.gl().BindVertexArray(array_.get());
    array_.gl().DrawArrays(GL_TRIANGLES, GLint(firstVertex), GLsizei(vertexCount));
}

void VertexStream::drawQuads(std::size_t instanceCount) const {
    array_.gl().BindVertexArray(array_.get());
    array_.gl().DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(instanceCount));
}

} // namespace duskline::gl
