#include "render/gl/state.h"

#include <bit>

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
    else if (blend == Blend::AddColorJoinAlpha)
        gl.BlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    else if (blend == Blend::ReplaceColorJoinAlpha)
        gl.BlendFuncSeparate(GL_ONE, GL_ZERO, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    else if (blend == Blend::Screen)
        gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    else if (blend == Blend::Dim)
        gl.BlendFuncSeparate(GL_ZERO, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
    else
        gl.BlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
}

namespace {

// The names that desktop GL has and GLES 3.0 lacks.
constexpr GLenum framebufferSrgb = 0x8DB9;
constexpr GLenum unpackSwapBytes = 0x0CF0;
constexpr GLenum polygonMode = 0x0B40;
constexpr GLenum fill = 0x1B02;
constexpr GLenum clipOrigin = 0x935C;
constexpr GLenum clipDepthMode = 0x935D;
constexpr std::array<GLenum, 2> usualClipping{0x8CA1, 0x935E}; // Lower left, and -1 to 1.

constexpr std::array<GLenum, 9> everywhere{
    GL_CULL_FACE,           GL_DEPTH_TEST,         GL_DITHER,
    GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_COVERAGE,     GL_SCISSOR_TEST,       GL_STENCIL_TEST};
// Logic operations, smooth polygons, alpha to one, the sample mask, and eight clip distances.
constexpr std::array<GLenum, 12> onDesktop{0x0BF2, 0x0B41, 0x809F, 0x8E51, 0x3000, 0x3001,
                                           0x3002, 0x3003, 0x3004, 0x3005, 0x3006, 0x3007};
// The alpha test and the polygon stipple.
constexpr std::array<GLenum, 2> fixedFunctions{0x0BC0, 0x0B42};
constexpr std::array<GLenum, 5> unpackSettings{GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH,
                                               GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                                               unpackSwapBytes};
constexpr std::array<GLenum, 6> blendSettings{GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA,
                                              GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                              GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA};

/// Calls visit(capability, bit) for each that this context has.
template <class Visitor>
void forEachSwitch(const Api& gl, Visitor visit) {
    unsigned count = 0;
    for (const GLenum capability : everywhere)
        visit(capability, 1U << count++);
    if (gl.switchesSrgb)
        visit(framebufferSrgb, 1U << count++);
    if (!gl.isEs)
        for (const GLenum capability : onDesktop)
            visit(capability, 1U << count++);
    if (gl.hasFixedFunctions)
        for (const GLenum capability : fixedFunctions)
            visit(capability, 1U << count++);
}

std::size_t unpackSettingCount(const Api& gl) {
    return unpackSettings.size() - (gl.isEs ? 1 : 0);
}

} // namespace

void readPixels(const Api& gl, GLuint framebuffer, int width, int height, void* pixels) {
    constexpr std::array<GLenum, 4> settings{GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH,
                                             GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS};
    std::array<GLint, settings.size()> before{};
    GLint buffer = 0;
    gl.GetIntegerv(GL_PIXEL_PACK_BUFFER_BINDING, &buffer);
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    for (std::size_t i = 0; i < settings.size(); ++i) {
        gl.GetIntegerv(settings[i], &before[i]);
        gl.PixelStorei(settings[i], settings[i] == GL_PACK_ALIGNMENT ? 4 : 0);
    }
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    gl.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (std::size_t i = 0; i < settings.size(); ++i)
        gl.PixelStorei(settings[i], before[i]);
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, GLuint(buffer));
}

StateGuard::StateGuard(const Api& gl, bool restores) : gl_(gl) {
    if (restores)
        saved_.emplace(gl);
    gl.setDepthRange(0, 1);
    gl.DepthMask(GL_TRUE);
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    forEachSwitch(gl, [&](GLenum capability, unsigned /*bit*/) { gl.Disable(capability); });
    if (gl.PolygonMode != nullptr)
        gl.PolygonMode(GL_FRONT_AND_BACK, fill);
    if (gl.ClipControl != nullptr)
        gl.ClipControl(usualClipping[0], usualClipping[1]);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (std::size_t i = 0; i < unpackSettingCount(gl); ++i)
        gl.PixelStorei(unpackSettings[i], unpackSettings[i] == GL_UNPACK_ALIGNMENT ? 4 : 0);
}

StateGuard::~StateGuard() {
    if (saved_)
        return;
    for (GLuint unit = 0; unit < SavedState::textureUnits; ++unit)
        gl_.BindSampler(unit, 0);
    gl_.ActiveTexture(GL_TEXTURE0);
    gl_.BindVertexArray(0);
}

