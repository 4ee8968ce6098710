#include "runtime/scene_renderer.h"
#include "runtime/world/world_state.h"

#include <duskline/error.h>

namespace duskline {

namespace {

View viewOf(const Camera& camera, int width, int height) {
    const Vec2 eye = camera.parallaxCentre.value_or(Vec2());
    const double furthest = std::abs(camera.centre.x) + std::abs(camera.centre.y) +
                            std::abs(eye.x) + std::abs(eye.y) + length(camera.wholeSize);
    if (!(furthest <= 1e12) || !Range{1e-6, 1e6}.contains(camera.zoom))
        throw BadArgument("the camera needs a finite centre, and a zoom from 0.000001 to 1000000");
    View view{{}, camera.zoom, width, height};
    view.origin = camera.centre - view.pixels() / (2 * camera.zoom);
    return view;
}

FrameRequest requestOf(auto& state, const Camera& camera, const Target& target,
                       const DrawOptions& options, Handle litAs = {}) {
    FrameRequest request = state.requestFor(viewOf(camera, target.width, target.height), options);
    request.parallaxCentre = camera.parallaxCentre;
    if (const Vec2 half = camera.wholeSize / 2; half.x > 0 && half.y > 0)
        request.camera = Rect{half * -1, half}.moved(camera.parallaxCentre.value_or(camera.centre));
    if (litAs != Handle())
        request.litAs = state.registry.findLayer(litAs);
    return request;
}

} // namespace

Renderer::Renderer(GlLoader loader)
    : loader_(std::move(loader)), renderer_(std::make_unique<SceneRenderer>(loader_)) {}

Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

SceneRenderer& Renderer::current() {
    if (!renderer_)
        renderer_ = std::make_unique<SceneRenderer>(loader_);
    renderer_->restoresState = restoresState_;
    return *renderer_;
}

void Renderer::forgetContext() {
    if (renderer_)
        renderer_->abandon();
    renderer_.reset();
}

void Renderer::prepare(const World& world, const Camera& camera, const Target& target,
                       const DrawOptions& options) {
    World::State& state = *world.state_;
    current().prepare(state.registry.scene(), state.assets,
                      requestOf(state, camera, target, options), target);
}

void Renderer::draw(const World& world, const Camera& camera, const Target& target,
                    const DrawOptions& options) {
    drawLayers(world, {}, camera, target, options);
}

std::vector<PassTime> Renderer::profile(const World& world, const Camera& camera,
                                        const Target& target, const DrawOptions& options) {
    World::State& state = *world.state_;
    std::vector<PassTime> times;
    current().draw(state.registry.scene(), state.assets, requestOf(state, camera, target, options),
                   target, &times);
    return times;
}

void Renderer::drawLayers(const World& world, const LayerRange& layers, const Camera& camera,
                          const Target& target, const DrawOptions& options) {
    World::State& state = *world.state_;
    FrameRequest request = requestOf(state, camera, target, options);
    if (layers.from != Handle())
        request.firstLayer = state.registry.findLayer(layers.from);
    if (layers.before != Handle())
        request.endLayer = state.registry.findLayer(layers.before);
    if (request.endLayer.value_or(request.firstLayer) < request.firstLayer)
        throw BadArgument("the range of layers ends before it starts");
    if (request.endLayer != request.firstLayer)
        current().draw(state.registry.scene(), state.assets, request, target);
}

void Renderer::drawLightOver(const World& world, const Camera& camera, const Target& target,
                             const DrawOptions& options, Handle layer) {
    World::State& state = *world.state_;
    FrameRequest request = requestOf(state, camera, target, options, layer);
    request.output = Output::LightOverTarget;
    current().draw(state.registry.scene(), state.assets, request, target);
}

LightMap Renderer::lightMap(const World& world, const Camera& camera, int width, int height,
                            const DrawOptions& options, Handle layer) {
    World::State& state = *world.state_;
    const Target size{std::max(width, 1), std::max(height, 1)};
    return current().lightMap(state.registry.scene(), state.assets,
                              requestOf(state, camera, size, options, layer));
}

void Renderer::drawVortex(const HostTexture& texture, const Twist& twist, const Target& target) {
    if (!std::isfinite(twist.angle + twist.radius + twist.centre.x + twist.centre.y))
        throw BadArgument("the twist's numbers must be finite");
    current().drawVortex(texture, twist, target);
}

std::vector<std::string> Renderer::effectErrors(const World& world) {
    return messagesOf(
        current().effectProblems(world.state_->registry.scene(), world.state_->assets));
}

} // namespace duskline
