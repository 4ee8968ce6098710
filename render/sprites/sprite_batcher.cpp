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

/// Whether each of its pixels is one of the view's, so that there is nothing to filter.
bool liesOnPixels(const SpriteState& sprite, const View& view) {
    if (sprite.surface.image == nullptr || sprite.effectCount > 0)
        return false;
    const Vec2 size = sprite.surface.image->size();
    const auto isAsLarge = [&](const Picture* map) {
        return map == nullptr || map->size() == size;
    };
    const auto spans = [&](Vec2 axis, Vec2 pixels) {
        return length(Vec2{std::abs(axis.x), std::abs(axis.y)} * view.zoom - pixels) < 1e-6;
    };
    return isWhole(view.toPixels(sprite.frame.origin)) && spans(sprite.frame.xAxis, {size.x, 0}) &&
           spans(sprite.frame.yAxis, {0, size.y}) && isAsLarge(sprite.surface.normalMap) &&
           isAsLarge(sprite.surface.emissiveMap);
}

// Chosen here, not by the GPU, whose choice flickers between pixels at a scale of exactly 1.
gl::Sampling samplingOf(const SpriteState& sprite, const View& view) {
    const bool staysSharp = sprite.filter == Filter::Point && view.zoom > 0.999;
    if (texelsPerPixel(sprite, view) > 1.001 && !sprite.prefiltered && !staysSharp)
        return gl::Sampling::Mipmapped;
    return sprite.filter == Filter::Linear && !liesOnPixels(sprite, view) ? gl::Sampling::Linear
                                                                          : gl::Sampling::Nearest;
}

gl::Blend blendOf(const SpriteState& sprite) {
    if (sprite.blend == BlendMode::Add)
        return gl::Blend::Add;
    if (sprite.blend == BlendMode::Screen)
        return gl::Blend::Screen;
    const bool isSolid = (sprite.surface.image == nullptr || sprite.surface.image->opaque) &&
                         sprite.tint.a >= 1 && sprite.effectCount == 0 && !sprite.depth;
    return isSolid ? gl::Blend::Replace : gl::Blend::Over;
}

/// From its (u, v).
Affine toPixelsOf(const SpriteState& sprite, const View& view) {
    return {view.toPixels(sprite.frame.origin), sprite.frame.xAxis * view.zoom,
            sprite.frame.yAxis * view.zoom};
}

bool isUpright(const Affine& toPixels) {
    const auto isAlongAnAxis = [](Vec2 v) {
        return std::min(std::abs(v.x), std::abs(v.y)) <=
               1e-12 * std::max(std::abs(v.x), std::abs(v.y));
    };
    return isAlongAnAxis(toPixels.xAxis) && isAlongAnAxis(toPixels.yAxis);
}

/// A GPU may round a vertex to a sixteenth of a pixel, which would undo the tie-break. So an
/// upright quad is given as the whole pixels that it covers.
Rect wholePixelsOf(const Affine& toPixels, const Rect& shown, const View& view) {
    const auto inView = [&](Vec2 at) {
        return Vec2{std::clamp(at.x, 0.0, double(view.width)),
                    std::clamp(at.y, 0.0, double(view.height))};
    };
    const Rect box = coveredPixels(toPixels.boundsOf(shown));
    return {inView(box.min), inView(box.max)};
}

bool suitsAtlas(const SpriteState& sprite) {
    return sprite.effectCount == 0 && !sprite.repeatsX && !sprite.repeatsY && !sprite.prefiltered &&
           SpriteAtlas::suits(sprite.surface);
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
                          const std::optional<Background>& background, const View& view,
                          std::span<const CellMask> litCells) {
    vertices_.clear();
    batches_.clear();
    atlas_.beginList();
    largePictures_.dropUnused();

    culler_.begin(view);
    shown_.clear();
    parts_.clear();
    std::for_each(sprites.rbegin(), sprites.rend(),
                  [&](const SpriteState& sprite) { cull(sprite, view, litCells[sprite.group]); });
    const SpriteState behind = asSprite(background.value_or(Background()), view);
    if (background)
        cull(behind, view, litCells[behind.group]);
    std::ranges::reverse(shown_);

    for (const auto& [sprite, first, count, isDark] : shown_)
        addSprite(*sprite, std::span(parts_).subspan(first, count), isDark, view);
    atlas_.upload();
    stream_.upload(std::span<const Vertex>(vertices_));
    return !culler_.shows({{}, view.pixels()}) || (background && background->color.a >= 1);
}

