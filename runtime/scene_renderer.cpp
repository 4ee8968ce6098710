#include "runtime/scene_renderer.h"

#include "base/turned_view.h"
#include "effects/host/characters.h"
#include "effects/host/light_field.h"
#include "effects/vortex/host_vortex.h"
#include "frame/evaluation.h"
#include "runtime/pass_list.h"
#include "runtime/rehearsal.h"
#include "scene/walk.h"

#include "base/messages.h"
#include <chrono>
#include <set>

namespace duskline {

/// Evaluates a frame and runs the passes on it, in pieces if it is too large or too full.
class SceneRenderer::Gpu {
public:
    struct Job {
        const Scene& scene;
        const Assets& assets;
        Vec2 wholeView;
        std::span<double> milliseconds{}; ///< To be timed: for evaluation, and then for each pass.

        [[nodiscard]] std::span<double> passTimes() const {
            return milliseconds.subspan(milliseconds.empty() ? 0 : 1);
        }
    };

    explicit Gpu(const gl::Api& api) : gl(api) { surfaces_.daylight.field = frame_.daylight.field; }

    void draw(const Job& job, FrameRequest request, const gl::Destination& destination) {
        constexpr int granule = 64;
        if (request.turn) {
            request.camera = request.wholeView();
            request.view =
                viewRound(*request.turn, request.view.pixels(), request.view.zoom, granule);
        }
        drawPart(job, request, destination);
    }

    void updateLightField(const Scene& scene, const Assets& assets, FrameRequest request) {
        constexpr int granule = 64;
        constexpr double tallestSprite = 128; // Its foot may be out of view.
        constexpr double widestMargin = 256;  // In pixels.
        const Vec2 pixels = request.view.pixels();
        request.camera = request.wholeView();
        if (const std::optional<Affine> turn = std::exchange(request.turn, std::nullopt))
            request.view = viewRound(*turn, pixels, request.view.zoom, granule);
        request.view.height += int(std::min(
            std::ceil(tallestSprite * request.view.zoom / granule) * granule, widestMargin));
        request.output = Output::Field;
        request.showsLightInTheAir = false;
        field.begin(request.view, hasDepth(scene.perspective) && !request.options.unlit);
        drawPart({scene, assets, pixels}, request, field.seen());
        field.finish(frame_.shadingOf(frame_.groups[frame_.groundGroup]).sunSlant);
    }

    void drawPart(const Job& job, const FrameRequest& request, const gl::Destination& destination) {
        if (device.textures.dropUnused()) {
            pipeline_.forgetPictures();
            surfacePipeline_.forgetPictures();
            groundPipeline_.forgetPictures();
        }
        // The view round a turned target is larger than that, however small that is.
        const bool canHalve = std::max(destination.width, destination.height) > 1;
        evaluateTimed(job, request, frame_, canHalve ? FrameBudget(request.view) : FrameBudget());
        if (frame_.budget.isSpent() || isTooLarge(request.view)) {
            drawInHalves(job, request, destination);
            return;
        }
        PassContext context{frame_, request, destination};
        if (frame_.bounce.strength > 0)
            context.resources.bounceProbes = gatherBounce(job, request);
        pipeline_.run(context, job.wholeView, job.passTimes());
        if (request.output == Output::Field && frame_.depth) {
            frame_.depth.reliefs.clear();
            context.target.framebuffer = field.ground().framebuffer;
            groundPipeline_.run(context, job.wholeView, {});
        }
    }

    /// What the passes have kept is not to be trusted.
    void forgetPasses() {
        pipeline_.clear();
        surfacePipeline_.clear();
        groundPipeline_.clear();
    }

    LightMap lightMap(const Job& job, FrameRequest request) {
        request.showsLightInTheAir = false; // That comes with the layers.
        for (const auto& [output, target] :
             {std::pair(Output::Light, &light_), {Output::Veil, &veil_}}) {
            request.output = output;
            target->begin(request.view.width, request.view.height);
            draw(job, request, target->destination());
        }
        return {light_.texture().name(), veil_.texture().name()};
    }

