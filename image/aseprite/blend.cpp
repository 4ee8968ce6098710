#include "image/aseprite/document.h"

#include <algorithm>
#include <cmath>

// The modes are those of W3C's Compositing and Blending, with three of Aseprite's own.
namespace duskline::aseprite {

namespace {

using Rgb = std::array<double, 3>;

double hardLight(double under, double over) {
    return over < 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
}

double quotient(double dividend, double divisor) {
    return dividend == 0 ? 0 : dividend >= divisor ? 1 : dividend / divisor;
}

double blendChannel(double under, double over, Blend blend) {
    switch (blend) {
    case Blend::Multiply:
        return under * over;
    case Blend::Screen:
        return under + over - under * over;
    case Blend::Overlay:
        return hardLight(over, under);
    case Blend::Darken:
        return std::min(under, over);
    case Blend::Lighten:
        return std::max(under, over);
    case Blend::ColorDodge:
        return quotient(under, 1 - over);
    case Blend::ColorBurn:
        return 1 - quotient(1 - under, over);
    case Blend::HardLight:
        return hardLight(under, over);
    case Blend::SoftLight: {
        const double lifted =
            under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
        return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lifted - under);
    }
    case Blend::Difference:
        return std::abs(under - over);
    case Blend::Exclusion:
        return under + over - 2 * under * over;
    case Blend::Addition:
        return std::min(under + over, 1.0);
    case Blend::Subtract:
        return std::max(under - over, 0.0);
    case Blend::Divide:
        return quotient(under, over);
    default:
        return over;
    }
}

double luminosityOf(const Rgb& c) {
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
}

double saturationOf(const Rgb& c) {
    return std::ranges::max(c) - std::ranges::min(c);
}

Rgb withSaturation(Rgb c, double saturation) {
    const double least = std::ranges::min(c);
    const double own = saturationOf(c);
    for (double& channel : c)
        channel = own > 0 ? (channel - least) * saturation / own : 0;
    return c;
}

Rgb withLuminosity(Rgb c, double luminosity) {
    const double own = luminosityOf(c);
    const auto [least, most] = std::ranges::minmax(c);
    // As much of its colour as there is room for.
    const double share = std::min({1.0, own > least ? luminosity / (own - least) : 1,
                                   most > own ? (1 - luminosity) / (most - own) : 1});
    for (double& channel : c)
        channel = luminosity + (channel - own) * share;
    return c;
}

Rgb blendColor(const Rgb& under, const Rgb& over, Blend blend) {
    if (blend == Blend::Hue)
        return withLuminosity(withSaturation(over, saturationOf(under)), luminosityOf(under));
    if (blend == Blend::Saturation)
        return withLuminosity(withSaturation(under, saturationOf(over)), luminosityOf(under));
    if (blend == Blend::Color)
        return withLuminosity(over, luminosityOf(under));
    if (blend == Blend::Luminosity)
        return withLuminosity(under, luminosityOf(over));
    return {blendChannel(under[0], over[0], blend), blendChannel(under[1], over[1], blend),
            blendChannel(under[2], over[2], blend)};
}

} // namespace

void blendOnto(std::uint8_t* under, const std::uint8_t* over, Blend blend, double opacity) {
    if (over[3] == 255 && opacity == 1 && blend == Blend::Normal) {
        std::copy_n(over, 4, under);
        return;
    }
    const double cover = over[3] / 255.0 * opacity;
    if (cover == 0)
        return;
    const auto colorOf = [](const std::uint8_t* pixel) {
        return Rgb{pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0};
    };
    const Rgb below = colorOf(under);
    const Rgb above = colorOf(over);
    const Rgb blended = blendColor(below, above, blend);
    const double behind = under[3] / 255.0;
    const double alpha = behind + cover - behind * cover;
    // The mode acts as far as there is something behind. Aseprite leans a little further to it.
    const double effect = std::lerp(behind, 1.0, behind * cover);
    for (std::size_t c = 0; c < 3; ++c)
        under[c] = std::uint8_t(std::lround(
            255 * std::lerp(below[c], std::lerp(above[c], blended[c], effect), cover / alpha)));
    under[3] = std::uint8_t(std::lround(255 * alpha));
}

} // namespace duskline::aseprite
