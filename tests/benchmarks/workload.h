#pragma once

#include "scene/model.h"

#include <filesystem>

// The standard work that docs/performance.md describes. godot/bench.gd builds the same.
namespace duskline::test {

constexpr Vec2 screenSize{1280, 720};
constexpr double lightRadius = 96;
constexpr std::array<Color, 4> lightColors{
    {{1, 0.6F, 0.3F}, {0.3F, 0.6F, 1}, {0.4F, 1, 0.4F}, {1, 0.3F, 0.7F}}};

struct Work {
    int lights = 0;
    int boxes = 0;

    /// Low enough that the sum of all does not turn the picture white.
    [[nodiscard]] double intensity() const { return lights > 100 ? std::sqrt(50.0 / lights) : 1; }
};

struct Orbit {
    Vec2 home;
    double phase = 0;

    [[nodiscard]] Vec2 at(int frame) const {
        return home + direction(toDegrees(phase + frame * 0.1)) * 16;
    }
};

std::vector<Orbit> orbitsOf(const Work& work);
/// Its floor's image is written to `folder`.
Scene sceneOf(const Work& work, const std::filesystem::path& folder);
/// Adds so many lights, and as many boxes, over a level as dense as the screen but clear of it.
void addOffScreen(Scene& scene, int count);

} // namespace duskline::test