void SpriteBatcher::cull(const SpriteState& sprite, const View& view, const CellMask& litCells) {
    const Affine toPixels = toPixelsOf(sprite, view);
    if (!isUpright(toPixels) || toPixels.area() == 0) {
        if (culler_.shows(toPixels.boundsOf(sprite.shown)))
            shown_.push_back({&sprite});
        return;
    }
    const Picture* image = sprite.surface.image;
    OcclusionCuller::Quad quad{wholePixelsOf(toPixels, sprite.shown, view)};
    if (image != nullptr && sprite.effectCount == 0 && !sprite.repeatsX && !sprite.repeatsY &&
        !largePictures_.needsCutting(sprite.surface)) {
        const gl::Sampling sampling = samplingOf(sprite, view);
        quad.picture = image;
        quad.toPicture = Affine::scaling(image->size(), {}).after(toPixels.inverse());
        quad.filterReach = sampling == gl::Sampling::Mipmapped ? 4 * texelsPerPixel(sprite, view)
                           : sampling == gl::Sampling::Linear
                               ? 0.6
                               : 2 * tieBreak * std::max(texelsPerPixel(sprite, view), 1.0);
        quad.hides = sprite.blend == BlendMode::Normal && sprite.tint.a >= 1 && !sprite.depth;
    }
    quad.hides = quad.hides || blendOf(sprite) == gl::Blend::Replace;
    // Setting the dark parts apart costs a draw call, and would break a run of small sprites.
    constexpr double worthSplitting = 96 * 96;
    if (quad.pixels.area() >= worthSplitting && !suitsAtlas(sprite))
        quad.litCells = &litCells;
    const auto [parts, litCount] = culler_.add(quad);
    if (litCount > 0)
        shown_.push_back({&sprite, parts_.size(), litCount});
    if (litCount < parts.size())
        shown_.push_back({&sprite, parts_.size() + litCount, parts.size() - litCount, true});
    parts_.insert(parts_.end(), parts.begin(), parts.end());
}

void SpriteBatcher::draw(const Batch& batch, bool intoFloats) const {
    gl::setBlend(gl_, intoFloats && batch.blend == gl::Blend::Add ? gl::Blend::AddColorJoinAlpha
                                                                  : batch.blend);
    stream_.drawTriangles(batch.firstVertex, batch.vertexCount);
}

void SpriteBatcher::addSprite(const SpriteState& sprite, std::span<const Rect> parts, bool isDark,
                              const View& view) {
    // An effect may read any part of the image, so that takes one that has been shrunk to fit.
    if (!largePictures_.needsCutting(sprite.surface) || sprite.effectCount > 0) {
        addQuad(sprite, parts, isDark, view);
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
                addQuad(part, parts, isDark, view);
            }
        }
    }
}

std::optional<SpriteBatcher::AtlasPlace>
SpriteBatcher::atlasPlaceOf(const SpriteState& sprite, gl::Sampling sampling, const View& view) {
    if (!suitsAtlas(sprite))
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
    if (first.group != other.group || inAtlas != next.inAtlas || isDark != next.isDark ||
        bool(first.depth) != bool(other.depth) || first.effectCount + other.effectCount > 0)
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

void SpriteBatcher::addQuad(const SpriteState& sprite, std::span<const Rect> parts, bool isDark,
                            const View& view) {
    const gl::Sampling sampling = samplingOf(sprite, view);
    const std::optional<AtlasPlace> place = atlasPlaceOf(sprite, sampling, view);
    const Batch own{sprite,
                    place && sampling == gl::Sampling::Mipmapped ? gl::Sampling::Linear : sampling,
                    blendOf(sprite),
                    place.has_value(),
                    isDark,
                    vertices_.size()};
    if (batches_.empty() || !batches_.back().canTake(own))
        batches_.push_back(own);
    Batch& batch = batches_.back();
    batch.blend = batch.blend == own.blend ? own.blend : gl::Blend::Over;
    batch.isTinted = batch.isTinted || sprite.tint != Color();
    batch.glows = batch.glows || sprite.glows();
    batch.mixesSampling =
        batch.mixesSampling || batch.sampling != own.sampling || (place && place->blend > 0);

    const Affine toPixels = toPixelsOf(sprite, view);
    const Vec2 nudge = Vec2{1, 1} * (sampling == gl::Sampling::Nearest ? tieBreak : 0);
    const Vec2 red = sprite.frame.xAxis * (sprite.normalScale.x / length(sprite.frame.xAxis));
    const Vec2 green = sprite.frame.yAxis * (sprite.normalScale.y / length(sprite.frame.yAxis));
    const double depth = view.toPixels({0, sprite.depth.value_or(0)}).y;
    const auto vertexAt = [&](Vec2 pixel) -> Vertex {
        const Vec2 uv = toPixels.unmap(pixel + nudge);
        const Vec2 fine = place ? place->fine.min + place->fine.size() * uv : uv;
        const Vec2 coarse = place ? place->coarse.min + place->coarse.size() * uv : uv;
        return {gl::vec4(pixel.x, pixel.y, fine.x, fine.y), premultiplied(sprite.tint),
                gl::vec4(red.x, red.y, green.x, green.y),
                gl::vec4(sprite.glow.r, sprite.glow.g, sprite.glow.b, depth),
                gl::vec4(coarse.x, coarse.y, place ? place->blend : 0,
                         sampling == gl::Sampling::Nearest)};
    };
    const auto addCorners = [&](const std::array<Vec2, 4>& corners) {
        const Vertex second = vertexAt(corners[1]);
        const Vertex fourth = vertexAt(corners[3]);
        vertices_.insert(vertices_.end(), {vertexAt(corners[0]), second, fourth, fourth, second,
                                           vertexAt(corners[2])});
    };
    if (!isUpright(toPixels)) {
        std::array<Vec2, 4> corners = sprite.shown.corners();
        for (Vec2& corner : corners)
            corner = toPixels.map(corner);
        addCorners(corners);
    } else {
        const Rect whole = wholePixelsOf(toPixels, sprite.shown, view);
        for (const Rect& part : parts.empty() ? std::span(&whole, 1) : parts)
            if (!part.within(whole).isEmpty())
                addCorners(part.within(whole).corners());
    }
    batch.vertexCount = vertices_.size() - batch.firstVertex;
}

} // namespace duskline
