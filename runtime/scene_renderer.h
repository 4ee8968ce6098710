#pragma once

#include "base/view.h"
#include "runtime/assets.h"
#include "scene/problems.h"

#include <duskline/renderer.h>

#include <memory>
#include <unordered_set>

namespace duskline {

/// The editor's ways of looking at a scene without changing it.
struct Inspection {
    bool lightOnly = false;       ///< White ground in place of all art.
    std::unordered_set<Id> muted; ///< These neither shine nor are drawn, but still cast shadows.
    std::optional<Light> lantern; ///< One more light.
};

/// With a scene, this decides every pixel of a frame.
struct FrameRequest {
    View view;
    double hour = 0;
    double time = 0;
    DrawOptions options;
    const Inspection* inspection = nullptr;

    [[nodiscard]] bool mutes(Id id) const { return inspection && inspection->muted.contains(id); }
    [[nodiscard]] bool isLightOnly() const { return inspection && inspection->lightOnly; }
};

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

    /// An error for each of the scene's effects that does not compile, and so is not drawn.
    std::vector<Problem> effectProblems(const Scene& scene, const Assets& assets);

private:
    class Passes; // Keeps our GL headers apart from a toolkit's.
    std::unique_ptr<Passes> passes_;
};

} // namespace duskline
