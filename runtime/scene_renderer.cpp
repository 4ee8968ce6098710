#include "runtime/scene_renderer.h"

#include "effects/host/host_pass.h"
#include "effects/night_light/map_resolution.h"
#include "effects/sprites/sprite_pass.h"
#include "gl/state.h"
#include "runtime/frame.h"
#include "runtime/sky_lighting.h"
#include "runtime/view_passes.h"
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
        drawPiece(scene, assets, request, destination, request.view.pixels());
    }

    LightMap lightMap(const Scene& scene, const Assets& assets, FrameRequest request) {
        for (const auto& [output, target] :
             {std::pair(Output::Light, &light_), {Output::Veil, &veil_}}) {
            request.output = output;
            target->begin(request.view.width, request.view.height);
            draw(scene, assets, request, target->destination());
        }
        return {light_.texture().name(), veil_.texture().name()};
    }

    HostPass& host() { return host_; }
    const std::string& errorIn(const EffectDefinition& definition) {
        return sprites_.effectStack().errorIn(definition);
    }

    gl::Api gl;

private:
    /// The pieces of one view share its passes, and so their memory.
    void drawPiece(const Scene& scene, const Assets& assets, const FrameRequest& request,
                   const gl::Destination& destination, Vec2 wholeView) {
        if (device_.textures.dropUnused())
            views_.forgetLights(); // A new cookie may have a dead one's address.
        evaluate(scene, assets, request, frame_, FrameBudget(request.view));
        if (frame_.budget.isSpent() || isTooLarge(request.view)) {
            drawInHalves(scene, assets, request, destination, wholeView);
            return;
        }
        view_ = &views_.forView(wholeView,
                                request.output == Output::Picture && !request.endLayer &&
                                    (scene.bloomStrength.isKeyed() || frame_.bloom.reach() > 0));
        view_->occluders.update(frame_.solids);
        drawMaps(scene, request);
        const Lighting& ground = looks_[frame_.backdropLook];
        if (request.output == Output::Picture)
            drawArt(scene, request, destination);
        else if (request.output == Output::LightOverTarget)
            host_.lightInPlace(ground, request.view, destination);
        else
            host_.drawFactor(ground, request.output == Output::Veil, request.view, destination);
    }

    /// Whether one of the frame's maps might be past the size of the GPU's largest texture.
    [[nodiscard]] bool isTooLarge(const View& view) const {
        constexpr int smallestPart = 256;
        constexpr double border = 32;
        const View& stage = frame_.stage;
        double side = std::max(stage.width, stage.height) + border;
        if (frame_.skyLight)
            side = SunShadowPass::mostTexelsPerPixel *
                   (side + 4 * frame_.sunShadows.softness * stage.zoom);
        return side > gl.maxTextureSize && std::max(view.width, view.height) > smallestPart;
    }

    void drawInHalves(const Scene& scene, const Assets& assets, FrameRequest request,
                      const gl::Destination& whole, Vec2 wholeView) {
        const View view = request.view;
        request.parallaxCentre = request.parallaxCentre.value_or(view.bounds().centre());
        const bool isWide = view.width > view.height;
        const int width = isWide ? view.width / 2 : view.width;
        const int height = isWide ? view.height : view.height / 2;
        request.view = {view.origin, view.zoom, width, height};
        drawPiece(scene, assets, request,
                  {whole.framebuffer, whole.x, whole.y + view.height - height, width, height},
                  wholeView);
        const int left = isWide ? width : 0;
        const int top = isWide ? 0 : height;
        request.view = {view.toScene({double(left), double(top)}), view.zoom, view.width - left,
                        view.height - top};
        drawPiece(
            scene, assets, request,
            {whole.framebuffer, whole.x + left, whole.y, request.view.width, request.view.height},
            wholeView);
    }

    void drawArt(const Scene& scene, const FrameRequest& request,
                 const gl::Destination& destination) {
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
        const bool isRearmost = request.firstLayer == 0;
        if (!isRearmost)
            job.backdrop.reset();
        if (!frame_.needsStage()) {
            destination.bind(gl);
            sprites_.draw(job);
            return;
        }
        view_->stage.begin(frame_.stage);
        isStageOpaque_ = false;
        // Bloom, black holes and blend modes act on what is behind, the host's own drawing too.
        if (isRearmost)
            view_->stage.target.clear();
        else
            host_.copyToStage(destination, request.view, view_->stage);
        const std::span<const SpriteState> all = frame_.sprites;
        std::size_t drawn = 0;
        for (const Frame::PlacedHole& placed : frame_.holes) {
            drawOnStage(job, all.subspan(drawn, placed.spritesBehind - drawn));
            view_->blackHoles.draw(placed.hole, view_->stage,
                                   snapsToPixels(frame_.stage, scene.pixelArt));
            drawn = placed.spritesBehind;
        }
        drawOnStage(job, all.subspan(drawn));
        view_->bloom.present(view_->stage, frame_.bloom, request.view, destination,
                             isRearmost && !isStageOpaque_ ? gl::Blend::Over : gl::Blend::Replace);
    }

    /// Draws the job's backdrop, once, and then these sprites.
    void drawOnStage(SpritePass::Job& job, std::span<const SpriteState> sprites) {
        const auto drawUpTo = [&](auto isEnd) {
            job.sprites = {sprites.begin(), std::ranges::find_if(sprites, isEnd)};
            sprites = sprites.subspan(job.sprites.size());
            const bool covers = sprites_.draw(job);
            isStageOpaque_ = isStageOpaque_ || (covers && job.backdrop);
            job.backdrop.reset();
        };
        while (job.backdrop || !sprites.empty()) {
            drawUpTo([](const SpriteState& sprite) { return readsBackdrop(sprite.blend); });
            if (sprites.empty())
                break;
            const SpriteState& first = sprites.front();
            view_->blend.begin(view_->stage);
            drawUpTo([&](const SpriteState& sprite) { return sprite.layer != first.layer; });
            view_->blend.finish(first.blend, view_->stage);
        }
    }

    Lighting drawSky(const Scene& scene, const FrameRequest& request) {
        Lighting sky = skyOf(scene, request, frame_);
        const auto showsShadows = [](const Frame::Look& look) {
            return look.shadowed && look.inView;
        };
        if (frame_.skyLight && sky.shade != sky.ambient &&
            std::ranges::any_of(frame_.looks, showsShadows))
            sky.sunShadows = &view_->sunShadows.draw(view_->occluders, frame_.sunShadows,
                                                     frame_.stage, request.options.quality,
                                                     snapsToPixels(frame_.stage, scene.pixelArt));
        if (!frame_.zones.empty()) {
            // Halved for the kink that a soft edge has in a concave corner.
            const double sharpest =
                std::ranges::min(frame_.zones, {}, &ZoneState::feather).feather / 2;
            sky.zones = &view_->zones.draw(
                frame_.zones,
                mapViewFor(frame_.stage, sharpest, request.options.quality, scene.pixelArt));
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
        const OccluderField* occluders = look.shadowed ? &view_->occluders : nullptr;
        const bool slopes = look.hasRelief && !negative;
        const double sharpest = sharpestGradient(chosen_, occluders, scene.combine, slopes);
        const View map = mapViewFor(frame_.stage, sharpest, options.quality, scene.pixelArt);
        const double enlargement =
            snapsToPixels(frame_.stage, scene.pixelArt) ? 1 : frame_.stage.zoom / map.zoom;
        return &view_->lights.draw(
            {map, chosen_, occluders, scene.combine, slopes, scene.pixelArt, enlargement},
            options.technique);
    }

    void drawMaps(const Scene& scene, const FrameRequest& request) {
        const Lighting sky = drawSky(scene, request);
        view_->lights.beginFrame();
        looks_.clear();
        for (const Frame::Look& look : frame_.looks) {
            Lighting& lighting = looks_.emplace_back(look.lit ? sky : finishOf(scene, request));
            if (look.graded)
                lighting.gradedZones = sky.zones;
            else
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
    ViewPassPool views_{device_};
    ViewPasses* view_ = nullptr; ///< Of the frame that is being drawn.
    SpritePass sprites_{device_};
    HostPass host_{device_};
    gl::RenderTarget light_{gl, gl.drawsToHalfFloat ? gl::rgba16f : gl::rgba8};
    gl::RenderTarget veil_{gl, gl::rgba8};
    bool isStageOpaque_ = false;
    Frame frame_;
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

LightMap SceneRenderer::lightMap(const Scene& scene, const Assets& assets,
                                 const FrameRequest& request) {
    const gl::StateGuard guard(passes_->gl);
    return passes_->lightMap(scene, assets, request);
}

void SceneRenderer::drawVortex(const HostTexture& texture, const Twist& twist,
                               const Target& target) {
    if (target.width <= 0 || target.height <= 0)
        return;
    const gl::StateGuard guard(passes_->gl);
    passes_->host().drawVortex(
        texture, twist, {target.framebuffer, target.x, target.y, target.width, target.height});
}

void SceneRenderer::abandon() {
    passes_->gl.abandon();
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
