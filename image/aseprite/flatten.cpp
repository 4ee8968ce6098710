#include "base/limits.h"
#include "base/packing.h"
#include "image/aseprite/document.h"
#include "image/codecs.h"

#include <duskline/error.h>

#include "image/messages.h"
#include <algorithm>
#include <map>

namespace duskline::aseprite {

namespace {

/// Merges the layers of one frame after another.
class Flattener {
public:
    explicit Flattener(const Document& document) : document_(document) {}

    Image flatten(const Frame& frame) {
        frame_ = &frame;
        // By the group that is composed apart, which is nothing for the frame itself.
        std::map<std::optional<std::size_t>, std::vector<Item>> contents;
        for (const Cel& cel : frame.cels) {
            if (!document_.layers[cel.layer].isShown)
                continue;
            Item item{cel.layer, &cel};
            for (;;) {
                const auto group =
                    document_.composesGroups ? document_.layers[item.layer].parent : std::nullopt;
                contents[group].push_back(item);
                if (!group || contents[group].size() > 1)
                    break;
                item = {*group, nullptr};
            }
        }
        return compose(contents, std::nullopt);
    }

private:
    struct Item {
        std::size_t layer = 0;
        const Cel* cel = nullptr; ///< Null for a group.

        [[nodiscard]] auto order() const {
            const int z = cel != nullptr ? cel->zIndex : 0;
            return std::pair(int(layer) + z, z);
        }
    };
    using Contents = std::map<std::optional<std::size_t>, std::vector<Item>>;

    /// Linked cels and tiles let a small file ask for any amount of work.
    void spend(double pixels) {
        if ((spent_ += pixels) > limits::pixelsPerAseprite)
            throw Failure(
                msg::asepriteTooLarge(std::to_string(std::uint64_t(limits::pixelsPerAseprite))));
    }

    Image compose(Contents& contents, std::optional<std::size_t> group) {
        spend(double(document_.width) * document_.height);
        Image canvas(document_.width, document_.height);
        std::vector<Item>& items = contents[group];
        std::ranges::stable_sort(items, {}, &Item::order);
        for (const Item& item : items) {
            const Layer& layer = document_.layers[item.layer];
            if (item.cel != nullptr) {
                item.cel->tileMasks ? drawTiles(*item.cel, canvas) : drawImage(*item.cel, canvas);
                continue;
            }
            const Image inner = compose(contents, item.layer);
            for (std::size_t i = 0; i < inner.rgba.size(); i += 4)
                blendOnto(&canvas.rgba[i], &inner.rgba[i], layer.blend, layer.opacity);
        }
        return canvas;
    }

    std::string unpack(std::string_view data, bool isCompressed, double count,
                       std::size_t bytesEach) {
        if (count > double(limits::imageSide) * limits::imageSide)
            throw Failure(msg::celTooLarge(std::to_string(limits::imageSide)));
        spend(count);
        const std::size_t size = std::size_t(count) * bytesEach;
        std::string bytes = size == 0      ? ""
                            : isCompressed ? inflated(data, size)
                                           : std::string(data);
        if (bytes.size() < size)
            throw Failure(msg::celCutShort());
        return bytes;
    }

    [[nodiscard]] Pixel colorAt(const std::string& pixels, std::size_t index,
                                const Layer& layer) const {
        const auto byte = [&](std::size_t i) {
            return std::uint8_t(pixels[index * document_.bytesPerPixel + i]);
        };
        if (document_.bytesPerPixel == 4)
            return {byte(0), byte(1), byte(2), byte(3)};
        if (document_.bytesPerPixel == 2)
            return {byte(0), byte(0), byte(0), byte(1)};
        return byte(0) == document_.transparentIndex && !layer.isBackground
                   ? Pixel()
                   : document_.palettes[frame_->palette][byte(0)];
    }

