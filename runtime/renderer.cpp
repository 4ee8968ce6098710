#include "effects/host/light_field.h"
#include "runtime/scene_renderer.h"
#include "runtime/world/world_state.h"

#include <duskline/error.h>

namespace duskline {

namespace {

View viewOf(const Camera& camera, int width, int height) {
    const Vec2 eye = camera.parallaxCentre.value_or(Vec2());
    const double furthest = std::abs(camera.centre.x) + std::abs(camera.centre.y) +
                            std::abs(eye.x) + std::abs(eye.y) + length(camera.wholeSize) +
                            std::abs(camera.rotation);
    if (!(furthest <= 1e12) || !Range{1e-6, 1e6}.contains(camera.zoom))
        throw BadArgument(
            "the camera needs a finite centre and rotation, and a zoom from 0.000001 to 1000000");
    if (!Range{0.125, 8}.contains(camera.stretch))
        throw BadArgument("the camera's stretch is from 0.125 to 8");
    View view{{}, camera.zoom, width, height};
    view.origin = camera.centre - view.pixels() / (2 * camera.zoom);
    return view;
}

Vec2 sizeOf(const Target& target) {
    return {double(target.width), double(target.height)};
}

Affine screenToScene(const Camera& camera, const Target& target) {
    // Right angles must be exact, so that pixels land on pixels.
    const auto exact = [](double part) { return std::abs(part) < 1e-12 ? 0 : part; };
    const Vec2 way = direction(wrap(camera.rotation, 360));
    const Vec2 right = Vec2{exact(way.x), exact(way.y)} / camera.zoom;
    return Affine{camera.centre, right, turnedRight(right)}
        .after(Affine::scaling({1, 1 / camera.stretch}))
        .after({sizeOf(target) / -2});
}

} // namespace

Vec2 Camera::toScene(Vec2 screenPoint, const Target& target) const {
    return screenToScene(*this, target).map(screenPoint);
}

Vec2 Camera::toScreen(Vec2 scenePoint, const Target& target) const {
    return screenToScene(*this, target).unmap(scenePoint);
}

FrameRequest Renderer::requestFor(const World& world, const Camera& camera, const Target& target,
                                  const DrawOptions& options, Handle litAs) {
    World::State& state = *world.state_;
    FrameRequest request = state.requestFor(viewOf(camera, target.width, target.height), options);
    request.parallaxCentre = camera.parallaxCentre;
    if (const Vec2 half = camera.wholeSize / 2; half.x > 0 && half.y > 0)
        request.camera = Rect{half * -1, half}.moved(camera.parallaxCentre.value_or(camera.centre));
    if (wrap(camera.rotation, 360) != 0 || camera.stretch != 1 || target.topRowFirst)
        request.turn =
            screenToScene(camera, target)
                .after(target.topRowFirst ? Affine::scaling({1, -1}, {0, double(target.height)})
                                          : Affine());
    if (litAs != Handle())
        request.litAs = state.registry.findLayer(litAs);
    request.characters = current().characters();
    if (characterLayer_ != Handle() && !request.characters.empty())
        request.characterLayer = state.registry.findLayer(characterLayer_);
    return request;
}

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
                      requestFor(world, camera, target, options), target);
}

void Renderer::draw(const World& world, const Camera& camera, const Target& target,
                    const DrawOptions& options) {
    drawLayers(world, {}, camera, target, options);
}

std::vector<PassTime> Renderer::profile(const World& world, const Camera& camera,
                                        const Target& target, const DrawOptions& options) {
    World::State& state = *world.state_;
    std::vector<PassTime> times;
    current().draw(state.registry.scene(), state.assets, requestFor(world, camera, target, options),
                   target, &times);
    return times;
}

void Renderer::drawLayers(const World& world, const LayerRange& layers, const Camera& camera,
                          const Target& target, const DrawOptions& options) {
    World::State& state = *world.state_;
    FrameRequest request = requestFor(world, camera, target, options);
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
    FrameRequest request = requestFor(world, camera, target, options, layer);
    request.output = Output::LightOverTarget;
    current().draw(state.registry.scene(), state.assets, request, target);
}

LightMap Renderer::lightMap(const World& world, const Camera& camera, int width, int height,
                            const DrawOptions& options, Handle layer) {
    World::State& state = *world.state_;
    const Target size{std::max(width, 1), std::max(height, 1)};
    return current().lightMap(state.registry.scene(), state.assets,
                              requestFor(world, camera, size, options, layer));
}

void Renderer::setCharacters(std::span<const Character> characters, Handle layer) {
    for (const Character& each : characters) {
        const Rect frame{each.corner, each.corner + each.size};
        const Rect largest{{}, {limits::imageSide, limits::imageSide}};
        if (each.texture.name == 0 || !largest.contains(frame.min) ||
            !largest.contains(frame.max) ||
            !Rect{{1, 1}, Vec2{1, 1} * limits::characterSide}.contains(each.size))
            throw BadArgument("a character needs a texture, and a frame in it of 1 to " +
                              std::to_string(limits::characterSide) + " pixels a side");
        if (!Rect().grown(limits::coordinate).contains(each.foot) ||
            !Rect().grown(furthestPivot).contains(each.pivot) ||
            !Rect().grown(1000).contains(each.scale) || !std::isfinite(each.rotation))
            throw BadArgument("a character's foot, pivot, scale or rotation is out of range");
    }
    current().setCharacters(characters);
    characterLayer_ = layer;
}

void Renderer::forgetTexture(unsigned name) {
    current().forgetTexture(name);
}

void Renderer::updateLightField(const World& world, const Camera& camera, const Target& target,
                                const DrawOptions& options, Handle layer) {
    World::State& state = *world.state_;
    const Target size{std::max(target.width, 1), std::max(target.height, 1)};
    current().updateLightField(state.registry.scene(), state.assets,
                               requestFor(world, camera, size, options, layer));
}

void Renderer::bindLightField(unsigned program, int firstUnit) {
    current().bindLightField(program, firstUnit);
}

std::string Renderer::lightFieldGlsl() {
    return LightField::glsl();
}

void Renderer::drawEffectsOver(const World& world, const Camera& camera, const Target& target,
                               const DrawOptions& options) {
    World::State& state = *world.state_;
    FrameRequest request = requestFor(world, camera, target, options);
    request.firstLayer = state.registry.scene().layers.size() + 1;
    request.finishesTarget = true;
    current().draw(state.registry.scene(), state.assets, request, target);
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
