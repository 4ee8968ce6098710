#include "frame/things/cutout.h"

namespace duskline {

namespace {

/// Sums solid pixels.
struct MeanColor {
    void add(const std::uint8_t* pixel) {
        if (pixel == nullptr || !isSolid(pixel))
            return;
        for (std::size_t c = 0; c < 3; ++c)
            sum[c] += float(pixel[c]) / float(pixel[3]);
        ++count;
    }
    [[nodiscard]] Color get() const {
        const auto all = float(std::max(count, 1));
        return {sum[0] / all, sum[1] / all, sum[2] / all};
    }

    std::array<float, 3> sum{};
    int count = 0;
};

int paletteEntryOf(const std::uint8_t* pixel) {
    return (pixel[0] / 4 * 64 + pixel[1] / 4) * 64 + pixel[2] / 4;
}

/// The shares of red and green, which a painted shadow leaves as they are.
Vec2 chromaticityOf(Color color) {
    return Vec2{double(color.r) + 0.02, double(color.g) + 0.02} /
           (double(color.r + color.g + color.b) + 0.06);
}

} // namespace

double colorDistance(Color a, Color b) {
    return double(std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}));
}

Cutout::Cutout(const Stamp& of, const SheetArt& sheetArt, const Ring& cell)
    : stamp(of), art(&sheetArt),
      frame(of.place.after(Affine::scaling(sheetArt.sheet().sizeOf(of.tile)))),
      box(frame.boundsOf({{}, {1, 1}})), picture_(sheetArt.surfaceOf(of.tile).image) {
    constexpr double largest = 2048;
    if (picture_ == nullptr || frame.area() < 1 || std::max(box.size().x, box.size().y) > largest) {
        picture_ = nullptr;
        return;
    }
    toShares_ = frame.inverse();
    const std::vector<std::uint8_t>& bytes = picture_->pixels.rgba;
    isBlank = std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0; });
    shape = Silhouette::of(*picture_, frame);
    for (const Tile::Step& step : sheetArt.sheet().tile(of.tile).animation) {
        if (const Picture* later = sheetArt.surfaceOf(step.tile).image) {
            const Silhouette more = Silhouette::of(*later, frame);
            shape = Silhouette::unionOf(std::array<Silhouette::Part, 2>{{{&shape}, {&more}}});
        }
    }
    if (shape.empty())
        return;

    MeanColor mean;
    for (int x = shape.left(); x < shape.right(); x += 2)
        for (int y = shape.top(); y < shape.bottom(); y += 2)
            mean.add(pixelAt(x, y));
    color = mean.get();
    findCuts();

    const Rect own = boundsOf(cell);
    int inCell = 0;
    int covered = 0;
    constexpr int samples = 12;
    for (int i = 0; i < samples * samples; ++i) {
        const int row = i / samples;
        const Vec2 at = own.min + own.size() * Vec2{i % samples + 0.5, row + 0.5} / samples;
        if (contains(cell, at)) {
            ++inCell;
            covered += shape.has(int(std::floor(at.x)), int(std::floor(at.y))) ? 1 : 0;
        }
    }
    fillsCell = covered >= 0.93 * inCell;
    for (std::size_t i = 0; i < bytes.size() && fillsCell; i += 4)
        palette_.push_back(paletteEntryOf(&bytes[i]));
    std::ranges::sort(palette_);
    palette_.erase(std::unique(palette_.begin(), palette_.end()), palette_.end());
    palette_.shrink_to_fit();
    isTall = shape.top() < own.min.y - 0.25 * own.size().y;
}

const std::uint8_t* Cutout::pixelAt(int x, int y) const {
    return pixelOf(picture_, toShares_.map({x + 0.5, y + 0.5}));
}

double Cutout::shareInColorsOf(const Cutout& ground) const {
    double all = 1e-9;
    double alike = 0;
    for (int x = shape.left(); x < shape.right(); x += 1 + shape.width() / 7) {
        for (int y = shape.top(); y < shape.bottom(); y += 1 + shape.height() / 7) {
            if (const std::uint8_t* pixel = pixelAt(x, y); pixel != nullptr && isSolid(pixel)) {
                all += 1;
                alike += std::ranges::binary_search(ground.palette_, paletteEntryOf(pixel)) ? 1 : 0;
            }
        }
    }
    return alike / all;
}

void Cutout::findCuts() {
    const auto cutAlong = [&](int x, int y, int dx, int dy, double count) {
        Cut cut;
        MeanColor mean;
        for (int i = 0; i < count; ++i, x += dx, y += dy) {
            if (shape.has(x, y)) {
                ++cut.length;
                mean.add(pixelAt(x, y));
            }
        }
        cut.color = mean.get();
        return cut;
    };
    const auto left = int(std::round(box.min.x));
    const auto top = int(std::round(box.min.y));
    cuts = {cutAlong(left, top, 0, 1, box.size().y),
            cutAlong(int(std::round(box.max.x)) - 1, top, 0, 1, box.size().y),
            cutAlong(left, top, 1, 0, box.size().x),
            cutAlong(left, int(std::round(box.max.y)) - 1, 1, 0, box.size().x)};
}

Cutout Cutout::withoutGround(const Cutout& ground) const {
    // Under a painted shadow, ground of a strong colour is still known by its hue.
    const Vec2 hue = chromaticityOf(ground.color);
    const double slack = 0.4 * length(hue - chromaticityOf({}));
    const auto isGround = [&](int x, int y) {
        MeanColor one;
        one.add(pixelAt(x, y));
        return one.count == 0 || length(chromaticityOf(one.get()) - hue) < slack ||
               std::ranges::binary_search(ground.palette_, paletteEntryOf(pixelAt(x, y)));
    };
    std::vector<int> bottoms;
    for (int x = shape.left(); x < shape.right(); ++x) {
        // It ends at the first three pixels in a row that are not the ground's.
        int y = shape.bottom();
        while (y > shape.top() && (isGround(x, y - 1) || isGround(x, y - 2) || isGround(x, y - 3)))
            --y;
        bottoms.push_back(y);
    }
    Cutout trimmed = *this;
    trimmed.shape = Silhouette::where(shape.box(), [&](int x, int y) {
        return shape.has(x, y) && y < bottoms[std::size_t(x - shape.left())];
    });
    trimmed.findCuts();
    return trimmed;
}

} // namespace duskline
