#include "image/opacity_map.h"

#include <limits>

namespace duskline {

namespace {

constexpr int blockSide = 4;

} // namespace

OpacityMap::OpacityMap(const Image& image)
    : columns_((image.width + blockSide - 1) / blockSide),
      rows_((image.height + blockSide - 1) / blockSide),
      sums_(std::size_t(columns_ + 1) * std::size_t(rows_ + 1)) {
    const auto stride = std::size_t(columns_) + 1;
    for (int row = 0; row < rows_; ++row) {
        unsigned inked = 0;
        unsigned pierced = 0;
        for (int column = 0; column < columns_; ++column) {
            unsigned any = 0;
            unsigned alpha = 255;
            const int width = std::min(blockSide, image.width - column * blockSide);
            for (int y = row * blockSide; y < std::min((row + 1) * blockSide, image.height); ++y) {
                const std::uint8_t* pixel = image.pixel(column * blockSide, y);
                for (int x = 0; x < width; ++x, pixel += 4) {
                    any |= unsigned(pixel[0] | pixel[1] | pixel[2] | pixel[3]);
                    alpha &= pixel[3];
                }
            }
            inked += any != 0 ? 1 : 0;
            pierced += alpha != 255 ? 1 : 0;
            const std::size_t above = std::size_t(row) * stride + std::size_t(column) + 1;
            sums_[above + stride] = {std::uint16_t(sums_[above].inked + inked),
                                     std::uint16_t(sums_[above].pierced + pierced)};
        }
    }
}

Opacity OpacityMap::of(const Rect& area) const {
    if (columns_ == 0 || rows_ == 0)
        return Opacity::Clear;
    const auto blockOf = [](double at, int count) {
        return std::size_t(int(std::clamp(at / blockSide, 0.0, count - 1.0)));
    };
    const std::size_t left = blockOf(area.min.x, columns_);
    const std::size_t right = blockOf(area.max.x, columns_) + 1;
    const std::size_t top = blockOf(area.min.y, rows_);
    const std::size_t bottom = blockOf(area.max.y, rows_) + 1;
    if ((right - left) * (bottom - top) > std::numeric_limits<std::uint16_t>::max())
        return Opacity::Mixed;
    const auto stride = std::size_t(columns_) + 1;
    const auto hasAny = [&](std::uint16_t Sums::*kind) {
        return std::uint16_t(
                   sums_[bottom * stride + right].*kind - sums_[bottom * stride + left].*kind -
                   sums_[top * stride + right].*kind + sums_[top * stride + left].*kind) != 0;
    };
    return !hasAny(&Sums::inked)    ? Opacity::Clear
           : hasAny(&Sums::pierced) ? Opacity::Mixed
                                    : Opacity::Opaque;
}

} // namespace duskline
