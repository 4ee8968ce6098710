#include "editor/inspector/temperature.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace duskline::editor {

Color colorOfTemperature(double kelvin) {
    // Krystek's fit (1985) to the Planckian locus in CIE 1960 (u, v), then the sRGB primaries.
    const double t = kelvin;
    const double u = (0.860117757 + 1.54118254e-4 * t + 1.28641212e-7 * t * t) /
                     (1 + 8.42420235e-4 * t + 7.08145163e-7 * t * t);
    const double v = (0.317398726 + 4.22806245e-5 * t + 4.20481691e-8 * t * t) /
                     (1 - 2.89741816e-5 * t + 1.61456053e-7 * t * t);
    const double x = 1.5 * u / v;
    const double z = (4 - u - 10 * v) / (2 * v);
    const std::array linear{3.2406 * x - 1.5372 - 0.4986 * z, -0.9689 * x + 1.8758 + 0.0415 * z,
                            0.0557 * x - 0.2040 + 1.0570 * z};
    const auto encoded = [peak = std::ranges::max(linear)](double level) {
        const double share = std::max(level / peak, 0.0);
        return float(share < 0.0031308 ? 12.92 * share : 1.055 * std::pow(share, 1 / 2.4) - 0.055);
    };
    return {encoded(linear[0]), encoded(linear[1]), encoded(linear[2])};
}

} // namespace duskline::editor
