#include "render/gl/api.h"

#include <duskline/error.h>

#include "render/messages.h"
#include <algorithm>
#include <string>
#include <string_view>

namespace duskline::gl {

namespace {

std::string_view textOf(const GLubyte* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool hasExtension(const Api& gl, std::string_view name) {
    GLint count = 0;
    gl.GetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; ++i)
        if (textOf(gl.GetStringi(GL_EXTENSIONS, GLuint(i))) == name)
            return true;
    return false;
}

} // namespace

Api::Api(const Loader& load) {
    bool complete = true;
    const auto find = [&](const char* name) {
        void* function = load(name);
        complete = complete && function != nullptr;
        return function;
    };
#define DUSKLINE_GL_LOAD(UPPER, Name) Name = reinterpret_cast<PFNGL##UPPER##PROC>(find("gl" #Name));
    DUSKLINE_GL_FUNCTIONS(DUSKLINE_GL_LOAD)
#undef DUSKLINE_GL_LOAD

    const std::string_view version = GetString == nullptr ? "" : textOf(GetString(GL_VERSION));
    if (version.empty())
        throw Failure(msg::noGlContext());
    isEs = version.starts_with("OpenGL ES");
    GLint major = 0;
    GLint minor = 0;
    GetIntegerv(GL_MAJOR_VERSION, &major);
    GetIntegerv(GL_MINOR_VERSION, &minor);
    const GLint release = major * 10 + minor;
    if (!complete || release < (isEs ? 30 : 33))
        throw Failure(msg::glTooOld(version));

    const auto loadIf = [&]<class Function>(bool exists, Function& function, const char* name) {
        function = exists ? reinterpret_cast<Function>(load(name)) : nullptr;
    };
    const bool hasIndexedSwitches = !isEs || release >= 32;
    const bool hasIndexedBlending = release >= (isEs ? 32 : 40);
    loadIf(isEs, DepthRangef, "glDepthRangef");
    loadIf(!isEs, DepthRange, "glDepthRange");
    loadIf(!isEs, PolygonMode, "glPolygonMode");
    loadIf(!isEs && hasExtension(*this, "GL_ARB_clip_control"), ClipControl, "glClipControl");
    loadIf(hasIndexedSwitches, Enablei, "glEnablei");
    loadIf(hasIndexedSwitches, Disablei, "glDisablei");
    loadIf(hasIndexedSwitches, IsEnabledi, "glIsEnabledi");
    loadIf(hasIndexedSwitches, GetBooleani_v, "glGetBooleani_v");
    loadIf(hasIndexedSwitches, ColorMaski, "glColorMaski");
    loadIf(hasIndexedBlending, BlendEquationSeparatei, "glBlendEquationSeparatei");
    loadIf(hasIndexedBlending, BlendFuncSeparatei, "glBlendFuncSeparatei");
    GLint drawBuffers = 1;
    GetIntegerv(GL_MAX_DRAW_BUFFERS, &drawBuffers);
    separateDrawBuffers = hasIndexedSwitches ? GLuint(std::clamp(drawBuffers, 1, 8)) : 1;
    switchesSrgb = !isEs || hasExtension(*this, "GL_EXT_sRGB_write_control");

    constexpr GLenum profileMask = 0x9126;
    constexpr GLint compatibility = 2;
    GLint profile = 0;
    if (!isEs)
        GetIntegerv(profileMask, &profile);
    hasFixedFunctions = (profile & compatibility) != 0;

    hasSlowUniforms = textOf(GetString(GL_RENDERER)).starts_with("llvmpipe") &&
                      version.find("Mesa 22.") != std::string_view::npos;
    GetIntegerv(GL_MAX_TEXTURE_SIZE, &maxTextureSize);
    drawsToHalfFloat = !isEs || release >= 32 || hasExtension(*this, "GL_EXT_color_buffer_float") ||
                       hasExtension(*this, "GL_EXT_color_buffer_half_float");
}

void Api::abandon() {
    DeleteBuffers = DeleteFramebuffers = DeleteSamplers = DeleteTextures =
        DeleteVertexArrays = [](GLsizei, const GLuint*) {};
    DeleteProgram = [](GLuint) {};
}

} // namespace duskline::gl
