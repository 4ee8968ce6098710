#include "runtime/c/boundary.h"

using namespace duskline;
using namespace duskline::c;

struct DusklineRenderer : c::Boundary {
    DusklineGlLoader loader = nullptr;
    std::optional<Renderer> renderer;
    c::TextList texts;
    std::vector<DusklinePassTime> passTimes;
    bool showsNeighbours = false;
    bool restoresState = true;
    bool topRowFirst = false;
    double rotation = 0;
    double stretch = 1;
    std::vector<Character> characters;
    std::string glsl;
};

namespace {

template <class Work>
DusklineStatus drawing(DusklineRenderer* held, Work work) noexcept {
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

/// For a call that needs no context.
template <class Work>
DusklineStatus reckoning(DusklineRenderer* held, Work work) noexcept {
    return held != nullptr ? held->guard(DusklineBadArgument, work) : DusklineBadArgument;
}

Camera cameraOf(const DusklineRenderer* held, const DusklineShot* shot) {
    return {.centre = fromC(required(shot).centre),
            .zoom = shot->zoom,
            .rotation = held->rotation,
            .stretch = held->stretch};
}

Target targetOf(const DusklineRenderer* held, const DusklineTarget& target) {
    return {target.width, target.height, target.framebuffer, target.x, target.y, held->topRowFirst};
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

void dusklineSetRotation(DusklineRenderer* renderer, double degrees) {
    if (renderer != nullptr)
        renderer->rotation = degrees;
}

void dusklineSetStretch(DusklineRenderer* renderer, double stretch) {
    if (renderer != nullptr)
        renderer->stretch = stretch;
}

void dusklineSetTopRowFirst(DusklineRenderer* renderer, bool topRowFirst) {
    if (renderer != nullptr)
        renderer->topRowFirst = topRowFirst;
}

DusklineStatus dusklineToScene(DusklineRenderer* renderer, const DusklineShot* shot, double x,
                               double y, DusklinePoint* scenePoint) {
    return reckoning(renderer, [&] {
        const Camera camera = cameraOf(renderer, shot);
        required(scenePoint) = toC(camera.toScene({x, y}, targetOf(renderer, shot->target)));
    });
}

DusklineStatus dusklineToScreen(DusklineRenderer* renderer, const DusklineShot* shot, double x,
                                double y, DusklinePoint* screenPoint) {
    return reckoning(renderer, [&] {
        const Camera camera = cameraOf(renderer, shot);
        required(screenPoint) = toC(camera.toScreen({x, y}, targetOf(renderer, shot->target)));
    });
}

DusklineCharacter dusklineDefaultCharacter() {
    const Character plain;
    return {{}, {}, {}, {}, toC(plain.pivot), toC(plain.scale), plain.rotation, toC(plain.tint)};
}

DusklineStatus dusklineSetCharacters(DusklineRenderer* renderer,
                                     const DusklineCharacter* characters, size_t count,
                                     DusklineHandle layer) {
    return drawing(renderer, [&](Renderer& r) {
        renderer->characters.clear();
        for (const DusklineCharacter& each : listOf(characters, count)) {
            const DusklineCharacterTexture& texture = each.texture;
            renderer->characters.push_back(
                {{texture.name, texture.normalMap, texture.revision, texture.premultiplied,
                  texture.bottomRowFirst, texture.srgb, texture.smooth},
                 fromC(each.corner),
                 fromC(each.size),
                 fromC(each.foot),
                 fromC(each.pivot),
                 fromC(each.scale),
                 each.rotation,
                 {each.tint.r, each.tint.g, each.tint.b, each.tint.a}});
        }
        r.setCharacters(renderer->characters, {layer});
    });
}

DusklineStatus dusklineForgetTexture(DusklineRenderer* renderer, unsigned name) {
    return drawing(renderer, [&](Renderer& r) { r.forgetTexture(name); });
}

DusklineStatus dusklinePrepare(DusklineRenderer* renderer, const DusklineWorld* world,
                               const DusklineShot* shot) {
    return drawing(renderer, [&](Renderer& r) {
        r.prepare(worldOf(world), cameraOf(renderer, shot),
                  targetOf(renderer, required(shot).target), optionsOf(renderer, shot));
    });
}

DusklineStatus dusklineProfile(DusklineRenderer* renderer, const DusklineWorld* world,
                               const DusklineShot* shot, DusklinePassTimes* times) {
    return drawing(renderer, [&](Renderer& r) {
        DusklinePassTimes& result = required(times);
        std::vector<DusklinePassTime>& kept = renderer->passTimes;
        kept.clear();
        // Each name is all of a string literal.
        for (const auto& [name, milliseconds] :
             r.profile(worldOf(world), cameraOf(renderer, shot),
                       targetOf(renderer, required(shot).target), optionsOf(renderer, shot)))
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
    return drawing(renderer, [&](Renderer& r) {
        r.drawLayers(worldOf(world), {{from}, {before}}, cameraOf(renderer, shot),
                     targetOf(renderer, required(shot).target), optionsOf(renderer, shot));
    });
}

DusklineStatus dusklineDrawLightOver(DusklineRenderer* renderer, const DusklineWorld* world,
                                     const DusklineShot* shot, DusklineHandle layer) {
    return drawing(renderer, [&](Renderer& r) {
        r.drawLightOver(worldOf(world), cameraOf(renderer, shot),
                        targetOf(renderer, required(shot).target), optionsOf(renderer, shot),
                        {layer});
    });
}

DusklineStatus dusklineLightMap(DusklineRenderer* renderer, const DusklineWorld* world,
                                const DusklineShot* shot, DusklineHandle layer,
                                DusklineLightMap* map) {
    return drawing(renderer, [&](Renderer& r) {
        const DusklineTarget& size = required(shot).target;
        const LightMap made = r.lightMap(worldOf(world), cameraOf(renderer, shot), size.width,
                                         size.height, optionsOf(renderer, shot), {layer});
        required(map) = {made.light, made.veil};
    });
}

DusklineStatus dusklineUpdateLightField(DusklineRenderer* renderer, const DusklineWorld* world,
                                        const DusklineShot* shot, DusklineHandle layer) {
    return drawing(renderer, [&](Renderer& r) {
        r.updateLightField(worldOf(world), cameraOf(renderer, shot),
                           targetOf(renderer, required(shot).target), optionsOf(renderer, shot),
                           {layer});
    });
}

DusklineStatus dusklineBindLightField(DusklineRenderer* renderer, unsigned program, int firstUnit) {
    return drawing(renderer, [&](Renderer& r) { r.bindLightField(program, firstUnit); });
}

DusklineStatus dusklineLightFieldGlsl(DusklineRenderer* renderer, const char** glsl) {
    return reckoning(
        renderer, [&] { required(glsl) = (renderer->glsl = Renderer::lightFieldGlsl()).c_str(); });
}

DusklineStatus dusklineDrawEffectsOver(DusklineRenderer* renderer, const DusklineWorld* world,
                                       const DusklineShot* shot) {
    return drawing(renderer, [&](Renderer& r) {
        r.drawEffectsOver(worldOf(world), cameraOf(renderer, shot),
                          targetOf(renderer, required(shot).target), optionsOf(renderer, shot));
    });
}

DusklineStatus dusklineDrawVortex(DusklineRenderer* renderer, const DusklineTexture* texture,
                                  const DusklineTwist* twist, const DusklineTarget* target) {
    return drawing(renderer, [&](Renderer& r) {
        r.drawVortex({required(texture).name, texture->topRowFirst, texture->smooth},
                     {required(twist).angle,
                      twist->radius,
                      {twist->centre.x, twist->centre.y},
                      twist->round},
                     targetOf(renderer, required(target)));
    });
}

DusklineStatus dusklineEffectErrors(DusklineRenderer* renderer, const DusklineWorld* world,
                                    DusklineTexts* errors) {
    return drawing(renderer, [&](Renderer& r) {
        required(errors) = renderer->texts.keep(r.effectErrors(worldOf(world)));
    });
}
