#pragma once

#include "frame/assets/assets.h"
#include "frame/frame_request.h"
#include "scene/problems.h"

#include <duskline/renderer.h>

#include <memory>

namespace duskline {

/// The one renderer, behind the editor's viewport, the command line and a game's Renderer.
/// Its GL context must be current whenever it is made, used or destroyed.
class SceneRenderer {
public:
    explicit SceneRenderer(const GlLoader& loader);
    ~SceneRenderer();
    SceneRenderer(const SceneRenderer&) = delete;
    SceneRenderer& operator=(const SceneRenderer&) = delete;

    /// Draws over what the target holds. The request's view has the target's size. With
    /// `times`, it waits for the GPU after each pass, and lists there how long each took.
    void draw(const Scene& scene, const Assets& assets, const FrameRequest& request,
              const Target& target, std::vector<PassTime>* times = nullptr);
    /// Builds the shaders for views like the request's, through the day and over the scene.
    void prepare(const Scene& scene, const Assets& assets, const FrameRequest& request,
                 const Target& target);
    /// Draws the request's Output::Light and Output::Veil into textures of its own.
    LightMap lightMap(const Scene& scene, const Assets& assets, const FrameRequest& request);
    void updateLightField(const Scene& scene, const Assets& assets, const FrameRequest& request);
    void bindLightField(unsigned program, int firstUnit) const;
    void setCharacters(std::span<const Character> characters);
    void forgetTexture(unsigned name);
    /// For requests, until they are set again.
    [[nodiscard]] std::span<const CharacterState> characters() const;
    void drawVortex(const HostTexture& texture, const Twist& twist, const Target& target);
    /// After this it can only be destroyed, and that makes no GL call.
    void abandon();

    /// An error for each of the scene's effects that does not compile, and so is not drawn.
    std::vector<Problem> effectProblems(const Scene& scene, const Assets& assets);

    bool restoresState = true; ///< The host's, of GL.

private:
    class Gpu; // Keeps our GL headers apart from a toolkit's.
    std::unique_ptr<Gpu> gpu_;
};

} // namespace duskline
