#pragma once

#include "cli/canvas.h"
#include "tests/support/scratch.h"

#include <duskline/duskline.h>

namespace duskline::test {

/// The default, or `high` if DUSKLINE_TEST_HIGH is set.
inline Quality testedQuality() {
    return qEnvironmentVariableIsSet("DUSKLINE_TEST_HIGH") ? Quality::High : DrawOptions().quality;
}

struct Shot {
    DrawOptions options{testedQuality()};
    double scale = 1;
    double time = 0;
    std::optional<double> hour{};
    Vec2 origin{};
};

constexpr Vec2 stageSize{240, 160};

/// Hides the driver's name, so that the shaders run as they do on a graphics card.
void* loadAsGraphicsCard(const char* name);

/// Draws scenes through the public runtime. If DUSKLINE_TEST_GLES is set, that is on GLES, and as
/// on a graphics card.
class Studio : public Scratch {
public:
    Studio();

    /// Shows the scene's size from `shot.origin`. Any GL error throws.
    Image draw(World& world, const Shot& shot = {});
    Image draw(const std::string& scene, const Shot& shot = {});

    /// A scene of `stageSize` whose floor is white and whose night is black, unless `settings`
    /// says otherwise, so that a pixel shows just how much light falls on it.
    Image drawOnFloor(const QString& objects, const Shot& shot = {}, const QString& settings = {});

    Canvas canvas;
    Renderer renderer;
};

template <class Function>
Function* glFunction(const char* name) {
    return reinterpret_cast<Function*>(HeadlessContext::loader()(name));
}

using Rgb = std::array<double, 3>;

/// The most levels by which a channel differs from `expected` at a pixel's centre. Pixels for which
/// that gives nothing are skipped.
double worstDifference(const Image& image,
                       const std::function<std::optional<Rgb>(Vec2 pixelCentre)>& expected);
double worstDifference(const Image& a, const Image& b);
/// Peak signal to noise ratio, in dB.
double psnr(const Image& a, const Image& b);

inline Rgb grey(double share) {
    return {255 * share, 255 * share, 255 * share};
}

/// A pixel's red, from 0 to 1.
inline double levelAt(const Image& image, int x, int y) {
    return pixelAt(image, x, y)[0] / 255.0;
}

/// Adds a "technique" column to a data-driven test, with a row for each.
void addTechniqueRows();

} // namespace duskline::test