SavedState::SavedState(const Api& gl) : gl_(gl) {
    // A program that was deleted while in use goes for good once ours takes its place.
    GLint isDeleted = GL_FALSE;
    if (program_ != 0)
        gl.GetProgramiv(program_, GL_DELETE_STATUS, &isDeleted);
    program_ = isDeleted == GL_FALSE ? program_ : 0;
    gl.GetIntegerv(GL_VIEWPORT, viewport_.data());
    gl.GetFloatv(GL_DEPTH_RANGE, depthRange_.data());
    saveDrawBuffers();
    forEachSwitch(gl, [&](GLenum capability, unsigned bit) {
        wereOn_ |= gl.IsEnabled(capability) == GL_TRUE ? bit : 0;
    });
    if (gl.PolygonMode != nullptr)
        gl.GetIntegerv(polygonMode, polygonMode_.data());
    if (gl.ClipControl != nullptr)
        clipControl_ = {read(clipOrigin), read(clipDepthMode)};
    for (std::size_t i = 0; i < unpackSettingCount(gl); ++i)
        unpack_[i] = read(unpackSettings[i]);
    for (GLuint i = 0; i < units_.size(); ++i) {
        gl.ActiveTexture(GL_TEXTURE0 + i);
        units_[i] = {read(GL_TEXTURE_BINDING_2D), read(GL_SAMPLER_BINDING)};
    }
}

SavedState::~SavedState() {
    for (GLuint i = 0; i < units_.size(); ++i) {
        gl_.ActiveTexture(GL_TEXTURE0 + i);
        gl_.BindTexture(GL_TEXTURE_2D, units_[i].texture);
        gl_.BindSampler(i, units_[i].sampler);
    }
    gl_.ActiveTexture(activeTexture_);
    for (std::size_t i = 0; i < unpackSettingCount(gl_); ++i)
        gl_.PixelStorei(unpackSettings[i], GLint(unpack_[i]));
    forEachSwitch(gl_, [&](GLenum capability, unsigned bit) {
        ((wereOn_ & bit) != 0 ? gl_.Enable : gl_.Disable)(capability);
    });
    if (gl_.PolygonMode != nullptr)
        gl_.PolygonMode(GL_FRONT_AND_BACK, GLenum(polygonMode_[0]));
    if (gl_.ClipControl != nullptr)
        gl_.ClipControl(clipControl_[0], clipControl_[1]);
    restoreDrawBuffers();
    gl_.DepthFunc(depthFunction_);
    gl_.DepthMask(GLboolean(depthMask_));
    gl_.setDepthRange(depthRange_[0], depthRange_[1]);
    gl_.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    gl_.BindVertexArray(vertexArray_);
    gl_.BindBuffer(GL_ARRAY_BUFFER, arrayBuffer_);
    gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, unpackBuffer_);
    gl_.UseProgram(program_);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_);
}

GLuint SavedState::read(GLenum name) const {
    GLint value = 0;
    gl_.GetIntegerv(name, &value);
    return GLuint(value);
}

void SavedState::saveDrawBuffers() {
    DrawBuffer& first = drawBuffers_.front();
    first.blends = gl_.IsEnabled(GL_BLEND) == GL_TRUE;
    gl_.GetBooleanv(GL_COLOR_WRITEMASK, first.mask.data());
    for (std::size_t i = 0; i < blendSettings.size(); ++i)
        first.blending[i] = GLint(read(blendSettings[i]));
    for (GLuint at = 1; at < gl_.separateDrawBuffers; ++at) {
        DrawBuffer& buffer = drawBuffers_[at] = first;
        buffer.blends = gl_.IsEnabledi(GL_BLEND, at) == GL_TRUE;
        gl_.GetBooleani_v(GL_COLOR_WRITEMASK, at, buffer.mask.data());
        for (std::size_t i = 0; gl_.BlendFuncSeparatei != nullptr && i < blendSettings.size(); ++i)
            gl_.GetIntegeri_v(blendSettings[i], at, &buffer.blending[i]);
    }
}

void SavedState::restoreDrawBuffers() const {
    const DrawBuffer& first = drawBuffers_.front();
    for (GLuint at = 0; at < gl_.separateDrawBuffers; ++at) {
        const auto& [blends, mask, blending] = drawBuffers_[at];
        const auto [color, alpha, a, b, c, d] = std::bit_cast<std::array<GLenum, 6>>(blending);
        if (at == 0) {
            (blends ? gl_.Enable : gl_.Disable)(GL_BLEND);
            gl_.ColorMask(mask[0], mask[1], mask[2], mask[3]);
            gl_.BlendEquationSeparate(color, alpha);
            gl_.BlendFuncSeparate(a, b, c, d);
        }
        if (blends != first.blends)
            (blends ? gl_.Enablei : gl_.Disablei)(GL_BLEND, at);
        if (mask != first.mask)
            gl_.ColorMaski(at, mask[0], mask[1], mask[2], mask[3]);
        if (blending != first.blending) {
            gl_.BlendEquationSeparatei(at, color, alpha);
            gl_.BlendFuncSeparatei(at, a, b, c, d);
        }
    }
}

} // namespace duskline::gl
