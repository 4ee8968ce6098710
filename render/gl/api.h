#pragma once

// Only the types and constants of GLES 3.0 are used, which GL 3.3 core has too.
#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

#include <functional>

// clang-format off
#define DUSKLINE_GL_FUNCTIONS(X) \
    X(ACTIVETEXTURE, ActiveTexture) \
    X(ATTACHSHADER, AttachShader) \
    X(BINDBUFFER, BindBuffer) \
    X(BINDFRAMEBUFFER, BindFramebuffer) \
    X(BINDSAMPLER, BindSampler) \
    X(BINDTEXTURE, BindTexture) \
    X(BINDVERTEXARRAY, BindVertexArray) \
    X(BLENDEQUATIONSEPARATE, BlendEquationSeparate) \
    X(BLENDFUNCSEPARATE, BlendFuncSeparate) \
    X(BLITFRAMEBUFFER, BlitFramebuffer) \
    X(BUFFERDATA, BufferData) \
    X(CHECKFRAMEBUFFERSTATUS, CheckFramebufferStatus) \
    X(CLEARBUFFERFV, ClearBufferfv) \
    X(COLORMASK, ColorMask) \
    X(COMPILESHADER, CompileShader) \
    X(CREATEPROGRAM, CreateProgram) \
    X(CREATESHADER, CreateShader) \
    X(DELETEBUFFERS, DeleteBuffers) \
    X(DELETEFRAMEBUFFERS, DeleteFramebuffers) \
    X(DELETEPROGRAM, DeleteProgram) \
    X(DELETESAMPLERS, DeleteSamplers) \
    X(DELETESHADER, DeleteShader) \
    X(DELETETEXTURES, DeleteTextures) \
    X(DELETEVERTEXARRAYS, DeleteVertexArrays) \
    X(DEPTHFUNC, DepthFunc) \
    X(DEPTHMASK, DepthMask) \
    X(DISABLE, Disable) \
    X(DRAWARRAYS, DrawArrays) \
    X(DRAWARRAYSINSTANCED, DrawArraysInstanced) \
    X(DRAWBUFFERS, DrawBuffers) \
    X(ENABLE, Enable) \
    X(ENABLEVERTEXATTRIBARRAY, EnableVertexAttribArray) \
    X(FINISH, Finish) \
    X(FRAMEBUFFERTEXTURE2D, FramebufferTexture2D) \
    X(GENBUFFERS, GenBuffers) \
    X(GENERATEMIPMAP, GenerateMipmap) \
    X(GENFRAMEBUFFERS, GenFramebuffers) \
    X(GENSAMPLERS, GenSamplers) \
    X(GENTEXTURES, GenTextures) \
    X(GENVERTEXARRAYS, GenVertexArrays) \
    X(GETBOOLEANV, GetBooleanv) \
    X(GETERROR, GetError) \
    X(GETFLOATV, GetFloatv) \
    X(GETFRAMEBUFFERATTACHMENTPARAMETERIV, GetFramebufferAttachmentParameteriv) \
    X(GETINTEGERI_V, GetIntegeri_v) \
    X(GETINTEGERV, GetIntegerv) \
    X(GETPROGRAMINFOLOG, GetProgramInfoLog) \
    X(GETPROGRAMIV, GetProgramiv) \
    X(GETSHADERINFOLOG, GetShaderInfoLog) \
    X(GETSHADERIV, GetShaderiv) \
    X(GETSTRING, GetString) \
    X(GETSTRINGI, GetStringi) \
    X(GETUNIFORMLOCATION, GetUniformLocation) \
    X(ISENABLED, IsEnabled) \
    X(LINKPROGRAM, LinkProgram) \
    X(PIXELSTOREI, PixelStorei) \
    X(READBUFFER, ReadBuffer) \
    X(READPIXELS, ReadPixels) \
    X(SAMPLERPARAMETERI, SamplerParameteri) \
    X(SHADERSOURCE, ShaderSource) \
    X(TEXIMAGE2D, TexImage2D) \
    X(TEXPARAMETERI, TexParameteri) \
    X(TEXSUBIMAGE2D, TexSubImage2D) \
    X(UNIFORM1F, Uniform1f) \
    X(UNIFORM1I, Uniform1i) \
    X(UNIFORM2F, Uniform2f) \
    X(UNIFORM4FV, Uniform4fv) \
    X(USEPROGRAM, UseProgram) \
    X(VERTEXATTRIBDIVISOR, VertexAttribDivisor) \
    X(VERTEXATTRIBPOINTER, VertexAttribPointer) \
    X(VIEWPORT, Viewport)
// clang-format on

namespace duskline::gl {

using Loader = std::function<void*(const char* name)>;

/// The functions and abilities of one context, which must be current when this is made.
struct Api {
    /// Throws an Error if the context is older than GL 3.3 or GLES 3.0.
    explicit Api(const Loader& load);

#define DUSKLINE_GL_DECLARE(UPPER, Name) PFNGL##UPPER##PROC Name = nullptr;
    DUSKLINE_GL_FUNCTIONS(DUSKLINE_GL_DECLARE)
#undef DUSKLINE_GL_DECLARE

    // These serve only to keep a host's state. Each is null where the context lacks it.
    PFNGLDEPTHRANGEFPROC DepthRangef = nullptr;
    void(GL_APIENTRY* DepthRange)(double, double) = nullptr;
    void(GL_APIENTRY* PolygonMode)(GLenum, GLenum) = nullptr;
    void(GL_APIENTRY* ClipControl)(GLenum, GLenum) = nullptr;
    void(GL_APIENTRY* Enablei)(GLenum, GLuint) = nullptr;
    void(GL_APIENTRY* Disablei)(GLenum, GLuint) = nullptr;
    GLboolean(GL_APIENTRY* IsEnabledi)(GLenum, GLuint) = nullptr;
    void(GL_APIENTRY* GetBooleani_v)(GLenum, GLuint, GLboolean*) = nullptr;
    void(GL_APIENTRY* ColorMaski)(GLuint, GLboolean, GLboolean, GLboolean, GLboolean) = nullptr;
    void(GL_APIENTRY* BlendEquationSeparatei)(GLuint, GLenum, GLenum) = nullptr;
    void(GL_APIENTRY* BlendFuncSeparatei)(GLuint, GLenum, GLenum, GLenum, GLenum) = nullptr;

    void setDepthRange(float from, float to) const {
        isEs ? DepthRangef(from, to) : DepthRange(double(from), double(to));
    }
    /// From now on, deleting does nothing: the names may mean something else in the next context.
    void abandon();

    bool isEs = false;
    bool hasFixedFunctions = false; ///< As in a compatibility context.
    bool switchesSrgb = false;
    GLuint separateDrawBuffers = 1; ///< How many can have blending and a mask of their own.
    bool drawsToHalfFloat = false;
    /// Mesa 22's llvmpipe fetches each number of a fragment shader's uniforms for every pixel.
    bool hasSlowUniforms = false;
    int maxTextureSize = 0;
};

} // namespace duskline::gl
