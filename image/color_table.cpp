#include "image/color_table.h"

#include <algorithm>
#include <cmath>

namespace duskline {

ColorTable::ColorTable(const Image& image, int side, int columns)
    : image_(&image), side_(side), columns_(columns) {
    // Some engines count rows from the bottom.
    isGreenUp_ = entry(0, 0, 0)[1] > entry(0, side - 1, 0)[1] &&
                 entry(0, 0, 0)[0] <= entry(side - 1, 0, 0)[0];
}

std::optional<ColorTable> ColorTable::in(const Image& image) {
    if (image.height >= 2 && image.width == image.height * image.height)
        return ColorTable(image, image.height, image.height);
    if (image.width == 512 && image.height == 512)
        return ColorTable(image, 64, 8);
    if (image.width < stampedSide * stampedSide || image.height <= stampedSide)
        return std::nullopt;
    // However it has been graded, a table is smooth, and each of its squares starts anew.
    const ColorTable table(image, stampedSide, stampedSide);
    const auto step = [&](int r, int g, int b, int otherR, int otherB) {
        int sum = 0;
        for (int c = 0; c < 3; ++c)
            sum += std::abs(table.entry(r, g, b)[c] - table.entry(otherR, g, otherB)[c]);
        return sum;
    };
    int within = 0;
    int across = 0;
    for (int g = 0; g < stampedSide; ++g) {
        for (int b = 0; b + 1 < stampedSide; ++b) {
            within += step(stampedSide / 2, g, b, stampedSide / 2, b + 1);
            across += step(stampedSide - 1, g, b, 0, b + 1);
        }
    }
    return across > 3 * within ? std::optional(table) : std::nullopt;
}

const std::uint8_t* ColorTable::entry(int r, int g, int b) const {
    return image_->pixel(b % columns_ * side_ + r,
                         b / columns_ * side_ + (isGreenUp_ ? side_ - 1 - g : g));
}

ColorTable::Rgb ColorTable::at(Rgb color) const {
    std::array<int, 3> low{};
    for (std::size_t c = 0; c < 3; ++c) {
        color[c] = std::clamp(color[c], 0.0F, 1.0F) * float(side_ - 1);
        low[c] = std::min(int(color[c]), side_ - 2);
        color[c] -= float(low[c]);
    }
    Rgb sum{};
    for (int corner = 0; corner < 8; ++corner) {
        const std::array up{corner % 2, corner / 2 % 2, corner / 4};
        float weight = 1.0F / 255;
        for (std::size_t c = 0; c < 3; ++c)
            weight *= up[c] == 1 ? color[c] : 1 - color[c];
        const std::uint8_t* own = entry(low[0] + up[0], low[1] + up[1], low[2] + up[2]);
        for (std::size_t c = 0; c < 3; ++c)
            sum[c] += weight * float(own[c]);
    }
    return sum;
}

Image neutralTable(int side) {
    Image strip(side * side, side);
    const auto level = [&](int step) {
        return std::uint8_t(std::lround(255.0 * step / (side - 1)));
    };
    for (int y = 0; y < strip.height; ++y)
        for (int x = 0; x < strip.width; ++x)
            std::ranges::copy(
                std::array{level(x % side), level(y), level(x / side), std::uint8_t{255}},
                strip.pixel(x, y));
    return strip;
}

Image withNeutralTable(const Image& view) {
    const Image strip = neutralTable(ColorTable::stampedSide);
    Image both(std::max(view.width, strip.width), view.height + strip.height);
    for (int y = 0; y < both.height; ++y) {
        const bool isStrip = y < strip.height;
        const Image& from = isStrip ? strip : view;
        std::copy_n(from.pixel(0, isStrip ? y : y - strip.height), 4 * from.width,
                    both.pixel(0, y));
        for (int x = 0; x < both.width; ++x)
            both.pixel(x, y)[3] = 255;
    }
    return both;
}

} // namespace duskline
