#include "runtime/scene_renderer.h"

#include "effects/night_light/light_pass.h"
#include "effects/night_light/map_resolution.h"
#include "effects/sprites/sprite_pass.h"
#include "gl/state.h"
#include "runtime/color_maths.h"
#include "runtime/frame.h"
#include "scene/walk.h"

#include <set>

namespace duskline {

/// A frame's passes, in order: the maps of the sky, the light maps, then the sprites that read
/// them.
class SceneRenderer::Passes {
public:
    explicit Passes(const gl::Api& api) : gl(api) {}

    void draw(const Scene& scene, const Assets& assets, const FrameRequest& request,
              const gl::Destination& destination) {
        device_.textures.dropUnused();
        evaluate(scene, assets, request, frame_);
        occluders_.update(frame_.solids);
        drawMaps(scene, request);

        SpritePass::Job job{frame_.stage,
                            frame_.needsStage(),
                            request.hour,
                            request.time,
                            SpritePass::Backdrop{
                                request.isLightOnly() ? Color() : scene.background.at(request.hour),
                                frame_.backdropLook},
                            frame_.sprites,
                            frame_.effects,
                            looks_};
        if (!frame_.needsStage()) {
            destination.bind(gl);
            sprites_.draw(job);
            return;
        }
        stage_.begin(frame_.stage);
        stage_.target.clear();
        const std::span<const SpriteState> all = frame_.sprites;
        std::size_t drawn = 0;
        for (const Frame::PlacedHole& placed : frame_.holes) {
            drawOnStage(job, all.subspan(drawn, placed.spritesBehind - drawn));
            blackHoles_.draw(placed.hole, stage_, snapsToPixels(frame_.stage, scene.pixelArt));
            drawn = placed.spritesBehind;
        }
        drawOnStage(job, all.subspan(drawn));
        bloom_.present(stage_, frame_.bloom, request.view, destination);
    }

    const std::string& errorIn(const EffectDefinition& definition) {
        return sprites_.effectStack().errorIn(definition);
    }

    const gl::Api gl;

private:
    /// Draws the job's backdrop, once, and then these sprites.
    void drawOnStage(SpritePass::Job& job, std::span<const SpriteState> sprites) {
        const auto drawUpTo = [&](auto isEnd) {
            job.sprites = {sprites.begin(), std::ranges::find_if(sprites, isEnd)};
            sprites = sprites.subspan(job.sprites.size());
            sprites_.draw(job);
            job.backdrop.reset();
        };
        while (job.backdrop || !sprites.empty()) {
            drawUpTo([](const SpriteState& sprite) { return readsBackdrop(sprite.blend); });
            if (sprites.empty())
                break;
            const SpriteState& first = sprites.front();
            blend_.begin(stage_);
            drawUpTo([&](const SpriteState& sprite) { return sprite.layer != first.layer; });
            blend_.finish(first.blend, stage_);
        }
    }

    /// What falls on an unlit layer.
    static Lighting finishOf(const Scene& scene, const FrameRequest& request) {
        const double hour = request.hour;
        Lighting finish;
        if (!request.options.unlit)
            finish.grade = {scene.exposure.at(hour), scene.saturation.at(hour),
                            scene.gradeTint.at(hour)};
        finish.pixelArt = scene.pixelArt;
        finish.bands = scene.pixelArt ? int(std::lround(scene.bands.at(hour))) : 0;
        finish.bandDither = scene.bandDither.at(hour);
        return finish;
    }

    Lighting drawSky(const Scene& scene, const FrameRequest& request) {
        Lighting sky = finishOf(scene, request);
        sky.ambient = multiplied(scene.ambient.at(request.hour), {});
        sky.night = scene.night.at(request.hour);
        if (const std::optional<SkyLight>& light = frame_.skyLight) {
            sky.shade = multiplied(sky.ambient, light->shade);
            sky.ambient = multiplied(sky.ambient, light->tint);
            sky.sunSlant = light->slant;
            if (sky.shade != sky.ambient &&
                std::ranges::any_of(frame_.looks, [](const Frame::Look& look) {
                    return look.shadowed && look.inView;
                }))
                sky.sunShadows = &sunShadows_.draw(occluders_, frame_.sunShadows, frame_.stage,
                                                   request.options.quality,
                                                   snapsToPixels(frame_.stage, scene.pixelArt));
        }
        if (!frame_.zones.empty()) {
            const double sharpest = std::ranges::min(frame_.zones, {}, &ZoneState::feather).feather;
            sky.zones =
                &zones_.draw(frame_.zones, mapViewFor(frame_.stage, sharpest,
                                                      request.options.quality, scene.pixelArt));
        }
        return sky;
    }

    const SceneMap* drawLights(const Scene& scene, const DrawOptions& options,
                               const Frame::Look& look, bool negative) {
        chosen_.clear();
        for (const LightState& light : frame_.lights)
            if (light.negative == negative && (light.channels.bits & look.channels.bits) != 0)
                chosen_.push_back(light);
        if (chosen_.empty())
            return nullptr;
        const OccluderField* occluders = look.shadowed ? &occluders_ : nullptr;
        const double sharpest = sharpestGradient(chosen_, occluders, frame_.stage.zoom);
        const View map = mapViewFor(frame_.stage, sharpest, options.quality, scene.pixelArt);
        const bool coarse =
            map.zoom < frame_.stage.zoom && !snapsToPixels(frame_.stage, scene.pixelArt);
        return &lights_.draw({map, chosen_, occluders, scene.combine, look.hasRelief && !negative,
                              scene.pixelArt, coarse},
                             options.technique);
    }

    void drawMaps(const Scene& scene, const FrameRequest& request) {
        const Lighting sky = drawSky(scene, request);
        lights_.beginFrame();
        looks_.clear();
        for (const Frame::Look& look : frame_.looks) {
            Lighting& lighting = looks_.emplace_back(look.lit ? sky : finishOf(scene, request));
            if (!look.graded)
                lighting.grade = {};
            if (!look.shadowed)
                lighting.sunShadows = nullptr;
            if (look.inView) {
                lighting.lights = drawLights(scene, request.options, look, false);
                lighting.darks = drawLights(scene, request.options, look, true);
            }
        }
    }

    Device device_{gl};
    SunShadowPass sunShadows_{device_};
    ZonePass zones_{device_};
    LightPass lights_{device_};
    SpritePass sprites_{device_};
    BlackHolePass blackHoles_{device_};
    BlendPass blend_{device_};
    BloomPass bloom_{device_};
    SceneMap stage_{gl};
    Frame frame_;
    OccluderField occluders_;
    std::vector<Lighting> looks_;
    std::vector<LightState> chosen_;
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
    passes_->draw(scene, assets, request,
                  {target.framebuffer, target.x, target.y, target.width, target.height});
}

std::vector<Problem> SceneRenderer::effectProblems(const Scene& scene, const Assets& assets) {
    const gl::StateGuard guard(passes_->gl);
    std::vector<Problem> problems;
    std::set<const EffectDefinition*> checked{nullptr};
    forEachCustomEffect(scene, [&](const Object& owner, const CustomEffect& custom) {
        const EffectDefinition* definition = assets.effect(custom.source);
        if (checked.insert(definition).second && !passes_->errorIn(*definition).empty())
            problems.push_back({Problem::Severity::Error, entityOf(owner).id,
                                describe(owner) + ": " + passes_->errorIn(*definition)});
    });
    return problems;
}

} // namespace duskline
