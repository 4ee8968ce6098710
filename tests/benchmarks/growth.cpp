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

void reportQueries() {
    Dice dice(1);
    for (const std::string sample : {"dungeon", "village", "mine"}) {
        World world(std::filesystem::path(DUSKLINE_SOURCE_DIR "/resources/samples") / sample /
                    (sample + ".dusk"));
        world.setHour(22);
        std::vector<Vec2> points(500);
        for (Vec2& point : points)
            point = Vec2{dice.between(0, 1), dice.between(0, 1)} * world.size();
        std::vector<double> levels(points.size());
        std::vector<double> together(9);
        for (double& time : together)
            time = millisecondsOf([&] { world.brightnessAtEach(points, levels); });
        const double singly = millisecondsOf([&] {
            for (const Vec2 point : points)
                (void)world.brightness(point);
        });
        std::cout << "The brightness at 500 places in the " << sample << ": "
                  << figure(medianOf(together)) << " ms, or one by one " << figure(singly)
                  << " ms\n";
    }
}

void reportMovingCasters(Studio& studio, const std::filesystem::path& folder) {
    save(sceneOf({10, 2200}, folder), folder / "casters.dusk");
    World world(folder / "casters.dusk");
    const std::vector<Handle> boxes = world.objects("occluder");
    for (const Handle box : boxes)
        world.set(box, "size", Vec2{8, 8});
    std::vector<double> times;
    for (int frame = 0; frame < 9; ++frame) {
        for (const Handle box : std::span(boxes).first(200))
            world.setPosition(box, world.position(box) + Vec2{1, 0});
        const Target target = studio.canvas.clear(int(screenSize.x), int(screenSize.y));
        for (const PassTime& pass : studio.renderer.profile(world, {screenSize / 2}, target))
            if (pass.name == "occluders")
                times.push_back(pass.milliseconds);
    }
    std::cout << "Joining 2,200 boxes: " << figure(times.front())
              << " ms, and again when 200 have moved: " << figure(medianOf(times)) << " ms\n";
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
        reportQueries();
        reportMovingCasters(studio, folder);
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
