#include "effects/sprites/sprite_pass.h"

#include "gl/state.h"

namespace duskline {

namespace {

constexpr double detailBias = -0.5; // Also in shaders/sprite.frag.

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

// An image of odd size, centred on a whole position, has its texel borders on pixel centres. This
// many pixels settle all those ties the same way.
constexpr double tieBreak = 1.0 / 128;

/// A quad's corners in pixels, in the order of Rect::corners().
///
/// A GPU may round a vertex to a sixteenth of a pixel, which would undo the tie-break. So an
/// upright quad is given as the whole pixels that it covers.
std::array<Vec2, 4> cornersInPixels(const Affine& toPixels, const Rect& shown, const View& view) {
    const auto isAlongAnAxis = [](Vec2 v) {
        return std::min(std::abs(v.x), std::abs(v.y)) <= 1e-12 * length(v);
    };
    std::array<Vec2, 4> corners = shown.corners();
    for (Vec2& corner : corners)
        corner = toPixels.map(corner);
    if (!isAlongAnAxis(toPixels.xAxis) || !isAlongAnAxis(toPixels.yAxis))
        return corners;
    const auto border = [](double at, int size) {
        return std::clamp(std::ceil(at - 0.5 - tieBreak), 0.0, double(size));
    };
    for (Vec2& corner : corners)
        corner = {border(corner.x, view.width), border(corner.y, view.height)};
    return boundsOf(corners).corners();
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
      effects_(device), atlas_(device.gl), largePictures_(device.gl.maxTextureSize) {}

bool SpritePass::draw(const Job& job) {
    vertices_.clear();
    batches_.clear();
    atlas_.beginList();
    largePictures_.dropUnused();
    cover_.begin(job.view);
    shown_.clear();
    std::for_each(job.sprites.rbegin(), job.sprites.rend(), [&](const SpriteState& sprite) {
        if (!cover_.shows(sprite.frame.boundsOf(sprite.shown)))
            return;
        shown_.push_back(&sprite);
        if (blendOf(sprite) == gl::Blend::Replace)
            cover_.add(sprite.frame, sprite.shown);
    });
    std::ranges::reverse(shown_);
    SpriteState backdrop = asSprite(job.backdrop.value_or(Backdrop{{0, 0, 0, 0}}), job.view);
    if (job.backdrop && (backdrop.tint.a > 0 || job.looks[backdrop.look].night.a > 0)) {
        for (const Rect& piece : cover_.uncovered()) {
            backdrop.shown = {piece.min / job.view.pixels(), piece.max / job.view.pixels()};
            addQuad(backdrop, job.view);
        }
    }
    for (const SpriteState* sprite : shown_)
        addSprite(*sprite, job.view);
    atlas_.upload();
    stream_.upload(std::span<const Vertex>(vertices_));
    for (const Batch& batch : batches_)
        drawBatch(batch, job);
    return cover_.uncovered().empty() || backdrop.tint.a >= 1;
}

void SpritePass::addSprite(const SpriteState& sprite, const View& view) {
    // An effect may read any part of the image, so that takes one that has been shrunk to fit.
    if (!largePictures_.needsCutting(sprite.surface) || sprite.effectCount > 0) {
        addQuad(sprite, view);
        return;
    }
    const Rect inView = sprite.shown.within(sprite.frame.inverse().boundsOf(view.bounds()));
    const int level =
        samplingOf(sprite, view) == gl::Sampling::Mipmapped
            ? int(std::clamp(std::log2(texelsPerPixel(sprite, view)) + detailBias, 0.0, 32.0))
            : 0;
    SpriteState part = sprite;
    part.repeatsX = part.repeatsY = false;
    for (auto row = int(std::floor(inView.min.y)); row < inView.max.y; ++row) {
        for (auto column = int(std::floor(inView.min.x)); column < inView.max.x; ++column) {
            const Vec2 copy{double(column), double(row)};
            for (const auto& [surface, whole, own] :
                 largePictures_.piecesOf(sprite.surface, inView.moved(copy * -1), level)) {
                const Rect shown = own.within(sprite.shown.moved(copy * -1));
                part.surface = surface;
                part.frame = sprite.frame.after(Affine::scaling(whole.size(), whole.min + copy));
                part.shown = {(shown.min - whole.min) / whole.size(),
                              (shown.max - whole.min) / whole.size()};
                addQuad(part, view);
            }
        }
    }
}

std::optional<SpritePass::AtlasPlace>
SpritePass::atlasPlaceOf(const SpriteState& sprite, gl::Sampling sampling, const View& view) {
    if (sprite.effectCount > 0 || sprite.repeatsX || sprite.repeatsY || sprite.prefiltered ||
        !SpriteAtlas::suits(sprite.surface))
        return std::nullopt;
    const Vec2 size = sprite.surface.image->size();
    const double level = sampling != gl::Sampling::Mipmapped
                             ? 0
                             : std::clamp(std::log2(texelsPerPixel(sprite, view)) + detailBias, 0.0,
                                          std::floor(std::log2(std::max(size.x, size.y))));
    const std::optional<Rect> fine = atlas_.placeOf(sprite.surface, int(level));
    const std::optional<Rect> coarse =
        level > int(level) ? atlas_.placeOf(sprite.surface, int(level) + 1) : fine;
    return fine && coarse ? std::optional(AtlasPlace{*fine, *coarse, level - int(level)})
                          : std::nullopt;
}

bool SpritePass::Batch::canTake(const Batch& next) const {
    const SpriteState& other = next.first;
    if (first.look != other.look || inAtlas != next.inAtlas ||
        first.effectCount + other.effectCount > 0)
        return false;
    if (!inAtlas)
        return first.surface == other.surface && sampling == next.sampling && blend == next.blend &&
               first.repeatsX == other.repeatsX && first.repeatsY == other.repeatsY;
    const auto covers = [](gl::Blend how) {
        return how == gl::Blend::Replace || how == gl::Blend::Over;
    };
    return (blend == next.blend || (covers(blend) && covers(next.blend))) &&
           (first.surface.normalMap == nullptr) == (other.surface.normalMap == nullptr) &&
           (first.surface.glowMap == nullptr) == (other.surface.glowMap == nullptr);
}

void SpritePass::addQuad(const SpriteState& sprite, const View& view) {
    const gl::Sampling sampling = samplingOf(sprite, view);
    const std::optional<AtlasPlace> place = atlasPlaceOf(sprite, sampling, view);
    const Batch own{sprite,
                    place && sampling == gl::Sampling::Mipmapped ? gl::Sampling::Linear : sampling,
                    blendOf(sprite), place.has_value(), vertices_.size()};
    if (batches_.empty() || !batches_.back().canTake(own))
        batches_.push_back(own);
    Batch& batch = batches_.back();
    batch.blend = batch.blend == own.blend ? own.blend : gl::Blend::Over;
    batch.isTinted = batch.isTinted || sprite.tint != Color();
    batch.glows = batch.glows || sprite.glows();
    batch.mixesSampling =
        batch.mixesSampling || batch.sampling != own.sampling || (place && place->blend > 0);

    const Affine toPixels{view.toPixels(sprite.frame.origin), sprite.frame.xAxis * view.zoom,
                          sprite.frame.yAxis * view.zoom};
    const std::array<Vec2, 4> corners = cornersInPixels(toPixels, sprite.shown, view);
    const Vec2 nudge = Vec2{1, 1} * (sampling == gl::Sampling::Nearest ? tieBreak : 0);
    const Vec2 red = sprite.frame.xAxis * (sprite.relief.x / length(sprite.frame.xAxis));
    const Vec2 green = sprite.frame.yAxis * (sprite.relief.y / length(sprite.frame.yAxis));
    constexpr std::array<std::size_t, 6> triangles{0, 1, 3, 3, 1, 2};
    for (const std::size_t corner : triangles) {
        const Vec2 pixel = corners[corner];
        const Vec2 uv = toPixels.unmap(pixel + nudge);
        const Vec2 fine = place ? place->fine.min + place->fine.size() * uv : uv;
        const Vec2 coarse = place ? place->coarse.min + place->coarse.size() * uv : uv;
        vertices_.push_back({gl::vec4(pixel.x, pixel.y, fine.x, fine.y), premultiplied(sprite.tint),
                             gl::vec4(red.x, red.y, green.x, green.y), toVec4(sprite.glow),
                             gl::vec4(coarse.x, coarse.y, place ? place->blend : 0,
                                      sampling == gl::Sampling::Nearest)});
    }
    batch.vertexCount += triangles.size();
}

void SpritePass::drawBatch(const Batch& batch, const Job& job) {
    const SpriteState& sprite = batch.first;
    const Lighting& lighting = job.looks[sprite.look];
    const bool hasSun = lighting.sunSlant != Vec2();
    const std::array pictures{sprite.surface.image,
                              lighting.lights != nullptr || hasSun ? sprite.surface.normalMap
                                                                   : nullptr,
                              batch.glows ? sprite.surface.glowMap : nullptr};
    std::array<const gl::Texture*, 3> textures{};
    for (std::size_t i = 0; i < pictures.size(); ++i)
        if (pictures[i] != nullptr)
            textures[i] = batch.inAtlas
                              ? &atlas_.texture(i)
                              : &device_.textures.textureOf(
                                    *pictures[i], batch.sampling == gl::Sampling::Mipmapped);

    effects_.build(job.effects.subspan(sprite.firstEffect, sprite.effectCount), job.hour);
    const std::array<ShaderSwitch, 8> switches{
        {{"BACKDROP", pictures[0] == nullptr},
         {"NORMAL_MAP", pictures[1] != nullptr},
         {"GLOW_MAP", pictures[2] != nullptr},
         {"GLOW", batch.glows},
         {"REPEATS", sprite.effectCount > 0 && (sprite.repeatsX || sprite.repeatsY)},
         {"SUN", hasSun && pictures[1] != nullptr},
         {"PLAIN", batch.blend == gl::Blend::Replace && !batch.isTinted},
         {"MIXED_SAMPLING", batch.mixesSampling}}};
    gl::Program& program =
        device_.use("sprite.vert", "sprite.frag", joined(switches, lighting.switches()),
                    effects_.prologue(), effects_.epilogue());

    const Vec2 scale = Vec2{2, job.topRowFirst ? 2.0 : -2.0} / job.view.pixels();
    program.set("u_toClip", gl::vec4(scale.x, scale.y, -1, job.topRowFirst ? -1 : 1));
    program.set("u_texelsAcross", batch.inAtlas ? double(atlas_.side()) : 1.0);
    constexpr std::array samplers{"u_image", "u_normalMap", "u_glowMap"};
    for (std::size_t i = 0; i < textures.size(); ++i)
        if (textures[i] != nullptr)
            device_.bind(program, samplers[i], int(i), *textures[i],
                         {batch.mixesSampling ? gl::Sampling::Linear : batch.sampling,
                          sprite.repeatsX && sprite.effectCount == 0,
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
