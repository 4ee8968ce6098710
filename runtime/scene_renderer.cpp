#include "runtime/scene_renderer.h"

#include "effects/night_light/light_pass.h"
#include "effects/night_light/map_resolution.h"
#include "effects/sprites/sprite_pass.h"
#include "gl/state.h"

namespace duskline {

struct SceneRenderer::Passes {
    explicit Passes(const gl::Api& api) : gl(api) {}

    gl::Api gl;
    Device device{gl};
    LightPass lights{device};
    SpritePass sprites{device};
    gl::RenderTarget lightMap{gl, gl::rgba8};
    Frame frame;
};

SceneRenderer::SceneRenderer(const GlLoader& loader) {
    const gl::Api gl(loader);
    const gl::StateGuard guard(gl);
    passes_ = std::make_unique<Passes>(gl);
}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::draw(const Scene& scene, const Assets& assets, const FrameRequest& request,
                         const Target& target) {
    if (target.width <= 0 || target.height <= 0)
        return; // A minimised window.
    const gl::StateGuard guard(passes_->gl);
    Frame& frame = passes_->frame;
    frame.evaluate(scene, assets, request);

    Lighting lighting{frame.ambient, frame.night, nullptr, {}};
    if (!frame.lights.empty()) {
        lighting.map = lightMapView(request.view, frame.lights, request.options.quality);
        lighting.lightMap = &passes_->lightMap.texture();
        passes_->lights.draw(lighting.map, frame.lights, scene.combine, request.options.technique,
                             passes_->lightMap);
    }

    gl::Destination{target.framebuffer, target.x, target.y, target.width, target.height}.bind(
        passes_->gl);
    passes_->sprites.draw(
        {request.view, request.hour, request.time, frame.background, frame.sprites, lighting});
}

} // namespace duskline