    gl::Api gl;
    Device device{gl};
    EffectStack effects{device};
    Characters characters{device};
    LightField field{gl};

private:
    static void evaluateTimed(const Job& job, const FrameRequest& request, Frame& frame,
                              FrameBudget budget) {
        const auto start = std::chrono::steady_clock::now();
        evaluate(job.scene, job.assets, request, frame, budget);
        if (!job.milliseconds.empty())
            job.milliseconds[0] +=
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                    .count();
    }

    /// Draws a small frame first, with a pixel for each probe that is within reach of this one.
    FrameResources::Probes gatherBounce(const Job& job, FrameRequest request) {
        constexpr int stepCells = 8;
        const double reach = frame_.bounce.reach;
        const double zoom = request.view.zoom;
        const int lod =
            ProbeLattice::lodFor(reach, zoom, request.options.quality == Quality::Low ? 12 : 6);
        request.camera = request.wholeView();
        request.view = ProbeLattice::around(frame_.paddedView.bounds().grown(2 + 2 / zoom), reach,
                                            lod, stepCells)
                           .view;
        request.probeLod = lod;
        request.output = Output::Surfaces;
        request.options.quality = Quality::High;
        request.firstLayer = 0;
        request.litAs = std::nullopt;
        request.turn = std::nullopt;
        request.finishesTarget = false;
        evaluateTimed(job, request, surfaces_, {});
        return surfacePipeline_.run({surfaces_, request, {}}, job.wholeView, job.passTimes())
            .bounceProbes;
    }

    /// Whether one of the frame's textures might be past the size of the GPU's largest texture.
    [[nodiscard]] bool isTooLarge(const View& view) const {
        constexpr int smallestPart = 256;
        constexpr double border = 32;
        const View& padded = frame_.paddedView;
        double side = std::max(padded.width, padded.height) + border;
        if (frame_.skyLight)
            side = SunShadowPass::mostTexelsPerPixel *
                   (side + 4 * frame_.sunShadows.softness * padded.zoom);
        return side > gl.maxTextureSize && std::max(view.width, view.height) > smallestPart;
    }

    void drawInHalves(const Job& job, const FrameRequest& request, const gl::Destination& whole) {
        const auto drawHalf = [&](int left, int top, int width, int height) {
            const Vec2 corner{double(left), double(top)};
            FrameRequest half = request;
            half.camera = request.wholeView();
            half.view = {request.view.toScene(corner), request.view.zoom, width, height};
            if (request.turn) {
                half.turn = request.turn->after({corner});
                half.view = viewRound(*half.turn, half.view.pixels(), half.view.zoom, 1);
            }
            drawPart(job, half,
                     {whole.framebuffer, whole.x + left, whole.y + whole.height - top - height,
                      width, height});
        };
        const bool isWide = whole.width > whole.height;
        const int left = isWide ? whole.width / 2 : 0;
        const int top = isWide ? 0 : whole.height / 2;
        drawHalf(0, 0, isWide ? left : whole.width, isWide ? whole.height : top);
        drawHalf(left, top, whole.width - left, whole.height - top);
    }

