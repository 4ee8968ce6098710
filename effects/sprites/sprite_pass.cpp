#include "effects/sprites/sprite_pass.h"

#include "gl/state.h"
#include "scene/sprite_frame.h"

namespace duskline {

namespace {

gl::Vec4 premultiplied(Color color) {
    return {color.r * color.a, color.g * color.a, color.b * color.a, color.a};
}

/// The most image pixels that one screen pixel spans.
double texelsPerPixel(const SpriteState& sprite, const View& view) {
    const Vec2 drawn{length(sprite.frame.xAxis), length(sprite.frame.yAxis)};
    const Vec2 ratio = sprite.picture->size() / (drawn * view.zoom);
    return std::max(ratio.x, ratio.y);
}

// Chosen here, not by the GPU, whose choice flickers between pixels at a scale of exactly 1.
gl::Sampling samplingOf(const SpriteState& sprite, const View& view) {
    if (texelsPerPixel(sprite, view) > 1.001)
        return gl::Sampling::Mipmapped;
    return sprite.sprite->filter == Filter::Nearest ? gl::Sampling::Nearest : gl::Sampling::Linear;
}

bool hidesAllBehindIt(const SpriteState& sprite, const View& view) {
    if (!sprite.picture->opaque || sprite.tint.a < 1 || !sprite.sprite->effects.empty())
        return false;
    const Rect image{{0, 0}, {1, 1}};
    // The outermost pixel centres, with room for the GPU's rounding.
    const Rect inner = view.bounds().grown(-0.25 / view.zoom);
    const std::array corners{inner.min, Vec2{inner.max.x, inner.min.y}, inner.max,
                             Vec2{inner.min.x, inner.max.y}};
    return std::all_of(corners.begin(), corners.end(),
                       [&](Vec2 corner) { return image.contains(sprite.frame.unmap(corner)); });
}

} // namespace

SpritePass::SpritePass(Device& device)
    : device_(device), textures_(device.gl),
      stream_(device.gl, 2, gl::VertexStream::Rate::PerVertex) {}

void SpritePass::draw(const Job& job) {
    textures_.dropUnused();
    vertices_.clear();
    batches_.clear();

    const auto cover = std::find_if(job.sprites.rbegin(), job.sprites.rend(),
                                    [&](const auto& s) { return hidesAllBehindIt(s, job.view); });
    if (cover != job.sprites.rend()) {
        addSprite(*cover, job.view, false);
    } else if (job.background.a > 0 || job.lighting.night.a > 0) {
        batches_.push_back({.blends = job.background.a < 1});
        addQuad({{}, {job.view.pixels().x, 0}, {0, job.view.pixels().y}}, job.background);
    }
    for (auto sprite = cover.base(); sprite != job.sprites.end(); ++sprite)
        addSprite(*sprite, job.view, true);

    stream_.upload(std::span<const Vertex>(vertices_));
    for (const Batch& batch : batches_)
        drawBatch(batch, job);
}

void SpritePass::addSprite(const SpriteState& sprite, const View& view, bool blends) {
    const gl::Sampling sampling = samplingOf(sprite, view);
    const Batch* last = batches_.empty() ? nullptr : &batches_.back();
    const bool joins = last != nullptr && last->first != nullptr &&
                       last->first->picture == sprite.picture && last->sampling == sampling &&
                       last->blends == blends && last->first->sprite->effects.empty() &&
                       sprite.sprite->effects.empty();
    if (!joins)
        batches_.push_back({&sprite, sampling, blends, vertices_.size()});

    // An image of odd size, centred on a whole position, has its texel borders on pixel centres.
    // The nudge settles all those ties the same way.
    const double nudge = sampling == gl::Sampling::Nearest ? 1.0 / 128 : 0;
    addQuad({view.toPixels(sprite.frame.origin) - Vec2{nudge, nudge},
             sprite.frame.xAxis * view.zoom, sprite.frame.yAxis * view.zoom},
            sprite.tint);
}

void SpritePass::addQuad(const Affine& toPixels, Color tint) {
    constexpr std::array<Vec2, 6> corners{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};
    for (const Vec2 uv : corners) {
        const Vec2 pixel = toPixels.map(uv);
        vertices_.push_back({gl::vec4(pixel.x, pixel.y, uv.x, uv.y), premultiplied(tint)});
    }
    batches_.back().vertexCount += corners.size();
}

void SpritePass::drawBatch(const Batch& batch, const Job& job) {
    const SpriteState* sprite = batch.first;
    const Lighting& lighting = job.lighting;
    if (sprite != nullptr)
        effects_.build(sprite->sprite->effects, sprite->frame, job.hour, job.time);
    else
        effects_.build({}, {}, job.hour, job.time);

    gl::Program& program = device_.use("sprite.vert", "sprite.frag",
                                       {{"BACKDROP", sprite == nullptr},
                                        {"LIT", lighting.changesArt()},
                                        {"LIGHT_MAP", lighting.lightMap != nullptr}},
                                       effects_.prologue(), effects_.epilogue());
    program.set("u_viewSize", job.view.pixels());
    program.set("u_ambient",
                gl::vec4(lighting.ambient.r, lighting.ambient.g, lighting.ambient.b, 1));
    program.set("u_night", premultiplied(lighting.night));
    if (sprite != nullptr) {
        textures_.textureOf(*sprite->picture, batch.sampling == gl::Sampling::Mipmapped)
            .bind(0, device_.sampler(batch.sampling));
        program.set("u_image", 0);
        program.set("u_detailLevel", std::max(std::log2(texelsPerPixel(*sprite, job.view)), 0.0));
        program.set("u_effectData", effects_.data());
    }
    if (lighting.lightMap != nullptr) {
        const View& map = lighting.map;
        const Vec2 scale = Vec2{1, 1} * (map.zoom / job.view.zoom) / map.pixels();
        const Vec2 offset = map.toPixels(job.view.origin) / map.pixels();
        const bool texelsArePixels = map.zoom == job.view.zoom;
        lighting.lightMap->bind(
            1, device_.sampler(texelsArePixels ? gl::Sampling::Nearest : gl::Sampling::Linear));
        program.set("u_lightMap", 1);
        program.set("u_pixelsToMap", gl::vec4(scale.x, scale.y, offset.x, offset.y));
    }
    gl::setBlend(device_.gl, batch.blends ? gl::Blend::Over : gl::Blend::Replace);
    stream_.drawTriangles(batch.firstVertex, batch.vertexCount);
}

} // namespace duskline
