#include "cli/headless_context.h"

#include <duskline/error.h>

#include <windows.h>

#include <GL/gl.h>
#include <GL/wglext.h>

#include <array>

namespace duskline {

// WGL gives a context only to a window, and a modern one only by way of an old one.
HeadlessContext::HeadlessContext(Flavour preferred) {
    HWND window =
        CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    HDC device = GetDC(window);
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof format;
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL;
    format.cColorBits = 32;
    SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);
    HGLRC old = wglCreateContext(device);
    const bool isOpen = old != nullptr && wglMakeCurrent(device, old) != 0 &&
                        (open(window, preferred) ||
                         open(window, preferred == Flavour::Es ? Flavour::Desktop : Flavour::Es));
    wglDeleteContext(old);
    if (isOpen)
        return;
    DestroyWindow(window);
    throw Error("the graphics driver has no OpenGL 3.3; install the one from the card's maker");
}

HeadlessContext::~HeadlessContext() {
    wglDeleteContext(static_cast<HGLRC>(context_));
    DestroyWindow(static_cast<HWND>(display_));
}

// WGL knows only the functions that came after OpenGL 1.1.
GlLoader HeadlessContext::loader() {
    return [](const char* name) {
        const PROC old = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
        return reinterpret_cast<void*>(old != nullptr ? old : wglGetProcAddress(name));
    };
}

bool HeadlessContext::open(void* display, Flavour flavour) {
    const bool isEs = flavour == Flavour::Es;
    const std::array wanted{WGL_CONTEXT_MAJOR_VERSION_ARB,
                            3,
                            WGL_CONTEXT_MINOR_VERSION_ARB,
                            isEs ? 0 : 3,
                            WGL_CONTEXT_PROFILE_MASK_ARB,
                            isEs ? WGL_CONTEXT_ES2_PROFILE_BIT_EXT
                                 : WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
                            0};
    const auto create =
        reinterpret_cast<PFNWGLCREATECONTEXTATTRIBSARBPROC>(loader()("wglCreateContextAttribsARB"));
    HDC device = wglGetCurrentDC();
    HGLRC context = create == nullptr ? nullptr : create(device, nullptr, wanted.data());
    if (context == nullptr || wglMakeCurrent(device, context) == 0) {
        wglDeleteContext(context);
        return false;
    }
    display_ = display;
    context_ = context;
    return true;
}

} // namespace duskline
