#pragma once

#include "cli/canvas.h"
#include "scene/index.h"
#include "scene/scene_file.h"
#include "tests/benchmarks/workload.h"

#include <duskline/duskline.h>

#include <QString>

#include <chrono>

namespace duskline::test {

inline double medianOf(std::vector<double> numbers) {
    std::ranges::sort(numbers);
    return (numbers[(numbers.size() - 1) / 2] + numbers[numbers.size() / 2]) / 2;
}

template <class Job>
double millisecondsOf(Job job) {
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

/// The median time of draw(frame, target) on a cleared screen, until the GPU is done with it.
template <class Draw>
double frameTime(Canvas& canvas, Draw draw) {
    constexpr double patience = 600;
    const auto once = [&](int frame) {
        return millisecondsOf([&] {
            draw(frame, canvas.clear(int(screenSize.x), int(screenSize.y)));
            canvas.finish();
        });
    };
    once(0); // This builds the shaders.
    std::vector<double> times;
    for (double spent = 0; times.size() < 30 && (times.size() < 3 || spent < patience);
         spent += times.back())
        times.push_back(once(int(times.size()) + 1));
    return medianOf(times);
}

inline void save(Scene scene, const std::filesystem::path& file) {
    makeIdsUnique(scene);
    saveScene(scene, file);
}

/// Moves the work's lights through the public interface in each frame.
inline double frameTime(Canvas& canvas, Renderer& renderer, World& world, const Work& work,
                        const DrawOptions& options) {
    const std::vector<Orbit> orbits = orbitsOf(work);
    const std::vector<Handle> lights = world.objects("light");
    return frameTime(canvas, [&](int frame, const Target& target) {
        for (std::size_t i = 0; i < orbits.size(); ++i)
            world.setPosition(lights[i], orbits[i].at(frame));
        renderer.draw(world, {screenSize / 2}, target, options);
    });
}

/// With a decimal, unless it is large.
inline std::string figure(double number) {
    return QString::number(number, 'f', number < 100 ? 1 : 0).toStdString();
}

} // namespace duskline::test
