#include "image/resample.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace duskline {

namespace {

/// One axis of a box filter. Each new pixel spans `span` units, and each old one `pixel` units.
struct Footprint {
    int count = 0;
    std::int64_t span = 1;
    std::int64_t pixel = 1;

    /// Calls visit(old pixel, weight) for those that a new one covers.
    template <class Visitor>
    void forEachCovered(int index, int oldCount, Visitor visit) const {
        const std::int64_t from = index * span;
        for (auto at = int(from / pixel); at < oldCount && at * pixel < from + span; ++at)
            visit(at, std::uint64_t(std::min((at + 1) * pixel, from + span) -
                                    std::max(at * pixel, from)));
    }
};

Image boxFiltered(const Image& image, Footprint across, Footprint down, Alpha result) {
    assert(across.count > 0 && down.count > 0 && image.width > 0 && image.height > 0);
    Image small(across.count, down.count);
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            std::array<std::uint64_t, 4> sums{};
            std::uint64_t total = 0;
            down.forEachCovered(y, image.height, [&](int row, std::uint64_t rowWeight) {
                across.forEachCovered(x, image.width, [&](int column, std::uint64_t weight) {
                    total += weight * rowWeight;
                    for (std::size_t c = 0; c < sums.size(); ++c)
                        sums[c] += image.pixel(column, row)[c] * weight * rowWeight;
                });
            });
            const auto rounded = [](std::uint64_t sum, std::uint64_t by) {
                return std::uint8_t((sum + by / 2) / by);
            };
            for (std::size_t c = 0; c < sums.size(); ++c)
                small.pixel(x, y)[c] = result == Alpha::Straight && c < 3 && sums[3] > 0
                                           ? rounded(sums[c] * 255, sums[3])
                                           : rounded(sums[c], total);
        }
    }
    return small;
}

} // namespace

Image shrunk(const Image& image, int width, int height) {
    return boxFiltered(image, {width, image.width, width}, {height, image.height, height},
                       Alpha::Premultiplied);
}

Image shrunkBy(const Image& image, int side, Alpha result) {
    return boxFiltered(image, {(image.width + side - 1) / side, side},
                       {(image.height + side - 1) / side, side}, result);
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
