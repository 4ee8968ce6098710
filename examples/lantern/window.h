#pragma once

#include <duskline/renderer.h>

#include <SDL.h>

#include <memory>
#include <string>

/// An SDL window with a current OpenGL 3.3 context, and the little that this game draws itself.
class Window {
public:
    Window();

    /// Clears the window, and says where to draw.
    duskline::Target beginFrame();
    /// From RGBA bytes. The texture lasts as long as the window.
    [[nodiscard]] unsigned upload(int width, int height, const void* pixels) const;
    /// In pixels from the bottom left.
    void fill(double x, double y, double width, double height, duskline::Color color) const;
    void endFrame() const { SDL_GL_SwapWindow(window_.get()); }
    void setTitle(const std::string& title) const {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }

private:
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(SDL_GLContext)> context_{nullptr, SDL_GL_DeleteContext};
};
