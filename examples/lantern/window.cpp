#include "window.h"

#include <SDL_opengl.h>

#include <stdexcept>

namespace {

template <class Function>
Function* gl(const char* name) {
    return reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
}

} // namespace

Window::Window() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    window_.reset(
        SDL_CreateWindow("Lantern", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 960, 540,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
    if (!context_)
        throw std::runtime_error(std::string("no OpenGL 3.3 window: ") + SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    gl<decltype(glEnable)>("glEnable")(GL_SCISSOR_TEST); // Duskline is not upset by that.
}

duskline::Target Window::beginFrame() {
    duskline::Target target;
    SDL_GL_GetDrawableSize(window_.get(), &target.width, &target.height);
    fill(0, 0, target.width, target.height, {0, 0, 0});
    return target;
}

unsigned Window::upload(int width, int height, const void* pixels) const {
    GLuint texture = 0;
    gl<decltype(glGenTextures)>("glGenTextures")(1, &texture);
    gl<decltype(glBindTexture)>("glBindTexture")(GL_TEXTURE_2D, texture);
    gl<decltype(glTexImage2D)>("glTexImage2D")(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0,
                                               GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return texture;
}

void Window::fill(double x, double y, double width, double height, duskline::Color color) const {
    gl<decltype(glScissor)>("glScissor")(int(x), int(y), int(width), int(height));
    gl<decltype(glClearColor)>("glClearColor")(color.r, color.g, color.b, 1);
    gl<decltype(glClear)>("glClear")(GL_COLOR_BUFFER_BIT);
}
