#include "runtime/scene_renderer.h"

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

    void draw(const Job& job, const FrameRequest& request, const gl::Destination& destination) {
        if (device.textures.dropUnused()) {
            pipeline_.forgetPictures();
            surfacePipeline_.forgetPictures();
        }
        evaluateTimed(job, request, frame_, FrameBudget(request.view));
        if (frame_.budget.isSpent() || isTooLarge(request.view)) {
            drawInHalves(job, request, destination);
            return;
        }
        PassContext context{frame_, request, destination};
        if (frame_.bounce.strength > 0)
            context.resources.bounceProbes = gatherBounce(job, request);
        pipeline_.run(context, job.wholeView, job.passTimes());
    }

    /// What the passes have kept is not to be trusted.
    void forgetPasses() {
        pipeline_.clear();
        surfacePipeline_.clear();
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

    void drawInHalves(const Job& job, FrameRequest request, const gl::Destination& whole) {
        const View view = request.view;
        request.camera = request.wholeView();
        const bool isWide = view.width > view.height;
        const int width = isWide ? view.width / 2 : view.width;
        const int height = isWide ? view.height : view.height / 2;
        request.view = {view.origin, view.zoom, width, height};
        draw(job, request,
             {whole.framebuffer, whole.x, whole.y + view.height - height, width, height});

        const int left = isWide ? width : 0;
        const int top = isWide ? 0 : height;
        request.view = {view.toScene({double(left), double(top)}), view.zoom, view.width - left,
                        view.height - top};
        draw(job, request,
             {whole.framebuffer, whole.x + left, whole.y, request.view.width, request.view.height});
    }

    Pipeline pipeline_{device, passList};
    Pipeline surfacePipeline_{device, passList};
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
void SceneRenderer::prepare(const Scene& scene, const Assets& assets, FrameRequest request,
                            const Target& target) {
    if (target.width <= 0 || target.height <= 0)
        return;
    const gl::StateGuard guard(gpu_->gl, restoresState);
    gpu_->gl.Enable(GL_RASTERIZER_DISCARD);
    const auto finish = [&] {
        gpu_->gl.Disable(GL_RASTERIZER_DISCARD);
        gpu_->forgetPasses();
    };
    request.phases = nullptr;
    try {
        for (const auto& [origin, hour] : rehearsalOf(scene, request.view)) {
            request.view.origin = origin;
            request.hour = hour;
            request.time += 0.37;
            gpu_->draw({scene, assets, request.view.pixels()}, request,
                       {target.framebuffer, target.x, target.y, target.width, target.height});
        }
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

void SceneRenderer::drawVortex(const HostTexture& texture, const Twist& twist,
                               const Target& target) {
    if (target.width <= 0 || target.height <= 0)
        return;
    const gl::StateGuard guard(gpu_->gl, restoresState);
    drawHostVortex(gpu_->device, texture, twist,
                   {target.framebuffer, target.x, target.y, target.width, target.height});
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
