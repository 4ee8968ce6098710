#include "effects/sprites/sprite_pass.h"

#include "effects/sky/cloud_map.h"
#include "render/gl/target_format.h"

namespace duskline {

void SpritePass::draw(PassContext& context) {
    const auto* range = context.itemAs<SpriteRange>();
    if (range == nullptr)
        return;
    const Frame& frame = context.frame;
    std::optional<SpriteBatcher::Background> background;
    if (range->hasBackground &&
        (frame.background.a > 0 || context.lightingOf(frame.backgroundGroup).night.a > 0))
        background = {frame.background, frame.backgroundGroup};
    const bool isOpaque =
        draw(std::span(frame.sprites).subspan(range->first, range->count), background, context);
    context.resources.isSceneColorOpaque |= isOpaque && range->hasBackground;
}

bool SpritePass::draw(std::span<const SpriteState> sprites,
                      const std::optional<SpriteBatcher::Background>& background,
                      const PassContext& context) {
    const bool isOpaque = device_.sprites.build(sprites, background, context.frame.paddedView,
                                                context.resources.litCells);
    for (const SpriteBatcher::Batch& batch : device_.sprites.batches())
        drawBatch(batch, context);
    return isOpaque;
}

void SpritePass::drawBatch(const SpriteBatcher::Batch& batch, const PassContext& context) {
    const View& view = context.frame.paddedView;
    const double hour = context.request.hour;
    const SpriteAtlas& atlas = device_.sprites.atlas();
    const SpriteState& sprite = batch.first;
    Lighting lighting = context.lightingOf(sprite.group);
    if (batch.isDark)
        lighting.lights = nullptr;
    lighting.drawsSkybox = sprite.surface.image == nullptr && context.frame.skybox.isDrawn;
    const bool hasSun = lighting.sunSlant != Vec2();
    const std::array pictures{sprite.surface.image,
                              lighting.lights != nullptr || hasSun ? sprite.surface.normalMap
                                                                   : nullptr,
                              batch.glows ? sprite.surface.emissiveMap : nullptr};
    std::array<const gl::Texture*, 3> textures{};
    for (std::size_t i = 0; i < pictures.size(); ++i)
        if (pictures[i] != nullptr)
            textures[i] = batch.inAtlas
                              ? &atlas.texture(i)
                              : &device_.textures.textureOf(
                                    *pictures[i], batch.sampling == gl::Sampling::Mipmapped);
    if (lighting.drawsSkybox && context.frame.skybox.clouds > 0) {
        clouds_ = clouds_ ? clouds_ : Picture::fromPremultiplied(cloudMap(), "clouds");
        textures[0] = &device_.textures.textureOf(*clouds_, false);
    }

    effects_.build(std::span(context.frame.effects).subspan(sprite.firstEffect, sprite.effectCount),
                   hour);
    const SceneTexture* relief = sprite.depth ? context.resources.relief.map : nullptr;
    const std::array<VariantFlag, 11> variant{
        {{"BEHIND_THINGS", relief != nullptr},
         {"BACKGROUND", pictures[0] == nullptr},
         {"SURFACES", context.request.output == Output::Surfaces},
         {"NORMAL_MAP", pictures[1] != nullptr},
         {"EMISSIVE_MAP", pictures[2] != nullptr},
         {"GLOW", batch.glows, true},
         {"REPEATS", sprite.effectCount > 0 && (sprite.repeatsX || sprite.repeatsY)},
         {"KEEPS_OUTLINE", sprite.effectCount > 0 && sprite.keepsOutline},
         {"SUN", hasSun && pictures[1] != nullptr},
         {"PLAIN", batch.blend == gl::Blend::Replace && !batch.isTinted},
         {"MIXED_SAMPLING", batch.mixesSampling}}};
    gl::Program& program =
        device_.use("sprite.vert", "sprite.frag", joined(variant, lighting.variant()),
                    effects_.prologue(), effects_.epilogue());

    const bool topRowFirst = context.resources.sceneColor != nullptr;
    const Vec2 scale = Vec2{2, topRowFirst ? 2.0 : -2.0} / view.pixels();
    program.set("u_toClip", gl::vec4(scale.x, scale.y, -1, topRowFirst ? -1 : 1));
    program.set("u_texelsAcross", batch.inAtlas ? double(atlas.side()) : 1.0);
    constexpr std::array samplers{"u_image", "u_normalMap", "u_emissiveMap"};
    for (std::size_t i = 0; i < textures.size(); ++i)
        if (pictures[i] != nullptr)
            device_.bind(program, samplers[i], int(i), *textures[i],
                         {batch.mixesSampling ? gl::Sampling::Linear : batch.sampling,
                          sprite.repeatsX && sprite.effectCount == 0,
                          sprite.repeatsY && sprite.effectCount == 0});
    if (lighting.drawsSkybox && textures[0] != nullptr)
        device_.bind(program, "u_cloudMap", 0, *textures[0], {gl::Sampling::Linear, true});
    if (!effects_.data().empty()) {
        constexpr double timeLoop = 3600; // A float cannot tell frames apart for much longer.
        const Vec2 size = sprite.surface.image->size();
        program.set("u_effectData", effects_.data());
        program.set("u_effectInputs",
                    gl::vec4(size.x, size.y, wrap(context.request.time, timeLoop), hour));
        program.set("u_detailLevel", std::max(std::log2(texelsPerPixel(sprite, view)), 0.0));
    }
    if (relief != nullptr) { // A character has no emissive map.
        const Vec2 corner = relief->view.toPixels(view.origin);
        device_.bind(program, "u_relief", 2, relief->target.texture());
        program.set("u_toRelief",
                    gl::vec4(relief->view.zoom / view.zoom, corner.x, corner.y, view.zoom));
    }
    lighting.apply(device_, program, view);
    device_.sprites.draw(batch, batch.blend == gl::Blend::Add && gl::drawsToFloats(device_.gl));
}

} // namespace duskline
