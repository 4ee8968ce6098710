#include "image/trace.h"

#include <array>

namespace duskline {

namespace {

class Tracer {
public:
    explicit Tracer(const Image& image)
        : image_(image), topWalked_(std::size_t(image.width) * std::size_t(image.height)) {}

    Rings run() {
        Rings rings;
        for (int y = 0; y < image_.height; ++y)
            for (int x = 0; x < image_.width; ++x)
                if (isSolid(x, y) && !isSolid(x, y - 1) && !topWalked(x, y))
                    rings.push_back(walkFrom(x, y));
        return rings;
    }

private:
    [[nodiscard]] bool isSolid(int x, int y) const {
        return x >= 0 && y >= 0 && x < image_.width && y < image_.height &&
               image_.pixel(x, y)[3] >= 128;
    }

    std::vector<bool>::reference topWalked(int x, int y) {
        return topWalked_[std::size_t(y) * std::size_t(image_.width) + std::size_t(x)];
    }

    // Follows pixel borders with the solid on the right, and notes the corners. Pixels that touch
    // diagonally count as joined, so that a thin slanted line holds light back.
    Ring walkFrom(int startX, int startY) {
        struct Offset {
            int x;
            int y;
        };
        constexpr std::array<Offset, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        constexpr std::array<Offset, 4> aheadRight{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
        Ring ring;
        int x = startX;
        int y = startY;
        std::size_t way = 0;
        do {
            if (way == 0)
                topWalked(x, y) = true;
            x += steps[way].x;
            y += steps[way].y;
            const std::size_t left = (way + 3) % 4;
            const std::size_t next = isSolid(x + aheadRight[left].x, y + aheadRight[left].y) ? left
                                     : isSolid(x + aheadRight[way].x, y + aheadRight[way].y)
                                         ? way
                                         : (way + 1) % 4;
            if (next != way)
                ring.push_back({double(x), double(y)});
            way = next;
        } while (x != startX || y != startY || way != 0);
        return ring;
    }

    const Image& image_;
    std::vector<bool> topWalked_;
};

} // namespace

Rings traceAlpha(const Image& image, std::size_t mostPoints) {
    const Rings exact = Tracer(image).run();
    // Enough to turn the steps of a slanted edge into one line.
    constexpr double leastTolerance = 0.95;
    for (double tolerance = leastTolerance;; tolerance *= 1.5) {
        Rings rings;
        for (const Ring& ring : exact)
            if (std::abs(signedArea(ring)) >= 6 * tolerance * tolerance)
                if (Ring simple = simplified(ring, tolerance); simple.size() >= 2)
                    rings.push_back(std::move(simple));
        if (pointCount(rings) <= mostPoints)
            return rings;
    }
}

Rings solidOutlineOf(const Image& image) {
    const Vec2 size{double(image.width), double(image.height)};
    const double slack = std::max(1.5, std::min(size.x, size.y) / 24);
    const auto snapped = [&](double at, double side) {
        return at <= slack ? 0 : at >= side - slack ? 1 : at / side;
    };
    Rings traced = traceAlpha(image, 256);
    std::vector<Rect> scratch;
    orient(traced, scratch);
    Rings outline;
    for (const Ring& ring : traced) {
        Ring plain = simplified(ring, slack);
        if (plain.size() < 3 || signedArea(ring) < 0.04 * size.x * size.y)
            continue;
        for (Vec2& point : plain)
            point = {snapped(point.x, size.x), snapped(point.y, size.y)};
        outline.push_back(std::move(plain));
    }
    return outline;
}

} // namespace duskline
