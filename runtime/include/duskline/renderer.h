#pragma once

#include <duskline/quality.h>
#include <duskline/twist.h>
#include <duskline/values.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace duskline {

class SceneRenderer;
class World;

/// Finds a GL function by name, as SDL_GL_GetProcAddress does.
using GlLoader = std::function<void*(const char* name)>;

struct Camera {
    Vec2 centre;     ///< The scene point in the middle of the target.
    double zoom = 1; ///< Target pixels per scene unit.
    /// Takes the place of `centre` for parallax, so that a picture can be drawn in parts.
    std::optional<Vec2> parallaxCentre{};
    Vec2 wholeSize{}; ///< Of such a picture, in scene units, so that its parts share one sky.
};

/// A rectangle of the host's framebuffer, in pixels, as glViewport takes it.
struct Target {
    int width = 0;
    int height = 0;
    unsigned framebuffer = 0;
    int x = 0;
    int y = 0;
};

/// Neighbouring layers. With no `from` it starts at the back, and with no `before` it runs to the
/// front.
struct LayerRange {
    Handle from{};
    Handle before{};
};

/// The names of two GL textures that cover a view, bottom row first. Art is lit by
/// art × light + veil × its alpha. They are the renderer's, and good until it makes the next pair.
struct LightMap {
    unsigned light = 0;
    unsigned veil = 0;
};

/// How long one pass of a frame took, on the CPU and the GPU together.
struct PassTime {
    std::string_view name;
    double milliseconds = 0;
};

/// Draws worlds in one OpenGL 3.3 or OpenGL ES 3.0 context, which must be current whenever the
/// renderer is made, used or destroyed. Unless told otherwise, it leaves the context's state as it
/// found it.
class Renderer {
public:
    explicit Renderer(GlLoader loader);
    ~Renderer();
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;

    /// For a loading screen: builds the shaders that the world needs through its day, all over its
    /// level, with the states that are on. Give it what draw() will get. It draws nothing.
    void prepare(const World& world, const Camera& camera, const Target& target,
                 const DrawOptions& options = {});
    /// A host that sets all the GL state that it needs can turn this off. No state is then read,
    /// which stalls some drivers, and none is put back.
    void setRestoresState(bool restores) { restoresState_ = restores; }

    /// Draws the world at its hour and time over what the target holds, with premultiplied alpha.
    void draw(const World& world, const Camera& camera, const Target& target,
              const DrawOptions& options = {});
    /// Does what draw() does, but waits for the GPU after each pass, and says how long each took.
    std::vector<PassTime> profile(const World& world, const Camera& camera, const Target& target,
                                  const DrawOptions& options = {});
    /// Draws some layers, in the light of all. The background comes with the rearmost layer, and
    /// bloom with a range that has no `before`.
    void drawLayers(const World& world, const LayerRange& layers, const Camera& camera,
                    const Target& target, const DrawOptions& options = {});

    /// Lights what the target holds as if it were art on `layer` or, with none, on the rearmost lit
    /// one. None of the world's own art is drawn.
    void drawLightOver(const World& world, const Camera& camera, const Target& target,
                       const DrawOptions& options = {}, Handle layer = {});
    /// The same light, for the host's own shaders.
    [[nodiscard]] LightMap lightMap(const World& world, const Camera& camera, int width, int height,
                                    const DrawOptions& options = {}, Handle layer = {});

    /// Draws a texture, twisted, over all of the target, which must not be that texture.
    void drawVortex(const HostTexture& texture, const Twist& twist, const Target& target);

    /// Call once the context has been lost or destroyed. It makes no GL call. The next drawing
    /// builds everything again, in the context that is current then.
    void forgetContext();

    /// Compiles the world's custom effects, and says "FILE:LINE: CAUSE" for each that fails. Their
    /// sprites are drawn without them.
    [[nodiscard]] std::vector<std::string> effectErrors(const World& world);

private:
    SceneRenderer& current();

    GlLoader loader_;
    std::unique_ptr<SceneRenderer> renderer_;
    bool restoresState_ = true;
};

} // namespace duskline
