#include "runtime/c/boundary.h"

using namespace duskline;
using c::required;

struct DusklineRenderer : c::Boundary {
    DusklineGlLoader loader = nullptr;
    std::optional<Renderer> renderer;
    c::TextList texts;
    std::vector<DusklinePassTime> passTimes;
    bool showsNeighbours = false;
    bool restoresState = true;
};

namespace {

template <class Work>
DusklineStatus with(DusklineRenderer* held, Work work) noexcept {
    if (held == nullptr)
        return DusklineBadArgument;
    return held->guard(DusklineGraphicsFailure, [&] {
        if (!held->renderer)
            held->renderer.emplace(&required(held->loader));
        held->renderer->setRestoresState(held->restoresState);
        work(*held->renderer);
    });
}

const World& worldOf(const DusklineWorld* held) {
    required(held).requireScene();
    return *held->world;
}

Camera cameraOf(const DusklineShot* shot) {
    return {{required(shot).centre.x, shot->centre.y}, shot->zoom};
}

Target targetOf(const DusklineTarget& target) {
    return {target.width, target.height, target.framebuffer, target.x, target.y};
}

DrawOptions optionsOf(const DusklineRenderer* held, const DusklineShot* shot) {
    constexpr std::array qualities{Quality::Medium, Quality::Low, Quality::High};
    if (std::size_t(required(shot).quality) >= qualities.size())
        throw BadArgument("the shot's quality is not a DusklineQuality");
    return {qualities[std::size_t(shot->quality)],
            shot->gridTechnique ? Technique::Grid : Technique::Texture, shot->unlit,
            !shot->noParallax, held->showsNeighbours};
}

} // namespace

DusklineRenderer* dusklineRendererCreate(DusklineGlLoader loader) {
    auto* renderer = new (std::nothrow) DusklineRenderer;
    if (renderer != nullptr)
        renderer->loader = loader;
    return renderer;
}

void dusklineRendererDestroy(DusklineRenderer* renderer) {
    delete renderer;
}

const char* dusklineRendererMessage(const DusklineRenderer* renderer) {
    return renderer != nullptr ? renderer->message() : "the renderer is null";
}

void dusklineForgetContext(DusklineRenderer* renderer) {
    if (renderer != nullptr && renderer->renderer)
        renderer->renderer->forgetContext();
}

void dusklineShowNeighbours(DusklineRenderer* renderer, bool shown) {
    if (renderer != nullptr)
        renderer->showsNeighbours = shown;
}

void dusklineRestoreState(DusklineRenderer* renderer, bool restores) {
    if (renderer != nullptr)
        renderer->restoresState = restores;
}

DusklineStatus dusklinePrepare(DusklineRenderer* renderer, const DusklineWorld* world,
                               const DusklineShot* shot) {
    return with(renderer, [&](Renderer& r) {
        r.prepare(worldOf(world), cameraOf(shot), targetOf(required(shot).target),
                  optionsOf(renderer, shot));
    });
}

DusklineStatus dusklineProfile(DusklineRenderer* renderer, const DusklineWorld* world,
                               const DusklineShot* shot, DusklinePassTimes* times) {
    return with(renderer, [&](Renderer& r) {
        DusklinePassTimes& result = required(times);
        std::vector<DusklinePassTime>& kept = renderer->passTimes;
        kept.clear();
        // Each name is all of a string literal.
        for (const auto& [name, milliseconds] :
             r.profile(worldOf(world), cameraOf(shot), targetOf(required(shot).target),
                       optionsOf(renderer, shot)))
            kept.push_back({name.data(), milliseconds});
        result = {kept.data(), kept.size()};
    });
}

DusklineStatus dusklineDraw(DusklineRenderer* renderer, const DusklineWorld* world,
                            const DusklineShot* shot) {
    return dusklineDrawLayers(renderer, world, 0, 0, shot);
}

DusklineStatus dusklineDrawLayers(DusklineRenderer* renderer, const DusklineWorld* world,
                                  DusklineHandle from, DusklineHandle before,
                                  const DusklineShot* shot) {
    return with(renderer, [&](Renderer& r) {
        r.drawLayers(worldOf(world), {{from}, {before}}, cameraOf(shot),
                     targetOf(required(shot).target), optionsOf(renderer, shot));
    });
}

DusklineStatus dusklineDrawLightOver(DusklineRenderer* renderer, const DusklineWorld* world,
                                     const DusklineShot* shot, DusklineHandle layer) {
    return with(renderer, [&](Renderer& r) {
        r.drawLightOver(worldOf(world), cameraOf(shot), targetOf(required(shot).target),
                        optionsOf(renderer, shot), {layer});
    });
}

DusklineStatus dusklineLightMap(DusklineRenderer* renderer, const DusklineWorld* world,
                                const DusklineShot* shot, DusklineHandle layer,
                                DusklineLightMap* map) {
    return with(renderer, [&](Renderer& r) {
        const DusklineTarget& size = required(shot).target;
        const LightMap made = r.lightMap(worldOf(world), cameraOf(shot), size.width, size.height,
                                         optionsOf(renderer, shot), {layer});
        required(map) = {made.light, made.veil};
    });
}

DusklineStatus dusklineDrawVortex(DusklineRenderer* renderer, const DusklineTexture* texture,
                                  const DusklineTwist* twist, const DusklineTarget* target) {
    return with(renderer, [&](Renderer& r) {
        r.drawVortex({required(texture).name, texture->topRowFirst, texture->smooth},
                     {required(twist).angle,
                      twist->radius,
                      {twist->centre.x, twist->centre.y},
                      twist->round},
                     targetOf(required(target)));
    });
}

DusklineStatus dusklineEffectErrors(DusklineRenderer* renderer, const DusklineWorld* world,
                                    DusklineTexts* errors) {
    return with(renderer, [&](Renderer& r) {
        required(errors) = renderer->texts.keep(r.effectErrors(worldOf(world)));
    });
}
