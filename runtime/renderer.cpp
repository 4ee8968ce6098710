#include "runtime/scene_renderer.h"
#include "runtime/world_state.h"

#include <duskline/error.h>

namespace duskline {

Renderer::Renderer(const GlLoader& loader) : renderer_(std::make_unique<SceneRenderer>(loader)) {}

Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

void Renderer::draw(const World& world, const Camera& camera, const Target& target,
                    const DrawOptions& options) {
    const World::State& state = *world.state_;
    if (state.load == Load::DataOnly)
        throw Error("a world that was loaded with Load::DataOnly cannot be drawn");
    if (!std::isfinite(camera.centre.x + camera.centre.y + camera.zoom) || camera.zoom <= 0)
        throw Error("the camera needs a finite centre and a zoom above 0");
    View view{{}, camera.zoom, target.width, target.height};
    view.origin = camera.centre - view.pixels() / (2 * camera.zoom);
    renderer_->draw(state.scene, state.assets, {view, state.hour, state.time, options}, target);
}

std::vector<std::string> Renderer::effectErrors(const World& world) {
    return messagesOf(renderer_->effectProblems(world.state_->scene, world.state_->assets));
}

} // namespace duskline
