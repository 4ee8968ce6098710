#pragma once

#include <duskline/character.h>
#include <duskline/export.h>
#include <duskline/quality.h>
#include <duskline/twist.h>
#include <duskline/values.h>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace duskline {

class SceneRenderer;
class World;
struct FrameRequest;

/// Finds a GL function by name, as SDL_GL_GetProcAddress does.
using GlLoader = std::function<void*(const char* name)>;

/// A rectangle of the host's framebuffer, in pixels, as glViewport takes it.
struct Target {
    int width = 0;
    int height = 0;
    unsigned framebuffer = 0;
    int x = 0;
    int y = 0;
    bool topRowFirst = false; ///< For a texture that is to be read as an uploaded image is.
};

struct DUSKLINE_API Camera {
    Vec2 centre;     ///< The scene point in the middle of the target.
    double zoom = 1; ///< Target pixels per scene unit.
    /// Takes the place of `centre` for parallax, so that a picture can be drawn in parts.
    std::optional<Vec2> parallaxCentre{};
    Vec2 wholeSize{};    ///< Of such a picture, in scene units, so that its parts share one sky.
    double rotation = 0; ///< In degrees clockwise. The picture turns the other way.
    double stretch = 1;  ///< The picture is drawn so many times as tall, to fill another shape.

    // A screen point is in pixels from the top left of the target, as a mouse's is.
    [[nodiscard]] Vec2 toScene(Vec2 screenPoint, const Target& target) const;
    [[nodiscard]] Vec2 toScreen(Vec2 scenePoint, const Target& target) const;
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
class DUSKLINE_API Renderer {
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

    /// The game's own sprites, in place of the last ones, for all that is drawn from now on. They
    /// belong to `layer` or, with none, to the frontmost plain layer that is lit.
    void setCharacters(std::span<const Character> characters, Handle layer = {});
    /// Frees at once what has been read of a texture that the game is done with. The characters
    /// must then be set again.
    void forgetTexture(unsigned name);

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

    /// For a game that draws everything itself: works out the light in and round the view, for
    /// shaders that hold lightFieldGlsl(). Of the target, only the size counts.
    void updateLightField(const World& world, const Camera& camera, const Target& target,
                          const DrawOptions& options = {}, Handle layer = {});
    /// Makes such a program the one in use, sets its uniforms, and binds the field to the eight
    /// texture units from `firstUnit` on. Unlike other calls, it is meant to change that state.
    void bindLightField(unsigned program, int firstUnit);
    /// Declares dusklineLit() and dusklineLitStanding(), for a fragment shader of GLSL 330 or 300
    /// es.
    static std::string lightFieldGlsl();
    /// Then this lays grading, halos, beams, weather and bloom on what the target holds.
    void drawEffectsOver(const World& world, const Camera& camera, const Target& target,
                         const DrawOptions& options = {});

    /// Draws a texture, twisted, over all of the target, which must not be that texture.
    void drawVortex(const HostTexture& texture, const Twist& twist, const Target& target);

    /// Call once the context has been lost or destroyed. It makes no GL call. The next drawing
    /// builds everything again, in the context that is current then.
    void forgetContext();

    /// Compiles the world's custom effects, and says "FILE:LINE: CAUSE" for each that fails. Their
    /// sprites are drawn without them.
    [[nodiscard]] std::vector<std::string> effectErrors(const World& world);

private:
    DUSKLINE_LOCAL SceneRenderer& current();
    DUSKLINE_LOCAL FrameRequest requestFor(const World& world, const Camera& camera,
                                           const Target& target, const DrawOptions& options,
                                           Handle litAs = {});

    GlLoader loader_;
    std::unique_ptr<SceneRenderer> renderer_;
    Handle characterLayer_;
    bool restoresState_ = true;
};

} // namespace duskline
