#include "image/resample.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace duskline {

namespace {

/// Calls visit(pixel, share) for those that one of `parts` equal parts of a row or a column covers.
template <class Visitor>
void forEachCovered(int part, int parts, int pixels, Visitor visit) {
    const double size = double(pixels) / parts;
    const double from = part * size;
    for (int pixel = int(from); pixel < pixels && pixel < from + size; ++pixel)
        visit(pixel, (std::min(pixel + 1.0, from + size) - std::max(double(pixel), from)) / size);
}

} // namespace

Image shrunk(const Image& image, int width, int height) {
    Image small(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            std::array<double, 4> sum{};
            forEachCovered(y, height, image.height, [&](int row, double rowShare) {
                forEachCovered(x, width, image.width, [&](int column, double share) {
                    for (std::size_t c = 0; c < sum.size(); ++c)
                        sum[c] += image.pixel(column, row)[c] * share * rowShare;
                });
            });
            for (std::size_t c = 0; c < sum.size(); ++c)
                small.pixel(x, y)[c] = std::uint8_t(std::lround(sum[c]));
        }
    }
    return small;
}

Image cropped(const Image& image, int left, int top, int width, int height) {
    Image part(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            std::copy_n(image.pixel(std::clamp(left + x, 0, image.width - 1),
                                    std::clamp(top + y, 0, image.height - 1)),
                        4, part.pixel(x, y));
    return part;
}

} // namespace duskline
