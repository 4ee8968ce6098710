// Times what should not grow with a level's size, and loading, which should grow only in step.
#include "base/files.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/maps.h"
#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"

#include <iostream>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr Work inView{100, 100};

std::filesystem::path levelOf(int objects, const std::filesystem::path& folder) {
    Scene scene = sceneOf(inView, folder);
    addOffScreen(scene, objects / 2 - inView.lights);
    std::filesystem::path file = folder / ("objects" + std::to_string(objects) + ".dusk");
    save(std::move(scene), file);
    return file;
}

void reportFrames(Studio& studio, const std::filesystem::path& folder) {
    std::array worlds{World(levelOf(200, folder)), World(levelOf(200'000, folder))};
    std::array<std::vector<double>, 2> times;
    for (std::size_t turn = 0; turn < 10; ++turn)
        times[turn % 2].push_back(
            frameTime(studio.canvas, studio.renderer, worlds[turn % 2], inView, {}));
    std::cout << "100 lights and 100 boxes alone: " << figure(medianOf(times[0]))
              << " ms\nThe same among 100,000 of each: " << figure(medianOf(times[1])) << " ms\n";

    constexpr int readings = 10'000;
    Dice dice(1);
    const double spent = millisecondsOf([&] {
        for (int i = 0; i < readings; ++i)
            (void)worlds[1].brightness({dice.between(-9000, 9000), dice.between(-9000, 9000)});
    });
    std::cout << "The brightness at a random place there: " << figure(spent * 1000 / readings)
              << " µs\n";
}

void reportSprites(Studio& studio) {
    studio.write("sheet.png", noise(512, 512));
    World world(studio.write(
        "sprites.dusk",
        sceneText(
            R"("sheets": {"s": {"images": [{"file": "sheet.png"}], "tile_size": [16, 16], "columns": 32, "count": 1024}})")));
    Dice dice(1);
    for (int i = 0; i < 10'000; ++i)
        world.setPosition(world.add(R"({"type": "sprite", "sheet": "s", "frame": )" +
                                    std::to_string(dice.below(1024)) + '}'),
                          {dice.between(0, 1280), dice.between(0, 720)});
    Renderer counted(SpyGl::load);
    const double time = frameTime(studio.canvas, [&](int, const Target& target) {
        SpyGl::drawCalls = 0;
        counted.draw(world, {screenSize / 2}, target);
    });
    std::cout << "10,000 sprites from one sheet: " << figure(time)
              << " ms, draw calls: " << SpyGl::drawCalls << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    const std::string job = argc == 3 ? argv[1] : "";
    if (job == "load") {
        std::optional<World> world;
        std::cout << figure(millisecondsOf([&] { world.emplace(argv[2]); })) << " ms" << std::endl;
    } else if (job == "draw") {
        Studio studio;
        const std::filesystem::path folder = withLinksFollowed(argv[2]);
        reportFrames(studio, folder);
        reportSprites(studio);
        for (const int objects : {10'000, 100'000})
            levelOf(objects, folder);
    } else {
        std::cerr << "usage: duskline-growth draw FOLDER | load SCENE\n";
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
