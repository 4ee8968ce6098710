#include "frame/tiles/tile_painter.h"

#include "image/resample.h"
#include <cstring>

namespace duskline {

namespace {

using Rgb = std::array<unsigned, 3>;

unsigned scaled(unsigned level, unsigned share) {
    return (level * share + 127) / 255;
}

/// Lays a premultiplied colour on a pixel.
void layOver(std::uint8_t* pixel, const Rgb& color, unsigned alpha) {
    for (std::size_t c = 0; c < 3; ++c)
        pixel[c] = std::uint8_t(std::min(color[c] + scaled(pixel[c], 255 - alpha), 255U));
    pixel[3] = std::uint8_t(alpha + scaled(pixel[3], 255 - alpha));
}

Rgb colorOf(const std::uint8_t* pixel, unsigned share) {
    return {scaled(pixel[0], share), scaled(pixel[1], share), scaled(pixel[2], share)};
}

} // namespace

/// An image, or the means of its squares, of which the last may be cut short.
struct TilePainter::Plane {
    const Image* image = nullptr;
    Vec2 span; ///< How many of its pixels u and v run across.

    [[nodiscard]] const std::uint8_t* at(Vec2 uv) const {
        return image == nullptr ? nullptr
                                : image->pixel(std::min(int(uv.x * span.x), image->width - 1),
                                               std::min(int(uv.y * span.y), image->height - 1));
    }
};

/// A stamp at one moment.
struct TilePainter::Ink {
    bool isReady = false;
    bool opaque = false;
    Plane art;
    // Not premultiplied, and averaged over a sample's square. `colors` is empty at full size.
    Plane colors;
    Plane normals;
    Plane glow;
    unsigned opacity = 255;
    Affine turn;          ///< What the stamp's flips do to a normal's red and green.
    bool isPlain = false; ///< It lands pixel on pixel, as it is.
};

/// Samples of the grid. A smaller picture is made from four to a pixel.
struct TilePainter::Canvas {
    Vec2 origin;
    double step = 1;
    Image art;
    Image normals;
    Image glow;

    void draw(const Brush& brush, const Ink& ink, Vec2 anchor) {
        // The middle of one of the art's pixels, nudged as a sprite is to settle ties.
        const Vec2 first = origin + Vec2{1, 1} * (std::floor(step / 2) + 0.5 + 1.0 / 128) - anchor;
        const auto indexOf = [&](double distance, int count) {
            return int(std::clamp(std::ceil(distance / step), 0.0, double(count)));
        };
        const int left = indexOf(brush.box.min.x - first.x, art.width);
        const int right = indexOf(brush.box.max.x - first.x, art.width);
        const int bottom = indexOf(brush.box.max.y - first.y, art.height);
        for (int y = indexOf(brush.box.min.y - first.y, art.height); y < bottom && left < right;
             ++y) {
            Vec2 uv = brush.toShares.map(first + Vec2{double(left), double(y)} * step);
            if (ink.isPlain) {
                copyRow(ink.art.at(uv), art.pixel(left, y), right - left, ink.opaque);
                continue;
            }
            for (int x = left; x < right; ++x, uv = uv + brush.toShares.xAxis * step)
                if (uv.x >= 0 && uv.y >= 0 && uv.x < 1 && uv.y < 1)
                    drawSample(ink, uv, x, y);
        }
    }

    static void copyRow(const std::uint8_t* from, std::uint8_t* to, int count, bool opaque) {
        if (opaque) {
            std::memcpy(to, from, std::size_t(count) * 4);
            return;
        }
        for (; count > 0; --count, from += 4, to += 4) {
            if (from[3] == 255)
                std::memcpy(to, from, 4);
            else if (from[3] > 0)
                layOver(to, {from[0], from[1], from[2]}, from[3]);
        }
    }

    // Coverage is never averaged before tiles are joined: two halves of a pixel, one over the
    // other, would hide only three quarters of what is behind them, and show as a seam.
    void drawSample(const Ink& ink, Vec2 uv, int x, int y) {
        const std::uint8_t* texel = ink.art.at(uv);
        const unsigned alpha = scaled(texel[3], ink.opacity);
        if (alpha == 0)
            return;
        layOver(art.pixel(x, y),
                ink.colors.image != nullptr ? colorOf(ink.colors.at(uv), alpha)
                                            : colorOf(texel, ink.opacity),
                alpha);
        if (normals.width > 0)
            layOver(normals.pixel(x, y), colorOf(normalAt(ink, uv).data(), alpha), alpha);
        if (glow.width > 0) {
            const std::uint8_t* emission = ink.glow.at(uv);
            layOver(glow.pixel(x, y),
                    emission ? colorOf(emission, scaled(alpha, emission[3])) : Rgb(), alpha);
        }
    }

