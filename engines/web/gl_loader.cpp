#include "render/gl/api.h"

#include <duskline/duskline_c.h>

#include <string_view>

#define DUSKLINE_GL_IMPORT(UPPER, Name) std::remove_pointer_t<PFNGL##UPPER##PROC> gl##Name;
extern "C" {
DUSKLINE_GL_FUNCTIONS(DUSKLINE_GL_IMPORT)
DUSKLINE_GL_IMPORT(DEPTHRANGEF, DepthRangef)

/// Emscripten's own loader would link every function of WebGL.
DusklineGlLoader dusklineWebGlLoader() {
    return [](const char* name) -> void* {
#define DUSKLINE_GL_FIND(UPPER, Name)                                                              \
    if (std::string_view(name) == "gl" #Name)                                                      \
        return reinterpret_cast<void*>(gl##Name);
        DUSKLINE_GL_FUNCTIONS(DUSKLINE_GL_FIND)
        DUSKLINE_GL_FIND(DEPTHRANGEF, DepthRangef)
        return nullptr;
    };
}
}