    /// `pixelAt` takes x and y within a cel of this size.
    template <class Source>
    void draw(const Cel& cel, std::int64_t width, std::int64_t height, Image& canvas,
              Source pixelAt) {
        const Layer& layer = document_.layers[cel.layer];
        const auto right = int(std::min<std::int64_t>(cel.x + width, canvas.width));
        const auto bottom = int(std::min<std::int64_t>(cel.y + height, canvas.height));
        for (int y = std::max(cel.y, 0); y < bottom; ++y)
            for (int x = std::max(cel.x, 0); x < right; ++x)
                blendOnto(canvas.pixel(x, y),
                          pixelAt(std::size_t(x - cel.x), std::size_t(y - cel.y)).data(),
                          layer.blend, layer.opacity * cel.opacity);
    }

    void drawImage(const Cel& cel, Image& canvas) {
        const std::string pixels = unpack(cel.data, cel.isCompressed,
                                          double(cel.width) * cel.height, document_.bytesPerPixel);
        draw(cel, cel.width, cel.height, canvas, [&](std::size_t x, std::size_t y) {
            return colorAt(pixels, y * std::size_t(cel.width) + x, document_.layers[cel.layer]);
        });
    }

    void drawTiles(const Cel& cel, Image& canvas) {
        const Layer& layer = document_.layers[cel.layer];
        const auto tileset = std::ranges::find(document_.tilesets, layer.tileset, &Tileset::id);
        if (tileset == document_.tilesets.end())
            throw Failure(msg::tilemapLacksTileset());
        const auto width = std::size_t(tileset->width);
        const auto height = std::size_t(tileset->height);
        if (!tiles_.contains(tileset->id))
            tiles_[tileset->id] =
                unpack(tileset->data, true, double(width * height) * tileset->count,
                       document_.bytesPerPixel);
        const std::string& pixels = tiles_[tileset->id];
        const std::string cells = unpack(cel.data, true, double(cel.width) * cel.height, 4);
        const std::array<std::uint32_t, 4>& masks = cel.tileMasks.value();
        spend(double(canvas.width) * canvas.height);
        draw(cel, std::int64_t{cel.width} * tileset->width,
             std::int64_t{cel.height} * tileset->height, canvas, [&](std::size_t x, std::size_t y) {
                 const std::size_t at = 4 * (y / height * std::size_t(cel.width) + x / width);
                 std::uint32_t tile = 0;
                 for (std::size_t i = 0; i < 4; ++i)
                     tile |= std::uint32_t{std::uint8_t(cells[at + i])} << (8 * i);
                 x = (tile & masks[1]) != 0 ? width - 1 - x % width : x % width;
                 y = (tile & masks[2]) != 0 ? height - 1 - y % height : y % height;
                 if ((tile & masks[3]) != 0)
                     std::swap(x, y);
                 const std::size_t id = tile & masks[0];
                 return id < tileset->count && x < width && y < height
                            ? colorAt(pixels, (id * height + y) * width + x, layer)
                            : Pixel();
             });
    }

    const Document& document_;
    const Frame* frame_ = nullptr;
    std::map<std::uint32_t, std::string> tiles_; ///< Unpacked, by their tileset's id.
    double spent_ = 0;
};

} // namespace

// A frame keeps its place when more are added, so a scene that has not been synced yet still fits.
std::size_t columnsFor(const Document& document, std::size_t count) {
    return std::clamp<std::size_t>(std::size_t(limits::imageSide / document.width), 1, count);
}

Image flatten(const Document& document, std::size_t count) {
    const std::size_t columns = columnsFor(document, count);
    const auto rows = std::uint32_t((count + columns - 1) / columns);
    const std::uint32_t width = std::uint32_t(columns) * std::uint32_t(document.width);
    const std::uint32_t height = rows * std::uint32_t(document.height);
    requireSideWithinLimit(width, height);
    Flattener flattener(document);
    if (count == 1)
        return flattener.flatten(document.frames[0]);
    Image grid{int(width), int(height)};
    for (std::size_t i = 0; i < count; ++i) {
        const Image frame = flattener.flatten(document.frames[i]);
        for (int y = 0; y < frame.height; ++y)
            std::copy_n(
                frame.pixel(0, y), 4 * frame.width,
                grid.pixel(int(i % columns) * frame.width, int(i / columns) * frame.height + y));
    }
    return grid;
}

} // namespace duskline::aseprite
