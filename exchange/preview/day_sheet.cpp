#include "exchange/preview/day_sheet.h"

#include <cstring>
#include <utility>

namespace duskline {

namespace {

using Rgb = std::array<std::uint8_t, 3>;

constexpr Rgb ground{20, 21, 27};

enum class Verdict { Fine, Clipped, TooDark };

Verdict judge(const std::uint8_t* lit, const std::uint8_t* art) {
    constexpr double darkest = 16; // Of 255. Below it, shapes are lost on a screen in a lit room.
    constexpr int brightest = 245;
    const auto lumaOf = [](const std::uint8_t* p) {
        return 0.3 * p[0] + 0.59 * p[1] + 0.11 * p[2];
    };
    const auto peakOf = [](const std::uint8_t* p) { return std::max({p[0], p[1], p[2]}); };
    if (lumaOf(lit) < darkest && lumaOf(art) >= 2 * darkest)
        return Verdict::TooDark;
    return peakOf(lit) >= brightest && peakOf(art) < brightest - 20 ? Verdict::Clipped
                                                                    : Verdict::Fine;
}

void paint(Image& image, int x, int y, const Rgb& color) {
    std::ranges::copy(color, image.pixel(x, y));
}

// A library has no fonts, and a clock needs only these. Each is five rows of three dots.
void drawClock(Image& sheet, int left, int top, double hour) {
    constexpr std::array<unsigned, 11> glyphs{075557, 026227, 071747, 071317, 055711, 074717,
                                              074757, 071122, 075757, 075717, 002020};
    constexpr int dot = 3;
    const auto minutes = std::size_t(std::lround(hour * 60));
    for (const std::size_t glyph :
         {minutes / 600, minutes / 60 % 10, std::size_t{10}, minutes % 60 / 10, minutes % 10}) {
        for (int y = 0; y < 5 * dot; ++y)
            for (int x = 0; x < 3 * dot && left + x < sheet.width; ++x)
                if ((glyphs[glyph] >> unsigned(14 - y / dot * 3 - x / dot) & 1U) != 0)
                    paint(sheet, left + x, top + y, {222, 224, 232});
        left += 4 * dot;
    }
}

} // namespace

View viewOf(const Rect& area, int width) {
    const double zoom = width / area.size().x;
    return {area.min, zoom, width, std::max(int(std::lround(area.size().y * zoom)), 1)};
}

std::vector<double> hoursOfSheet(int count) {
    std::vector<double> hours;
    hours.reserve(std::size_t(count));
    for (int i = 0; i < count; ++i)
        hours.push_back(hoursPerDay * i / count);
    return hours;
}

Image flattened(Image image) {
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        const int alpha = std::exchange(image.rgba[i + 3], 255);
        for (std::size_t c = 0; c < 3; ++c)
            image.rgba[i + c] =
                std::uint8_t((image.rgba[i + c] * alpha + ground[c] * (255 - alpha) + 127) / 255);
    }
    return image;
}

HourReview reviewHour(const DrawFrame& draw, FrameRequest request) {
    const Image lit = draw(request);
    request.options.unlit = true;
    const Image art = draw(request);

    HourReview review{request.hour, flattened(lit), flattened(lit)};
    double painted = 0;
    for (int y = 0; y < lit.height; ++y) {
        for (int x = 0; x < lit.width; ++x) {
            if (art.pixel(x, y)[3] < 128)
                continue;
            const Verdict verdict = judge(lit.pixel(x, y), art.pixel(x, y));
            painted += 1;
            review.clipped += verdict == Verdict::Clipped ? 1 : 0;
            review.tooDark += verdict == Verdict::TooDark ? 1 : 0;
            // The two run opposite ways, so that they differ in more than colour.
            if (verdict == Verdict::Clipped && (x + y) % 4 < 2)
                paint(review.marked, x, y, {255, 40, 60});
            else if (verdict == Verdict::TooDark && (x - y + 6 * lit.height) % 6 == 0)
                paint(review.marked, x, y, {70, 140, 255});
        }
    }
    review.clipped /= std::max(painted, 1.0);
    review.tooDark /= std::max(painted, 1.0);
    return review;
}

Image composeSheet(std::span<const HourReview> hours, bool marked) {
    constexpr int columns = 4;
    constexpr int gap = 8;
    constexpr int heading = 22;
    const Image& first = hours.front().picture;
    const int rows = (int(hours.size()) + columns - 1) / columns;
    Image sheet = flattened(
        Image(columns * (first.width + gap) + gap, rows * (heading + first.height + gap) + gap));
    int index = 0;
    for (const HourReview& review : hours) {
        const int left = gap + index % columns * (first.width + gap);
        const int top = gap + index / columns * (heading + first.height + gap);
        drawClock(sheet, left, top, review.hour);
        const Image& shown = marked ? review.marked : review.picture;
        for (int y = 0; y < shown.height; ++y)
            std::memcpy(sheet.pixel(left, top + heading + y), shown.pixel(0, y),
                        std::size_t(shown.width) * 4);
        ++index;
    }
    return sheet;
}

} // namespace duskline
