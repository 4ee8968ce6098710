#include "cli/headless_context.h"

#include <duskline/error.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

namespace duskline {

namespace {

// Graphics cards come first in EGL's list, and Mesa's software renderer last.
std::vector<EGLDeviceEXT> devices() {
    const auto query =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::vector<EGLDeviceEXT> found(16);
    EGLint count = 0;
    if (query != nullptr)
        query(EGLint(found.size()), found.data(), &count);
    found.resize(std::size_t(count));
    return found;
}

} // namespace

HeadlessContext::HeadlessContext(Flavour preferred) {
    for (const Flavour flavour :
         {preferred, preferred == Flavour::Es ? Flavour::Desktop : Flavour::Es}) {
        for (EGLDeviceEXT device : devices())
            if (open(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr), flavour))
                return;
        if (open(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr), flavour) ||
            open(eglGetDisplay(EGL_DEFAULT_DISPLAY), flavour))
            return;
    }
    throw Error("EGL offers neither OpenGL 3.3 nor OpenGL ES 3.0; install a graphics driver, or "
                "Mesa for drawing in software "
                "(on Debian: libegl-mesa0 and libgl1-mesa-dri)");
}

// The display is the whole process's, so it stays up for any other context.
HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

GlLoader HeadlessContext::loader() {
    return [](const char* name) { return reinterpret_cast<void*>(eglGetProcAddress(name)); };
}

bool HeadlessContext::open(void* display, Flavour flavour) {
    constexpr std::array desktop{EGL_CONTEXT_MAJOR_VERSION,
                                 3,
                                 EGL_CONTEXT_MINOR_VERSION,
                                 3,
                                 EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                 EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                 EGL_NONE};
    constexpr std::array es{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE)
        return false;
    const bool isEs = flavour == Flavour::Es;
    if (eglBindAPI(isEs ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_FALSE)
        return false;
    context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                isEs ? es.data() : desktop.data());
    if (context_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE)
        return false;
    display_ = display;
    return true;
}

} // namespace duskline
