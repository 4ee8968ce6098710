#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "cli/canvas.h"
#include "cli/commands.h"
#include "cli/scene_input.h"

#include <duskline/duskline.h>

#include <chrono>
#include <iomanip>
#include <iostream>

namespace duskline::cli {

namespace {

World loadWorld(const Shot& shot) {
    World world(shot.scene);
    std::vector<std::string> warnings = world.warnings();
    if (!shot.moment.empty() && !world.moment(shot.moment))
        throw UsageError("--hour: " + inQuotes(shot.moment) +
                         " is neither an hour nor a moment of " + toUtf8(shot.scene));
    world.setHour(shot.hour.value_or(world.moment(shot.moment).value_or(world.hour())));
    for (const StateLevel& level : statesOf(shot, world.states()))
        world.setState(level.name, level.weight, 0);
    world.setTime(shot.time);
    const std::vector<Handle> layers = world.layers();
    std::vector<LayerName> names;
    names.reserve(layers.size());
    for (const Handle layer : layers)
        names.push_back({std::get<std::string>(world.get(layer, "name")),
                         std::get<std::string>(world.get(layer, "group"))});
    for (const std::size_t hidden : layersHiddenBy(shot, names, warnings))
        world.set(layers[hidden], "visible", false);
    printWarnings(shot.scene, warnings);
    return world;
}

struct Framing {
    Camera camera;
    int width = 0;
    int height = 0;
};

Framing framingOf(const Shot& shot, const World& world) {
    const Rect area = shot.view.value_or(Rect{{}, world.size()});
    const Vec2 pixels{std::max(std::round(area.size().x * shot.scale), 1.0),
                      std::max(std::round(area.size().y * shot.scale), 1.0)};
    if (std::max(pixels.x, pixels.y) > limits::imageSide)
        failAt(shot.scene,
               Message::verbatim("the picture would be " + formatNumber(pixels.x) + "x" +
                                 formatNumber(pixels.y) + " pixels, past the limit of " +
                                 std::to_string(limits::imageSide) +
                                 " a side; use a smaller --scale or --view"));
    return {{area.min + pixels / (2 * shot.scale), shot.scale}, int(pixels.x), int(pixels.y)};
}

/// Draws a shot the way a game would: through the public interface alone.
struct Game {
    explicit Game(const Shot& shot)
        : world(loadWorld(shot)), framing(framingOf(shot, world)), options(shot.options),
          canvas(shot.gles ? HeadlessContext::Flavour::Es : HeadlessContext::Flavour::Desktop) {
        printWarnings(shot.scene, renderer.effectErrors(world));
    }

    void draw() {
        renderer.draw(world, framing.camera, canvas.clear(framing.width, framing.height), options);
    }
    std::vector<PassTime> profile() {
        return renderer.profile(world, framing.camera, canvas.clear(framing.width, framing.height),
                                options);
    }

    World world;
    Framing framing;
    DrawOptions options;
    Canvas canvas;
    Renderer renderer{HeadlessContext::loader()};
};

double medianOf(std::vector<double> numbers) {
    std::ranges::sort(numbers);
    return (numbers[(numbers.size() - 1) / 2] + numbers[numbers.size() / 2]) / 2;
}

} // namespace

int render(const Shot& shot, const std::filesystem::path& output) {
    if (!equalIgnoringAsciiCase(toUtf8(output.extension()), ".png"))
        throw UsageError("-o: render writes a PNG, so the name must end in .png");
    refuseToOverwriteInput(shot.scene, output);
    Game game(shot);
    const auto& [camera, width, height] = game.framing;
    const auto drawPart = [&, whole = camera, middle = Vec2{double(width), double(height)} / 2](
                              Vec2 corner, const Target& part) {
        const Vec2 centre = corner + Vec2{double(part.width), double(part.height)} / 2;
        game.renderer.draw(game.world,
                           {whole.centre + (centre - middle) / whole.zoom, whole.zoom, whole.centre,
                            middle * 2 / whole.zoom},
                           part, game.options);
    };
    savePng(game.canvas.drawInParts(width, height, drawPart), output);
    return 0;
}

int bench(const Shot& shot, const BenchOptions& options) {
    constexpr double secondsPerDay = 600;
    constexpr int warmUpFrames = 3; // These build shaders and upload textures.
    constexpr double orbitRadius = 16;
    constexpr double degreesPerFrame = 6;
    constexpr double goldenAngle = 137.5;

    Game game(shot);
    const std::vector<Handle> lights = game.world.objects("light");
    std::vector<Vec2> homes;
    homes.reserve(lights.size());
    for (const Handle light : lights)
        homes.push_back(game.world.position(light));

    const Vec2 centre = game.framing.camera.centre;
    game.world.setDayLength(secondsPerDay);
    const auto stepTo = [&](int frame) {
        for (std::size_t i = 0; double(i) < options.movingShare * double(lights.size()); ++i) {
            const double angle = double(i) * goldenAngle + frame * degreesPerFrame;
            game.world.setPosition(lights[i], homes[i] + direction(angle) * orbitRadius);
        }
        Camera& camera = game.framing.camera;
        camera.centre = centre + Vec2{options.pan * (frame + warmUpFrames) / camera.zoom, 0};
        if (options.play) {
            game.world.advance(1.0 / 60);
            camera.centre = camera.centre + direction(frame * degreesPerFrame) * orbitRadius;
        }
    };

    if (options.prepares)
        game.renderer.prepare(game.world, game.framing.camera,
                              game.canvas.clear(game.framing.width, game.framing.height),
                              game.options);
    std::vector<double> milliseconds;
    for (int frame = -warmUpFrames; frame < options.frames; ++frame) {
        const auto start = std::chrono::steady_clock::now();
        stepTo(frame);
        game.draw();
        game.canvas.finish();
        const std::chrono::duration<double, std::milli> spent =
            std::chrono::steady_clock::now() - start;
        if (frame >= 0)
            milliseconds.push_back(spent.count());
    }
    // In frames of their own, since waiting after each pass slows a frame down.
    std::vector<std::pair<std::string_view, std::vector<double>>> passes;
    for (int frame = 0; options.passes && frame < options.frames; ++frame) {
        stepTo(options.frames - 1 - frame);
        const std::vector<PassTime> times = game.profile();
        passes.resize(times.size());
        for (std::size_t i = 0; i < times.size(); ++i) {
            passes[i].first = times[i].name;
            passes[i].second.push_back(times[i].milliseconds);
        }
    }

    std::cout << "driver=" << game.canvas.driverName() << "\nsize=" << game.framing.width << 'x'
              << game.framing.height << "\nlights=" << lights.size() << std::fixed
              << std::setprecision(3) << "\nworst_ms=" << std::ranges::max(milliseconds)
              << "\nframes=" << milliseconds.size() << '\n';
    for (const auto& [name, times] : passes)
        std::cout << "ms_in_" << name << '=' << medianOf(times) << '\n';
    std::cout << "ms_per_frame=" << medianOf(milliseconds) << '\n';
    return 0;
}

} // namespace duskline::cli
