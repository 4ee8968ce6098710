#include "effects/sprites/sprite_pass.h"

#include "gl/state.h"

namespace duskline {

namespace {

/// The most image pixels that one screen pixel spans.
double texelsPerPixel(const SpriteState& sprite, const View& view) {
    if (sprite.surface.image == nullptr)
        return 1;
    const Vec2 drawn{length(sprite.frame.xAxis), length(sprite.frame.yAxis)};
    const Vec2 ratio = sprite.surface.image->size() / (drawn * view.zoom);
    return std::max(ratio.x, ratio.y);
}

// Chosen here, not by the GPU, whose choice flickers between pixels at a scale of exactly 1.
gl::Sampling samplingOf(const SpriteState& sprite, const View& view) {
    const bool staysSharp = sprite.filter == Filter::Point && view.zoom > 0.999;
    if (texelsPerPixel(sprite, view) > 1.001 && !sprite.prefiltered && !staysSharp)
        return gl::Sampling::Mipmapped;
    return sprite.filter == Filter::Linear ? gl::Sampling::Linear : gl::Sampling::Nearest;
}

gl::Blend blendOf(const SpriteState& sprite) {
    if (sprite.blend == BlendMode::Add)
        return gl::Blend::Add;
    if (sprite.blend == BlendMode::Screen)
        return gl::Blend::Screen;
    const bool isSolid = (sprite.surface.image == nullptr || sprite.surface.image->opaque) &&
                         sprite.tint.a >= 1 && sprite.effectCount == 0;
    return isSolid ? gl::Blend::Replace : gl::Blend::Over;
}

bool hidesAllBehindIt(const SpriteState& sprite, const View& view) {
    if (blendOf(sprite) != gl::Blend::Replace)
        return false;
    // The outermost pixel centres, with room for the GPU's rounding.
    return std::ranges::all_of(view.bounds().grown(-0.25 / view.zoom).corners(), [&](Vec2 corner) {
        return sprite.shown.contains(sprite.frame.unmap(corner));
    });
}

/// A sprite with no image, over the whole view.
SpriteState asSprite(const SpritePass::Backdrop& backdrop, const View& view) {
    const Vec2 size = view.bounds().size();
    SpriteState sprite;
    sprite.filter = Filter::Linear;
    sprite.frame = {view.origin, {size.x, 0}, {0, size.y}};
    sprite.tint = backdrop.color;
    sprite.glow = {0, 0, 0};
    sprite.look = backdrop.look;
    return sprite;
}

} // namespace

SpritePass::SpritePass(Device& device)
    : device_(device), stream_(device.gl, int(Vertex().size()), gl::VertexStream::Rate::PerVertex),
      effects_(device) {}

void SpritePass::draw(const Job& job) {
    vertices_.clear();
    batches_.clear();
    const SpriteState backdrop = asSprite(job.backdrop.value_or(Backdrop()), job.view);
    const auto cover = std::find_if(job.sprites.rbegin(), job.sprites.rend(),
                                    [&](const auto& s) { return hidesAllBehindIt(s, job.view); });
    if (cover != job.sprites.rend())
        addSprite(*cover, job.view);
    else if (job.backdrop && (backdrop.tint.a > 0 || job.looks[backdrop.look].night.a > 0))
        addSprite(backdrop, job.view);
    for (auto sprite = cover.base(); sprite != job.sprites.end(); ++sprite)
        addSprite(*sprite, job.view);

    stream_.upload(std::span<const Vertex>(vertices_));
    for (const Batch& batch : batches_)
        drawBatch(batch, job);
}

void SpritePass::addSprite(const SpriteState& sprite, const View& view) {
    const gl::Blend blend = blendOf(sprite);
    const gl::Sampling sampling = samplingOf(sprite, view);
    const auto joins = [&](const Batch& last) {
        return last.first->surface == sprite.surface && last.first->look == sprite.look &&
               last.sampling == sampling && last.blend == blend &&
               last.first->repeatsX == sprite.repeatsX && last.first->repeatsY == sprite.repeatsY &&
               last.first->effectCount + sprite.effectCount == 0;
    };
    if (batches_.empty() || !joins(batches_.back()))
        batches_.push_back({&sprite, sampling, blend, false, vertices_.size()});

    // An image of odd size, centred on a whole position, has its texel borders on pixel centres.
    // The nudge settles all those ties the same way.
    const Vec2 nudge = Vec2{1, 1} * (sampling == gl::Sampling::Nearest ? 1.0 / 128 : 0);
    const Vec2 red = sprite.frame.xAxis * (sprite.relief.x / length(sprite.frame.xAxis));
    const Vec2 green = sprite.frame.yAxis * (sprite.relief.y / length(sprite.frame.yAxis));
    constexpr std::array<Vec2, 6> corners{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};
    for (const Vec2 corner : corners) {
        const Vec2 uv = sprite.shown.min * (Vec2{1, 1} - corner) + sprite.shown.max * corner;
        const Vec2 pixel = view.toPixels(sprite.frame.map(uv)) - nudge;
        vertices_.push_back({gl::vec4(pixel.x, pixel.y, uv.x, uv.y), premultiplied(sprite.tint),
                             gl::vec4(red.x, red.y, green.x, green.y), toVec4(sprite.glow)});
    }
    batches_.back().vertexCount += corners.size();
    batches_.back().glows = batches_.back().glows || sprite.glows();
}

void SpritePass::drawBatch(const Batch& batch, const Job& job) {
    const SpriteState& sprite = *batch.first;
    const Lighting& lighting = job.looks[sprite.look];
    const bool lit = lighting.changesArt();
    const bool hasSun = lighting.sunSlant != Vec2();
    const std::array pictures{sprite.surface.image,
                              lighting.lights != nullptr || hasSun ? sprite.surface.normalMap
                                                                   : nullptr,
                              batch.glows ? sprite.surface.glowMap : nullptr};
    std::array<const gl::Texture*, 3> textures{};
    for (std::size_t i = 0; i < pictures.size(); ++i)
        if (pictures[i] != nullptr)
            textures[i] = &device_.textures.textureOf(*pictures[i],
                                                      batch.sampling == gl::Sampling::Mipmapped);

    effects_.build(job.effects.subspan(sprite.firstEffect, sprite.effectCount), job.hour);
    const std::array<ShaderSwitch, 14> switches{
        {{"BACKDROP", pictures[0] == nullptr},
         {"NORMAL_MAP", pictures[1] != nullptr},
         {"GLOW_MAP", pictures[2] != nullptr},
         {"GLOW", batch.glows},
         {"REPEATS", sprite.effectCount > 0 && (sprite.repeatsX || sprite.repeatsY)},
         {"LIT", lit},
         {"SUN", hasSun && pictures[1] != nullptr},
         {"LIGHT_MAP", lighting.lights != nullptr},
         {"DARK_MAP", lighting.darks != nullptr},
         {"ZONE_MAP", lighting.zones != nullptr},
         {"SUN_MAP", lighting.sunShadows != nullptr},
         {"GRADE", lighting.grade != Grade()},
         {"PIXEL_ART", lighting.pixelArt},
         {"BANDS", lit && lighting.bands > 0}}};
    gl::Program& program = device_.use("sprite.vert", "sprite.frag", switches, effects_.prologue(),
                                       effects_.epilogue());

    const Vec2 scale = Vec2{2, job.topRowFirst ? 2.0 : -2.0} / job.view.pixels();
    program.set("u_toClip", gl::vec4(scale.x, scale.y, -1, job.topRowFirst ? -1 : 1));
    constexpr std::array samplers{"u_image", "u_normalMap", "u_glowMap"};
    for (std::size_t i = 0; i < textures.size(); ++i)
        if (textures[i] != nullptr)
            device_.bind(program, samplers[i], int(i), *textures[i],
                         {batch.sampling, sprite.repeatsX && sprite.effectCount == 0,
                          sprite.repeatsY && sprite.effectCount == 0});
    if (!effects_.data().empty()) {
        constexpr double timeLoop = 3600; // A float cannot tell frames apart for much longer.
        const Vec2 size = sprite.surface.image->size();
        program.set("u_effectData", effects_.data());
        program.set("u_effectInputs", gl::vec4(size.x, size.y, wrap(job.time, timeLoop), job.hour));
        program.set("u_detailLevel", std::max(std::log2(texelsPerPixel(sprite, job.view)), 0.0));
    }
    lighting.apply(device_, program, job.view);
    gl::setBlend(device_.gl, batch.blend);
    stream_.drawTriangles(batch.firstVertex, batch.vertexCount);
}

} // namespace duskline
