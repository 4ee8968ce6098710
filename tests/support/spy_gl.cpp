#include "tests/support/spy_gl.h"

#include "cli/headless_context.h"
#include "render/gl/api.h"

#include <stdexcept>
#include <string>

namespace duskline::test {

namespace {

/// Stands in for a function, and calls `after` with its arguments.
template <class Function, class After>
struct Spy;

template <class After, class Result, class... Arguments>
struct Spy<Result (*)(Arguments...), After> {
    static inline Result (*real)(Arguments...) = nullptr;

    static Result call(Arguments... arguments) {
        if constexpr (std::is_void_v<Result>) {
            real(arguments...);
            After()(arguments...);
        } else {
            After()(arguments...);
            return real(arguments...);
        }
    }
};

template <class Function, class After>
void spyOn(std::string_view wanted, std::string_view name, void*& function, After /*after*/) {
    if (name != wanted)
        return;
    Spy<Function, After>::real = reinterpret_cast<Function>(function);
    function = reinterpret_cast<void*>(&Spy<Function, After>::call);
}

/// Each `kind` makes lambdas of other types, and so spies of their own.
template <int kind>
void countObjects(const std::string& plural, std::string_view name, void*& function) {
    spyOn<PFNGLGENTEXTURESPROC>("glGen" + plural, name, function,
                                [](GLsizei count, auto) { SpyGl::liveObjects += count; });
    spyOn<PFNGLDELETETEXTURESPROC>("glDelete" + plural, name, function,
                                   [](GLsizei count, auto) { SpyGl::liveObjects -= count; });
}

} // namespace

void* SpyGl::load(const char* name) {
    void* function = HeadlessContext::loader()(name);
    spyOn<PFNGLDRAWARRAYSPROC>("glDrawArrays", name, function, [](GLenum, GLint, GLsizei size) {
        ++drawCalls;
        vertices += size;
    });
    spyOn<PFNGLDRAWARRAYSINSTANCEDPROC>("glDrawArraysInstanced", name, function,
                                        [](GLenum, GLint, GLsizei size, GLsizei copies) {
                                            ++drawCalls;
                                            vertices += size * copies;
                                        });
    spyOn<PFNGLGETINTEGERVPROC>("glGetIntegerv", name, function, [](GLenum what, GLint* value) {
        ++stateQueries;
        if (what == GL_MAX_TEXTURE_SIZE && largestTexture > 0)
            *value = largestTexture;
    });
    spyOn<PFNGLTEXIMAGE2DPROC>("glTexImage2D", name, function,
                               [](GLenum, GLint, GLint, GLsizei width, GLsizei height, auto...) {
                                   ++texturesSized;
                                   if (largestTexture > 0 &&
                                       std::max(width, height) > largestTexture)
                                       throw std::logic_error("a texture is past the largest size");
                               });
    spyOn<PFNGLCREATEPROGRAMPROC>("glCreateProgram", name, function, [] { ++liveObjects; });
    spyOn<PFNGLISENABLEDPROC>("glIsEnabled", name, function, [](GLenum) { ++stateQueries; });
    spyOn<PFNGLLINKPROGRAMPROC>("glLinkProgram", name, function, [](GLuint) { ++programsLinked; });
    spyOn<PFNGLDELETEPROGRAMPROC>("glDeleteProgram", name, function, [](GLuint) { --liveObjects; });
    if (std::string_view(name) == "glShaderSource") {
        static const auto real = reinterpret_cast<PFNGLSHADERSOURCEPROC>(function);
        const PFNGLSHADERSOURCEPROC changing =
            [](GLuint shader, GLsizei count, const GLchar* const* texts, const GLint* lengths) {
                std::string text;
                for (GLsizei i = 0; i < count; ++i)
                    text += lengths != nullptr ? std::string_view(texts[i], std::size_t(lengths[i]))
                                               : texts[i];
                if (const std::size_t at = text.find("gl_Position =");
                    hasFourSubpixelBits && at != std::string::npos)
                    text.insert(text.find(';', at) + 1,
                                "gl_Position.xy = round(gl_Position.xy * 2048.0) / 2048.0;");
                const GLchar* whole = text.c_str();
                real(shader, 1, &whole, nullptr);
            };
        function = reinterpret_cast<void*>(changing);
    }
    countObjects<0>("Textures", name, function);
    countObjects<1>("Buffers", name, function);
    countObjects<2>("Framebuffers", name, function);
    countObjects<3>("Samplers", name, function);
    countObjects<4>("VertexArrays", name, function);
    return function;
}

} // namespace duskline::test
