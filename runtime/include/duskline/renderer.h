#pragma once

#include <duskline/quality.h>
#include <duskline/values.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace duskline {

class SceneRenderer;
class World;

/// Finds a GL function by name, as SDL_GL_GetProcAddress does.
using GlLoader = std::function<void*(const char* name)>;

struct Camera {
    Vec2 centre;     ///< The scene point in the middle of the target.
    double zoom = 1; ///< Target pixels per scene unit.
};

/// A rectangle of the host's framebuffer, in pixels, as glViewport takes it.
struct Target {
    int width = 0;
    int height = 0;
    unsigned framebuffer = 0;
    int x = 0;
    int y = 0;
};

struct DrawOptions {
    Quality quality = Quality::Medium;
    Technique technique = Technique::Texture;
    bool unlit = false; ///< The art and its effects, with no sky, lights, glow, bloom or grading.
    bool parallax = true;
};

/// Draws worlds in one OpenGL 3.3 or OpenGL ES 3.0 context, which must be current whenever the
/// renderer is made, used or destroyed. It leaves the context's state as it found it.
class Renderer {
public:
    explicit Renderer(const GlLoader& loader);
    ~Renderer();
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;

    /// Draws the world at its hour and time over what the target holds, with premultiplied alpha.
    void draw(const World& world, const Camera& camera, const Target& target,
              const DrawOptions& options = {});

    /// Compiles the world's custom effects, and says "FILE:LINE: CAUSE" for each that fails. Their
    /// sprites are drawn without them.
    [[nodiscard]] std::vector<std::string> effectErrors(const World& world);

private:
    std::unique_ptr<SceneRenderer> renderer_;
};

} // namespace duskline
