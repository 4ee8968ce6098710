// Times Duskline and Godot on scenes that look like games, and prints the first tables of
// docs/performance.md.
#include "base/files.h"
#include "tests/benchmarks/game_scenes.h"
#include "tests/benchmarks/godot_time.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/studio.h"

#include <QCoreApplication>

#include <iostream>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr double pan = 1.3; // Pixels a frame.
constexpr int rounds = 3; // Each contender takes its turn in each, so a busy spell hits all alike.

/// It moves the lights and the camera as the game.gd scripts do.
double ourTime(Studio& studio, const std::filesystem::path& scene, double moving,
               const DrawOptions& options = {}) {
    World world(scene);
    std::vector<std::pair<Handle, Orbit>> orbits;
    const std::vector<Handle> lights = world.objects("light");
    for (std::size_t i = 0; double(i) < moving * double(lights.size()); ++i)
        orbits.emplace_back(lights[i], Orbit{world.position(lights[i]), double(i)});
    return frameTime(studio.canvas, [&](int frame, const Target& target) {
        for (const auto& [light, orbit] : orbits)
            world.setPosition(light, orbit.at(frame));
        studio.renderer.draw(world, {screenSize / 2 + Vec2{pan * frame, 0}}, target, options);
    });
}

/// With the camera half a pixel out, where the default strays most.
double psnrOf(Studio& studio, const std::filesystem::path& scene) {
    World world(scene);
    return psnr(studio.draw(world, {.options = {}, .origin = {0.49, 0}}),
                studio.draw(world, {.options = {Quality::High}, .origin = {0.49, 0}}));
}

QStringList argumentsOf(const QString& scene, double moving, int frames) {
    return {"scene=" + scene, QString("moving=%1").arg(moving), QString("pan=%1").arg(pan),
            QString("frames=%1").arg(frames)};
}

void report(Studio& studio, const std::filesystem::path& scene) {
    const QString home = studio.qtPath("godot");
    const QString file = QString::fromStdString(toUtf8(scene));
    std::vector<double> unlit;
    std::map<double, std::vector<double>> ours;
    std::map<double, std::vector<double>> theirs;
    for (int round = 0; round < rounds; ++round) {
        unlit.push_back(ourTime(studio, scene, 0, {.unlit = true}));
        for (const double moving : {0.1, 1.0}) {
            ours[moving].push_back(ourTime(studio, scene, moving));
            theirs[moving].push_back(
                godotTime("godot3-runner", "godot", home,
                          QStringList{"game.gd"} + argumentsOf(file, moving, 15)));
        }
    }
    std::cout << "| " << toUtf8(scene.stem()) << " | " << figure(medianOf(unlit));
    for (const auto& [moving, times] : ours)
        std::cout << " | " << figure(medianOf(times)) << " | " << figure(medianOf(theirs[moving]))
                  << " | " << figure(medianOf(theirs[moving]) / medianOf(times));
    std::cout << " | " << figure(psnrOf(studio, scene)) << " dB |" << std::endl;
}

/// With a tenth of the lights moving. An empty `scene` gives Godot's frame with nothing in it.
void reportInGodot(Studio& studio, const std::filesystem::path& scene, const QString& godot) {
    const QString home = studio.qtPath("godot");
    const QString project = studio.qtPath("project");
    const QString file = QString::fromStdString(toUtf8(scene));
    const QString name = QFileInfo(file).fileName();
    if (!scene.empty())
        outputOf(DUSKLINE_BIN_DIR "/duskline", {"export", file, "-o", project, "--for", "godot"});
    std::cout << "| " << (scene.empty() ? "Nothing" : toUtf8(scene.stem()));
    for (const char* renderer : {"gl_compatibility", "forward_plus"}) {
        const QStringList choice{"--rendering-method", renderer, "--resolution", "1280x720", "--"};
        std::vector<double> ours;
        std::vector<double> theirs;
        for (int round = 0; round < rounds; ++round) {
            ours.push_back(godotTime(
                godot, project, home,
                QStringList{DUSKLINE_SOURCE_DIR "/tests/benchmarks/godot4/add_on.gd"} + choice +
                    argumentsOf(scene.empty() ? "" : "res://duskline/" + name, 0.1, 40)));
            if (!scene.empty())
                theirs.push_back(
                    godotTime(godot, "godot4", home,
                              QStringList{"game.gd"} + choice + argumentsOf(file, 0.1, 5)));
        }
        std::cout << " | " << figure(medianOf(ours)) << " | "
                  << (theirs.empty() ? " | "
                                     : figure(medianOf(theirs)) + " | " +
                                           figure(medianOf(theirs) / medianOf(ours)));
    }
    std::cout << " |" << std::endl;
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc == 4 && std::string_view(argv[2]) == "--write")
        return int(writeGameScenes(pathFromUtf8(argv[3]), unsigned(std::stoul(argv[1]))).empty());
    if (argc != 2 && argc != 3) {
        std::cerr << "usage: duskline-games SEED [GODOT4 | --write FOLDER]\n";
        return 2;
    }
    Studio studio;
    std::cout << studio.canvas.driverName()
              << "\n\n| Scene | Unlit | A tenth moving | Godot 3.2 | Times as fast | All moving | "
                 "Godot 3.2 | Times as fast | Against `high` |\n"
                 "|---|---|---|---|---|---|---|---|---|\n";
    const std::filesystem::path folder = studio.write("seed.txt", argv[1]).parent_path();
    const auto scenes = writeGameScenes(folder, unsigned(std::stoul(argv[1])));
    for (const auto& scene : scenes)
        report(studio, scene);
    if (argc == 2)
        return 0;
    std::cout << "\n| Scene | Compatibility: the add-on | Godot's lights | Times as fast | "
                 "Forward+: the add-on | Godot's lights | Times as fast |\n"
                 "|---|---|---|---|---|---|---|\n";
    for (const auto& scene : scenes)
        reportInGodot(studio, scene, argv[2]);
    reportInGodot(studio, {}, argv[2]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
