// Times what a game does in a level that is named, round a point of it, for docs/performance.md.
#include "tests/benchmarks/timing.h"
#include "tests/benchmarks/workload.h"
#include "tests/support/host_texture.h"

#include <iostream>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr double panPerFrame = 1.3;

void reportPlay(const std::filesystem::path& scene, Vec2 centre, const std::string& only) {
    Studio studio;
    World world(scene);
    Renderer& renderer = studio.renderer;
    const gl::Texture sheet =
        uploaded(studio, paint(24, 40, [](int x, int y) {
                     return length(Vec2{x - 11.5, y - 19.5} / Vec2{12, 20}) < 1
                                ? Rgba{200, 60, 50, 255}
                                : Rgba();
                 }));
    const auto cameraAt = [&](int frame) { return Camera{centre + Vec2{panPerFrame * frame, 0}}; };
    const auto draw = [&](int frame, const Target& target) {
        renderer.draw(world, cameraAt(frame), target);
    };
    const auto row = [&](const std::string& name,
                         const std::function<void(int, const Target&)>& work) {
        if (name.find(only) == std::string::npos)
            return;
        std::cout << "| " << name;
        for (const double hour : {12, 22}) {
            world.setHour(hour);
            std::cout << " | "
                      << figure(frameTime(studio.canvas, [&](int frame, const Target& target) {
                             world.advance(1.0 / 60);
                             work(frame, target);
                         }));
        }
        std::cout << " |" << std::endl;
    };

    std::cout << "| Work | Noon | 22:00 |\n|---|---|---|\n";
    row("Unlit", [&](int frame, const Target& target) {
        renderer.draw(world, cameraAt(frame), target, {.unlit = true});
    });
    row("Lit", draw);
    for (const std::size_t count : {1U, 1000U}) {
        std::vector<Character> crowd(count, {{sheet.name()}, {}, {24, 40}, {}});
        row(std::to_string(count) + " walking", [&](int frame, const Target& target) {
            Dice dice(1);
            for (Character& each : crowd)
                each.foot = centre + Vec2{dice.between(-640, 640) + frame, dice.between(-360, 360)};
            crowd.front().foot = cameraAt(frame).centre;
            renderer.setCharacters(crowd);
            draw(frame, target);
        });
    }
    renderer.setCharacters({});
    row("The camera at 30°", [&](int frame, const Target& target) {
        renderer.draw(world, {.centre = cameraAt(frame).centre, .rotation = 30}, target);
    });
    row("`updateLightField` alone", [&](int frame, const Target& target) {
        renderer.updateLightField(world, cameraAt(frame), target);
    });
    std::vector<Handle> painted = world.objects("tiles");
    std::erase_if(painted, [&](Handle each) {
        return !std::get<bool>(world.get(each, "visible")) || !world.tileAt(each, centre);
    });
    const Handle tiles = painted.at(0);
    const std::optional<SheetTile> tile = world.tileAt(tiles, centre);
    row("A tile changed in each frame", [&](int frame, const Target& target) {
        world.setTile(tiles, centre, world.tileAt(tiles, centre) ? std::nullopt : tile);
        draw(frame, target);
    });
    row("`save` and `restore` before each frame", [&](int frame, const Target& target) {
        world.restore(world.save());
        draw(frame, target);
    });
    world.setState("storm", 1, 0);
    row("A storm", draw);
    world.set({}, "sky.bounce", 1);
    world.setPosition(
        world.add(R"({"type": "water", "points": [[0, 0], [400, 0], [400, 240], [0, 240]]})"),
        centre);
    row("With bounce and a pool of 400 × 240 too", draw);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4 && argc != 5) {
        std::cerr << "usage: duskline-play SCENE X Y [ROW]\n";
        return 2;
    }
    reportPlay(argv[1], {std::stod(argv[2]), std::stod(argv[3])}, argc == 5 ? argv[4] : "");
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
