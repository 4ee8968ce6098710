#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include <cassert>
#include <duskline/values.h>

namespace duskline {

/// 8-bit RGBA pixels, top row first, not premultiplied.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;

    Image() = default;
    /// A transparent picture.
    Image(int columns, int rows);

    [[nodiscard]] std::uint8_t* pixel(int x, int y) { return &rgba[offset(x, y)]; }
    [[nodiscard]] const std::uint8_t* pixel(int x, int y) const { return &rgba[offset(x, y)]; }
    [[nodiscard]] bool isOpaque() const;

    bool operator==(const Image&) const = default;

private:
    [[nodiscard]] std::size_t offset(int x, int y) const {
        assert(x >= 0 && y >= 0 && x < width && y < height);
        return (std::size_t(y) * std::size_t(width) + std::size_t(x)) * 4;
    }
};

void premultiply(Image& image);
void unpremultiply(Image& image);

/// Decodes the bytes of a PNG, JPEG or Aseprite file, told apart by content. `file` is for
/// messages, and may end in allFramesSuffix.
Image decodeImage(std::string_view bytes, const std::filesystem::path& file);
Image loadImage(const std::filesystem::path& file);
/// The width and the height, for which a PNG is not decoded.
Vec2 imageSizeOf(std::string_view bytes, const std::filesystem::path& file);
void savePng(const Image& image, const std::filesystem::path& file);

} // namespace duskline