    Pipeline pipeline_{device, passList};
    Pipeline surfacePipeline_{device, passList};
    Pipeline groundPipeline_{device,
                             passList}; ///< For a light field, as if nothing were seen to stand.
    gl::RenderTarget light_{gl, gl.drawsToHalfFloat ? gl::rgba16f : gl::rgba8};
    gl::RenderTarget veil_{gl, gl::rgba8};
    Frame frame_;
    Frame surfaces_;
};

SceneRenderer::SceneRenderer(const GlLoader& loader) {
    const gl::Api gl(loader);
    const gl::StateGuard guard(gl);
    gpu_ = std::make_unique<Gpu>(gl);
}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::draw(const Scene& scene, const Assets& assets, const FrameRequest& request,
                         const Target& target, std::vector<PassTime>* times) {
    if (target.width <= 0 || target.height <= 0)
        return; // A minimised window.
    const gl::StateGuard guard(gpu_->gl, restoresState);
    std::vector<double> milliseconds(times != nullptr ? 1 + passList.size() : 0);
    gpu_->draw({scene, assets, request.view.pixels(), milliseconds}, request,
               {target.framebuffer, target.x, target.y, target.width, target.height});
    for (std::size_t i = 0; i < milliseconds.size(); ++i)
        times->push_back({i == 0 ? "evaluation" : passList[i - 1].name, milliseconds[i]});
}

// Which variants a frame takes hangs on all that is in view, so this goes through real frames, with
// the rasterizer off.
void SceneRenderer::prepare(const Scene& scene, const Assets& assets, const FrameRequest& request,
                            const Target& target) {
    if (target.width <= 0 || target.height <= 0)
        return;
    const gl::StateGuard guard(gpu_->gl, restoresState);
    gpu_->gl.Enable(GL_RASTERIZER_DISCARD);
    const auto finish = [&] {
        gpu_->device.builds = Device::Builds::OnDemand;
        gpu_->gl.Disable(GL_RASTERIZER_DISCARD);
        gpu_->forgetPasses();
    };
    try {
        rehearse(scene, request, [&](const Scene& shown, const FrameRequest& frame, bool isUsual) {
            gpu_->device.builds =
                isUsual ? Device::Builds::Everything : Device::Builds::UberShaders;
            gpu_->draw({shown, assets, request.view.pixels()}, frame,
                       {target.framebuffer, target.x, target.y, target.width, target.height});
        });
    } catch (...) {
        finish();
        throw;
    }
    finish();
}

LightMap SceneRenderer::lightMap(const Scene& scene, const Assets& assets,
                                 const FrameRequest& request) {
    const gl::StateGuard guard(gpu_->gl, restoresState);
    return gpu_->lightMap({scene, assets, request.view.pixels()}, request);
}

void SceneRenderer::updateLightField(const Scene& scene, const Assets& assets,
                                     const FrameRequest& request) {
    const gl::StateGuard guard(gpu_->gl, restoresState);
    gpu_->updateLightField(scene, assets, request);
}

void SceneRenderer::bindLightField(unsigned program, int firstUnit) const {
    gpu_->field.bind(program, firstUnit);
}

void SceneRenderer::setCharacters(std::span<const Character> characters) {
    gpu_->characters.set(characters, restoresState);
}

void SceneRenderer::forgetTexture(unsigned name) {
    gpu_->characters.forget(name);
}

std::span<const CharacterState> SceneRenderer::characters() const {
    return gpu_->characters.states();
}

void SceneRenderer::drawVortex(const HostTexture& texture, const Twist& twist,
                               const Target& target) {
    if (target.width <= 0 || target.height <= 0)
        return;
    const gl::StateGuard guard(gpu_->gl, restoresState);
    drawHostVortex(gpu_->device, texture, twist,
                   {target.framebuffer, target.x, target.y, target.width, target.height},
                   target.topRowFirst);
}

void SceneRenderer::abandon() {
    gpu_->gl.abandon();
}

std::vector<Problem> SceneRenderer::effectProblems(const Scene& scene, const Assets& assets) {
    const gl::StateGuard guard(gpu_->gl, restoresState);
    std::vector<Problem> problems;
    std::set<const EffectDefinition*> checked{nullptr};
    forEachCustomEffect(scene, [&](const Object& owner, const CustomEffect& custom) {
        const EffectDefinition* definition = assets.effect(custom.source);
        if (checked.insert(definition).second && !gpu_->effects.errorIn(*definition).empty())
            problems.push_back({Problem::Severity::Error, entityOf(owner).id,
                                msg::about(describe(owner), gpu_->effects.errorIn(*definition))});
    });
    return problems;
}

} // namespace duskline
