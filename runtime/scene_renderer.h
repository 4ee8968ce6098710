#pragma once

#include "runtime/frame.h"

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

    /// Draws over what the target holds. The request's view has the target's size.
    void draw(const Scene& scene, const Assets& assets, const FrameRequest& request,
              const Target& target);

private:
    struct Passes; // Keeps our GL headers apart from a toolkit's.
    std::unique_ptr<Passes> passes_;
};

} // namespace duskline
