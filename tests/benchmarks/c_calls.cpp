// Times what a game calls most through the C API, beside the same in C++, for docs/performance.md.
#include "tests/benchmarks/timing.h"
#include "tests/support/studio.h"

#include <duskline/duskline_c.h>

#include <iostream>

using namespace duskline;
using namespace duskline::test;

namespace {

void must(DusklineStatus status) {
    if (status != DusklineOk)
        throw std::runtime_error("a call of the C API failed");
}

template <class Job>
double medianTimeOf(Job job) {
    std::vector<double> times(15);
    for (std::size_t turn = 0; turn < times.size(); ++turn)
        times[turn] = millisecondsOf([&] { job(double(turn)); });
    return medianOf(times);
}

void reportCalls(const std::string& scene, Vec2 centre) {
    Studio studio;
    World world(scene);
    const std::unique_ptr<DusklineWorld, decltype(&dusklineWorldDestroy)> heldWorld(
        dusklineWorldCreate(), dusklineWorldDestroy);
    const std::unique_ptr<DusklineRenderer, decltype(&dusklineRendererDestroy)> renderer(
        dusklineRendererCreate([](const char* name) { return HeadlessContext::loader()(name); }),
        dusklineRendererDestroy);
    DusklineWorld* const cWorld = heldWorld.get();
    must(dusklineLoad(cWorld, scene.c_str(), nullptr));
    world.setHour(22);
    must(dusklineSetHour(cWorld, 22));
    const auto row = [](const char* name, double inCpp, double inC) {
        std::cout << "| " << name << " | " << figure(inCpp) << " | " << figure(inC) << " |\n";
    };

    std::cout << "| Work, at 22:00 | C++ | C |\n|---|---|---|\n";
    row("A frame",
        frameTime(studio.canvas,
                  [&](int frame, const Target& target) {
                      studio.renderer.draw(world, {centre + Vec2{1.3 * frame, 0}}, target);
                  }),
        frameTime(studio.canvas, [&](int frame, const Target& target) {
            DusklineShot shot{};
            shot.centre = {centre.x + 1.3 * frame, centre.y};
            shot.zoom = 1;
            shot.target.width = target.width;
            shot.target.height = target.height;
            shot.target.framebuffer = target.framebuffer;
            must(dusklineDraw(renderer.get(), cWorld, &shot));
        }));

    Dice dice(1);
    std::vector<Vec2> places(500);
    std::vector<DusklinePoint> points;
    for (Vec2& place : places) {
        place = centre + Vec2{dice.between(-640, 640), dice.between(-360, 360)};
        points.push_back({place.x, place.y});
    }
    std::vector<double> answers(places.size());
    row("The brightness at 500 places", medianTimeOf([&](double turn) {
            world.setTime(turn);
            world.brightnessAtEach(places, answers);
        }),
        medianTimeOf([&](double turn) {
            must(dusklineSetTime(cWorld, turn));
            must(
                dusklineBrightnessAtEach(cWorld, points.data(), points.size(), {}, answers.data()));
        }));

    const char* const lamp = R"({"type": "light"})";
    std::vector<Handle> lamps(10'000);
    std::vector<DusklineHandle> cLamps(lamps.size());
    row("Adding 10,000 lights", millisecondsOf([&] {
            for (Handle& each : lamps)
                each = world.add(lamp);
        }),
        millisecondsOf([&] {
            for (DusklineHandle& each : cLamps)
                must(dusklineAdd(cWorld, lamp, {}, &each));
        }));
    row("Moving each", medianTimeOf([&](double turn) {
            for (std::size_t i = 0; i < lamps.size(); ++i)
                world.setPosition(lamps[i], {double(i), turn});
        }),
        medianTimeOf([&](double turn) {
            for (std::size_t i = 0; i < cLamps.size(); ++i)
                must(dusklineSetPosition(cWorld, cLamps[i], double(i), turn));
        }));
    row("Setting the intensity of each", medianTimeOf([&](double turn) {
            for (const Handle each : lamps)
                world.set(each, "intensity", turn);
        }),
        medianTimeOf([&](double turn) {
            for (const DusklineHandle each : cLamps)
                must(dusklineSetNumber(cWorld, each, "intensity", turn));
        }));
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::cerr << "usage: duskline-c-calls SCENE X Y\n";
        return 2;
    }
    reportCalls(argv[1], {std::stod(argv[2]), std::stod(argv[3])});
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
