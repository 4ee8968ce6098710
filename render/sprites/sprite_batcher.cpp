#include "render/sprites/sprite_batcher.h"

#include "render/scene_texture.h"

namespace duskline {

double texelsPerPixel(const SpriteState& sprite, const View& view) {
    if (sprite.surface.image == nullptr)
        return 1;
    const Vec2 drawn{length(sprite.frame.xAxis), length(sprite.frame.yAxis)};
    const Vec2 ratio = sprite.surface.image->size() / (drawn * view.zoom);
    return std::max(ratio.x, ratio.y);
}

namespace {

constexpr double detailBias = -0.5; // Also in shaders/sprite.frag.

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
SpriteState asSprite(const SpriteBatcher::Background& background, const View& view) {
    const Vec2 size = view.bounds().size();
    SpriteState sprite;
    sprite.filter = Filter::Linear;
    sprite.frame = {view.origin, {size.x, 0}, {0, size.y}};
    sprite.tint = background.color;
    sprite.glow = {0, 0, 0};
    sprite.group = background.group;
    return sprite;
}

} // namespace

SpriteBatcher::SpriteBatcher(const gl::Api& gl)
    : gl_(gl), stream_(gl, int(Vertex().size()), gl::VertexStream::Rate::PerVertex), atlas_(gl),
      largePictures_(gl.maxTextureSize) {}

bool SpriteBatcher::build(std::span<const SpriteState> sprites,
                          const std::optional<Background>& background, const View& view) {
    vertices_.clear();
    batches_.clear();
    atlas_.beginList();
    largePictures_.dropUnused();

    culler_.begin(view);
    shown_.clear();
    std::for_each(sprites.rbegin(), sprites.rend(), [&](const SpriteState& sprite) {
        if (!culler_.shows(sprite.frame.boundsOf(sprite.shown)))
            return;
        shown_.push_back(&sprite);
        if (blendOf(sprite) == gl::Blend::Replace)
            culler_.add(sprite.frame, sprite.shown);
    });
    std::ranges::reverse(shown_);

    if (background) {
        SpriteState sprite = asSprite(*background, view);
        for (const Rect& piece : culler_.uncovered()) {
            sprite.shown = {piece.min / view.pixels(), piece.max / view.pixels()};
            addQuad(sprite, view);
        }
    }
    for (const SpriteState* sprite : shown_)
        addSprite(*sprite, view);
    atlas_.upload();
    stream_.upload(std::span<const Vertex>(vertices_));
    return culler_.uncovered().empty() || (background && background->color.a >= 1);
}

void SpriteBatcher::draw(const Batch& batch) const {
    gl::setBlend(gl_, batch.blend);
    stream_.drawTriangles(batch.firstVertex, batch.vertexCount);
}

void SpriteBatcher::addSprite(const SpriteState& sprite, const View& view) {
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

std::optional<SpriteBatcher::AtlasPlace>
SpriteBatcher::atlasPlaceOf(const SpriteState& sprite, gl::Sampling sampling, const View& view) {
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

bool SpriteBatcher::Batch::canTake(const Batch& next) const {
    const SpriteState& other = next.first;
    if (first.group != other.group || inAtlas != next.inAtlas ||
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
           (first.surface.emissiveMap == nullptr) == (other.surface.emissiveMap == nullptr);
}

void SpriteBatcher::addQuad(const SpriteState& sprite, const View& view) {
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
    const Vec2 red = sprite.frame.xAxis * (sprite.normalScale.x / length(sprite.frame.xAxis));
    const Vec2 green = sprite.frame.yAxis * (sprite.normalScale.y / length(sprite.frame.yAxis));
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

} // namespace duskline