    static std::array<std::uint8_t, 3> normalAt(const Ink& ink, Vec2 uv) {
        const std::uint8_t* normal = ink.normals.at(uv);
        if (normal == nullptr || normal[3] == 0)
            return {128, 128, 255};
        const Vec2 slope = ink.turn.turn({normal[0] - 128.0, normal[1] - 128.0});
        return {std::uint8_t(std::clamp(slope.x + 128.5, 0.0, 255.0)),
                std::uint8_t(std::clamp(slope.y + 128.5, 0.0, 255.0)), normal[2]};
    }
};

TilePainter::TilePainter(Shared<TileGrid> grid, Shared<SheetArts> arts)
    : grid_(std::move(grid)), arts_(std::move(arts)) {
    for (const Stamp& stamp : grid_->stamps()) {
        Brush& brush = brushes_.emplace_back();
        const auto entry = arts_->find(stamp.sheet);
        if (entry == arts_->end())
            continue;
        const SheetArt& art = *entry->second;
        const Affine placed = stamp.place.after(Affine::scaling(art.sheet().sizeOf(stamp.tile)));
        if (placed.area() < 1e-9)
            continue;
        const Tile& tile = art.sheet().tile(stamp.tile);
        brush = {&art, placed.boundsOf({{}, {1, 1}}), placed.inverse(), tile.animation.size() > 1};
        if (tile.image < art.images().size()) {
            hasNormalMaps_ = hasNormalMaps_ || art.images()[tile.image].normalMap;
            hasEmissiveMaps_ = hasEmissiveMaps_ || art.images()[tile.image].emissiveMap;
        }
    }
}

TileId TilePainter::shownAt(std::uint32_t stamp, double time) const {
    return brushes_[stamp].art->sheet().shownAt(grid_->stamps()[stamp].tile, time);
}

TilePainter::Survey TilePainter::survey(const Rect& pixels, int level) const {
    const double side = std::ldexp(1, level);
    const Rect area{pixels.min * side, pixels.max * side};
    Survey found;
    std::optional<Rect> covered;
    std::vector<bool> isListed(brushes_.size());
    grid_->forEachNear(area, [&](const PlacedTile& tile) {
        const Brush& brush = brushes_[tile.stamp];
        const Rect box = brush.box.moved(tile.anchor());
        if (brush.art == nullptr || !box.overlaps(area))
            return;
        covered = covered.value_or(box).united(box);
        if (brush.isAnimated && !isListed[tile.stamp]) {
            isListed[tile.stamp] = true;
            found.animated.push_back(tile.stamp);
        }
    });
    if (covered)
        found.pixels =
            pixels.within({{std::floor(covered->min.x / side), std::floor(covered->min.y / side)},
                           {std::ceil(covered->max.x / side), std::ceil(covered->max.y / side)}});
    return found;
}

TilePainter::Plane TilePainter::averaged(const Picture* picture, int level) {
    if (picture == nullptr)
        return {};
    if (level == 0 && picture->opaque)
        return {&picture->pixels, picture->size()};
    const auto [entry, isNew] = averages_.try_emplace({picture, level});
    if (isNew)
        entry->second = shrunkBy(picture->pixels, 1 << level, Alpha::Straight);
    return {&entry->second, picture->size() / std::ldexp(1, level)};
}

TilePainter::Ink TilePainter::inkOf(std::uint32_t index, const Style& style, double time) {
    const Stamp& stamp = grid_->stamps()[index];
    const Brush& brush = brushes_[index];
    const Surface surface =
        brush.art != nullptr ? brush.art->surfaceOf(stamp.tile, time) : Surface();
    const int level = std::max(style.level - 1, 0);
    Ink ink;
    ink.isReady = true;
    if (surface.image == nullptr)
        return ink;
    ink.opaque = surface.image->opaque;
    ink.art = {&surface.image->pixels, surface.image->size()};
    ink.colors = level > 0 ? averaged(surface.image, level) : Plane();
    const bool derives = style.normalsFromArt && surface.normalMap == nullptr;
    ink.normals =
        style.normalScale != 0
            ? averaged(derives ? surface.image->normalsFromArt() : surface.normalMap, level)
            : Plane();
    ink.glow = style.glow ? averaged(surface.emissiveMap, level) : Plane();
    ink.opacity = unsigned(std::lround(style.opacity * stamp.opacity));
    const Affine green = Affine::scaling({1, double(style.normalScale)});
    ink.turn = green
                   .after({{},
                           stamp.place.xAxis / length(stamp.place.xAxis),
                           stamp.place.yAxis / length(stamp.place.yAxis)})
                   .after(green);
    ink.isPlain = level == 0 && ink.opacity == 255 && style.normalScale == 0 && !style.glow &&
                  stamp.place == Affine{{std::round(stamp.place.origin.x),
                                         std::round(stamp.place.origin.y)}} &&
                  ink.art.span == brush.box.size();
    return ink;
}

HeldSurface TilePainter::paint(const Rect& pixels, const Style& style, double time) {
    const int fineness = style.level > 0 ? 2 : 1;
    const double side = std::ldexp(1, style.level);
    const Image blank(int(pixels.size().x) * fineness, int(pixels.size().y) * fineness);
    Canvas canvas{pixels.min * side, side / fineness, blank,
                  style.normalScale != 0 ? blank : Image(), style.glow ? blank : Image()};
    std::vector<Ink> inks(brushes_.size());
    grid_->forEachNear({pixels.min * side, pixels.max * side}, [&](const PlacedTile& tile) {
        Ink& ink = inks[tile.stamp];
        if (!ink.isReady)
            ink = inkOf(tile.stamp, style, time);
        if (ink.art.image != nullptr)
            canvas.draw(brushes_[tile.stamp], ink, tile.anchor());
    });
    const auto finished = [&](Image& image) {
        return image.width == 0 ? nullptr
                                : Picture::fromPremultiplied(
                                      fineness > 1 ? shrunkBy(image, fineness, Alpha::Premultiplied)
                                                   : std::move(image),
                                      "tiles");
    };
    return {finished(canvas.art), finished(canvas.normals), finished(canvas.glow)};
}

} // namespace duskline
