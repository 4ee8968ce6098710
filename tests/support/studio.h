#pragma once

#include "cli/canvas.h"
#include "tests/support/scratch.h"

#include <duskline/duskline.h>

namespace duskline::test {

struct Shot {
    DrawOptions options{Quality::High};
    double scale = 1;
    double time = 0;
    std::optional<double> hour{};
    Vec2 origin{};
};

/// Draws scenes through the public runtime, on GLES if DUSKLINE_TEST_GLES is set.
class Studio : public Scratch {
public:
    Studio();

    /// Shows the scene's size from `shot.origin`. Any GL error throws.
    Image draw(World& world, const Shot& shot = {});
    Image draw(const std::string& scene, const Shot& shot = {});

    Canvas canvas;
    Renderer renderer;
};

using Rgb = std::array<double, 3>;

/// The most levels by which a channel differs from `expected` at a pixel's centre. Pixels for which
/// that gives nothing are skipped.
double worstDifference(const Image& image,
                       const std::function<std::optional<Rgb>(Vec2 pixelCentre)>& expected);
double worstDifference(const Image& a, const Image& b);
/// Peak signal to noise ratio, in dB.
double psnr(const Image& a, const Image& b);

/// Adds a "technique" column to a data-driven test, with a row for each.
void addTechniqueRows();

} // namespace duskline::test
