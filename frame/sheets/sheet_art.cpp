#include "frame/sheets/sheet_art.h"

#include "base/limits.h"

#include <cstring>

namespace duskline {

namespace {

using Pixel = std::array<std::uint8_t, 4>;

Pixel toPixel(Color color) {
    const auto level = [](float share) { return std::uint8_t(std::lround(share * 255)); };
    return {level(color.r), level(color.g), level(color.b), level(color.a)};
}

/// By scanlines, with the even-odd rule. A pixel whose centre is on the outline stays.
void clearOutside(Image& image, const Rings& outline) {
    constexpr double tie = 1e-6;
    std::vector<double> crossings;
    for (int y = 0; y < image.height; ++y) {
        const double row = y + 0.5;
        crossings = {-1, image.width + 1.0};
        for (const Ring& ring : outline)
            forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
                if ((from.y < row) != (to.y < row))
                    crossings.push_back(
                        std::clamp(std::lerp(from.x, to.x, (row - from.y) / (to.y - from.y)), 0.0,
                                   double(image.width)));
            });
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
            for (int x = std::max(int(std::floor(crossings[i] + 0.5 + tie)), 0);
                 x < image.width && x + 0.5 + tie < crossings[i + 1]; ++x)
                std::memset(image.pixel(x, y), 0, 4);
    }
}

/// `scale` is the size of `source` over that of the sheet's image, as a map may be smaller.
Image copyOfTile(const Image& source, Vec2 scale, const Sheet& sheet, TileId id) {
    const Tile& tile = sheet.tile(id);
    const Rect area = sheet.areaOf(id);
    const Vec2 stored = area.size();
    const Vec2 size = sheet.pixelsOf(id);
    const Rect part = Rect{{}, tile.rotated ? Vec2{stored.y, stored.x} : stored}
                          .moved(tile.offset)
                          .within({{}, size});
    const Affine toImage =
        (tile.rotated ? Affine{{area.max.x, area.min.y}, {0, 1}, {-1, 0}} : Affine{area.min})
            .after({tile.offset * -1});
    const Affine toSource = Affine::scaling(scale).after(toImage);
    Image copy(int(size.x), int(size.y));
    for (int y = int(part.min.y); y < int(part.max.y); ++y) {
        for (int x = int(part.min.x); x < int(part.max.x); ++x) {
            const Vec2 from = toSource.map({x + 0.5, y + 0.5});
            if (from.x >= 0 && from.y >= 0 && from.x < source.width && from.y < source.height)
                std::memcpy(copy.pixel(x, y), source.pixel(int(from.x), int(from.y)), 4);
        }
    }
    if (!tile.mask.empty())
        clearOutside(copy, transformed(tile.mask, toImage.inverse()));
    return copy;
}

void clearColor(Image& image, Color key) {
    const Pixel keyed = toPixel({key.r, key.g, key.b});
    for (std::size_t i = 0; i < image.rgba.size(); i += 4)
        if (std::memcmp(&image.rgba[i], keyed.data(), 4) == 0)
            std::memset(&image.rgba[i], 0, 4);
}

} // namespace

SheetArt::SheetArt(Shared<Sheet> sheet, std::vector<HeldSurface> images)
    : sheet_(std::move(sheet)), images_(std::move(images)) {
    double pixels = sheet_->tileSize.x * sheet_->tileSize.y * sheet_->count;
    for (const auto& [id, tile] : sheet_->described())
        if (id >= sheet_->count && tile.animation.empty())
            pixels += sheet_->pixelsOf(id).x * sheet_->pixelsOf(id).y;
    // A mistyped tile size would cost a gigabyte of nothing.
    const auto isOutsize = [&](TileId id) {
        constexpr double modest = 0x1p20;
        const Tile& tile = sheet_->tile(id);
        if (tile.color)
            return sheet_->pixelsOf(id).x * sheet_->pixelsOf(id).y > modest;
        const Picture* whole =
            tile.image < images_.size() ? images_[tile.image].image.get() : nullptr;
        const Vec2 part = sheet_->areaOf(id).size();
        return whole != nullptr &&
               part.x * part.y > std::max(4 * whole->size().x * whole->size().y, modest);
    };
    isTooLarge_ = pixels > limits::pixelsPerSheet || (sheet_->count > 0 && isOutsize(0)) ||
                  std::ranges::any_of(sheet_->described(),
                                      [&](const auto& tile) { return isOutsize(tile.first); });
}

Surface SheetArt::surfaceOf(TileId id, double time) const {
    const TileId shown = sheet_->shownAt(id, time);
    const std::lock_guard lock(mutex_);
    auto entry = cutOuts_.find(shown);
    if (entry == cutOuts_.end())
        entry = cutOuts_.emplace(shown, cutOut(shown)).first;
    return entry->second.get();
}

HeldSurface SheetArt::cutOut(TileId id) const {
    const Tile& tile = sheet_->tile(id);
    const Vec2 size = sheet_->pixelsOf(id);
    if (!sheet_->has(id) || isTooLarge_ || size.x < 1 || size.y < 1)
        return {};
    if (tile.color) {
        Image plain(int(size.x), int(size.y));
        const Pixel pixel = toPixel(*tile.color);
        for (std::size_t i = 0; i < plain.rgba.size(); ++i)
            plain.rgba[i] = pixel[i % 4];
        return {std::make_shared<Picture>(std::move(plain), sheet_->frameOf(id)), {}, {}};
    }
    if (tile.image >= images_.size() || !images_[tile.image].image)
        return {};

    const HeldSurface& whole = images_[tile.image];
    const SheetImage& image = sheet_->images[tile.image];
    const bool isWholeImage = sheet_->areaOf(id) == Rect{{}, whole.image->size()} &&
                              size == whole.image->size() && !tile.rotated &&
                              tile.offset == Vec2() && tile.mask.empty();
    if (isWholeImage && !image.colorKey && !image.premultiplied)
        return whole;
    const auto cut = [&](const std::shared_ptr<const Picture>& from) {
        if (!from)
            return from;
        Image part = copyOfTile(from->pixels, from->size() / whole.image->size(), *sheet_, id);
        if (image.colorKey && from == whole.image)
            clearColor(part, *image.colorKey);
        if (image.premultiplied && from == whole.image)
            unpremultiply(part); // It has been multiplied twice.
        return Picture::fromPremultiplied(std::move(part), from->file);
    };
    return {cut(whole.image), cut(whole.normalMap), cut(whole.emissiveMap)};
}

} // namespace duskline
