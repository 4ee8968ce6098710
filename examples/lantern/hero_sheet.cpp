#include "hero_sheet.h"

#include <duskline/values.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace {

using duskline::Color;
using duskline::Vec2;

/// A line with round ends, which may differ in width.
struct Stroke {
    Vec2 from;
    Vec2 to;
    double fromRadius = 0;
    double toRadius = 0;
    Color color;
    bool isOutlined = true;

    /// From its edge, and below 0 within it.
    [[nodiscard]] double distanceTo(Vec2 point) const {
        const Vec2 along = to - from;
        const Vec2 step = point - from;
        const double share = std::clamp((step.x * along.x + step.y * along.y) /
                                            (along.x * along.x + along.y * along.y + 1e-9),
                                        0.0, 1.0);
        const Vec2 away = step - along * share;
        return std::hypot(away.x, away.y) - std::lerp(fromRadius, toRadius, share);
    }
};

/// Back to front.
std::vector<Stroke> strokesOf(int row, int column) {
    constexpr Color cloak{0.25F, 0.52F, 0.62F};
    constexpr Color hood{0.31F, 0.62F, 0.7F};
    constexpr Color skin{0.98F, 0.8F, 0.64F};
    constexpr Color leather{0.5F, 0.32F, 0.2F};
    constexpr Color scarf{0.9F, 0.42F, 0.24F};
    constexpr Color eye{0.16F, 0.12F, 0.16F};
    const bool isSideways = row == 1;
    const double swing = std::sin(2 * std::numbers::pi * column / HeroSheet::columns);
    const Vec2 bob{0, -2.5 * std::abs(swing)};
    std::vector<Stroke> strokes;
    const auto add = [&](Vec2 from, Vec2 to, double a, double b, Color color,
                         bool outlined = true) {
        strokes.push_back({from + bob, to + bob, a, b, color, outlined});
    };
    for (const double side : {-1.0, 1.0}) {
        const Vec2 hip{40 + side * (isSideways ? 1 : 7), 84};
        const Vec2 foot = isSideways ? Vec2{41 + side * 11 * swing, 100}
                                     : Vec2{hip.x, 100 - 6 * std::max(side * swing, 0.0)};
        strokes.push_back({hip, foot, 5, 5.5, leather});
    }
    if (isSideways)
        add({26, 58}, {25, 68}, 9, 10, leather);
    add({40, 54}, {40, 73}, 12, isSideways ? 15 : 18, cloak);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 hand =
            isSideways ? Vec2{42 - 10 * swing, 74} : Vec2{40 + side * 20, 72 + side * 4 * swing};
        add({isSideways ? 40 : 40 + side * 14, 56}, hand, 5, 4.5, cloak);
        add(hand + Vec2{0, 3}, hand + Vec2{0, 3}, 4, 4, skin);
    }
    if (row == 2)
        add({40, 61}, {40, 70}, 11, 12, leather);
    add({32, 48}, {48, 48}, 5, 5, scarf);
    add({isSideways ? 29 : 40.0, isSideways ? 13 : 9.0}, {40, 30}, 4, 19, hood);
    if (row == 2)
        return strokes;
    const double nose = isSideways ? 48 : 40;
    add({nose - 1, 33}, {nose + 1, 33}, isSideways ? 10 : 12, isSideways ? 10 : 12, skin);
    for (const double side : {-1.0, 1.0})
        if (!isSideways || side > 0)
            add({nose + 5 * side, 32}, {nose + 5 * side, 35}, 1.9, 1.9, eye, false);
    return strokes;
}

} // namespace

std::vector<std::uint8_t> HeroSheet::paint() {
    constexpr Color ink{0.17F, 0.12F, 0.16F};
    std::vector<std::uint8_t> pixels(std::size_t{4} * width * height);
    for (int frame = 0; frame < rows * columns; ++frame) {
        const int row = frame / columns;
        const std::vector<Stroke> strokes = strokesOf(row, frame % columns);
        for (int y = 0; y < frameHeight; ++y) {
            for (int x = 0; x < frameWidth; ++x) {
                std::array<double, 4> sum{};
                const auto layOn = [&](Color color, double shade, double distance) {
                    const double cover = std::clamp(0.5 - distance, 0.0, 1.0);
                    const std::array<double, 4> own{color.r * shade, color.g * shade,
                                                    color.b * shade, 1};
                    for (std::size_t i = 0; i < sum.size(); ++i)
                        sum[i] = std::lerp(sum[i], own[i], cover);
                };
                const Vec2 point{x + 0.5, y + 0.5};
                for (const Stroke& stroke : strokes) {
                    const double distance = stroke.distanceTo(point);
                    if (stroke.isOutlined)
                        layOn(ink, 1, distance - 2);
                    // Its lower right edge is in shade.
                    layOn(stroke.color, stroke.distanceTo(point + Vec2{3, 3}) > 0 ? 0.8 : 1,
                          distance);
                }
                const int at = (row * frameHeight + y) * width + frame % columns * frameWidth + x;
                for (std::size_t i = 0; i < sum.size(); ++i)
                    pixels[4 * std::size_t(at) + i] = std::uint8_t(std::lround(255 * sum[i]));
            }
        }
    }
    return pixels;
}
