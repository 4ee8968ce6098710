// Times Duskline, Godot, the classic night shader and a bare quad on the same work, and prints the
// tables of docs/performance.md.
#include "base/files.h"
#include "render/gl/program.h"
#include "shaders/shader_source.h"
#include "tests/benchmarks/godot_time.h"
#include "tests/benchmarks/plot.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/studio.h"

#include <QCoreApplication>

#include <iostream>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr std::array<Work, 5> works{{{10, 0}, {100, 0}, {1000, 0}, {100, 200}, {1000, 200}}};
constexpr int rounds = 3; // Each contender takes its turn in each, so a busy spell hits all alike.

/// With no lights it is a bare textured quad.
constexpr auto classicShader = R"(
uniform sampler2D u_art;
uniform vec4 u_colors[4];
uniform vec4 u_lights[LIGHTS + 1];
out vec4 o_color;
void main() {
    o_color = texture(u_art, gl_FragCoord.xy / vec2(1280.0, 720.0));
#if LIGHTS > 0
    vec3 light = vec3(0.1, 0.1, 0.2);
    for (int i = 0; i < LIGHTS; ++i) {
        vec2 away = (gl_FragCoord.xy - u_lights[i].xy) / 96.0;
        float bell = max(1.0 - dot(away, away), 0.0);
        light += u_colors[i & 3].rgb * (bell * bell * u_lights[i].z);
    }
    o_color.rgb *= light;
#endif
})";

double classicTime(Studio& studio, const Work& work) {
    const gl::Api& gl = studio.canvas.gl();
    const Image floor = loadImage(studio.path("floor.png"));
    gl::Texture art(gl, gl::rgba8);
    art.allocate(floor.width, floor.height, floor.rgba.data());
    const gl::VertexStream noVertices(gl, 0, gl::VertexStream::Rate::PerVertex);
    gl::Program program(gl, shaderSource("fill.vert"),
                        "#define LIGHTS " + std::to_string(work.lights) + classicShader);
    program.use();
    program.set("u_colors",
                std::span<const gl::Vec4>(std::bit_cast<std::array<gl::Vec4, 4>>(lightColors)));
    const std::vector<Orbit> orbits = orbitsOf(work);
    std::vector<gl::Vec4> lights(orbits.size());
    return frameTime(studio.canvas, [&](int frame, const Target&) {
        for (std::size_t i = 0; i < orbits.size(); ++i)
            lights[i] = gl::vec4(orbits[i].at(frame).x, orbits[i].at(frame).y, work.intensity(), 0);
        program.set("u_lights", std::span<const gl::Vec4>(lights));
        art.bind(0);
        noVertices.drawTriangles(0, 3);
    });
}

double godotTime(const Studio& studio, const Work& work) {
    return test::godotTime("godot3-runner", "godot", studio.qtPath("godot"),
                           {"bench.gd", QString("lights=%1").arg(work.lights),
                            QString("boxes=%1").arg(work.boxes),
                            QString("frames=%1").arg(work.lights < 1000 ? 15 : 3)});
}

class Results {
public:
    void add(const std::string& who, const Work& work, double time) {
        times_[{who, work.lights, work.boxes}].push_back(time);
    }
    [[nodiscard]] double of(const std::string& who, const Work& work) const {
        return medianOf(times_.at({who, work.lights, work.boxes}));
    }
    [[nodiscard]] std::vector<Vec2> curveOf(const std::string& who, int boxes) const {
        std::vector<Vec2> points;
        for (const Work& work : works)
            if (work.boxes == boxes)
                points.push_back({double(work.lights), of(who, work)});
        return points;
    }

private:
    std::map<std::tuple<std::string, int, int>, std::vector<double>> times_;
};

template <class Visitor>
void forEachSetting(Visitor visit) {
    for (const auto& [quality, first] :
         {std::pair(Quality::Low, "low"), {Quality::Medium, "medium"}, {Quality::High, "high"}})
        for (const auto& [technique, second] :
             {std::pair(Technique::Texture, " texture"), {Technique::Grid, " grid"}})
            visit(first + std::string(second), DrawOptions{quality, technique});
}

void run(const std::filesystem::path& plot) {
    Studio studio;
    studio.write("work.dusk", "");
    std::vector<World> worlds;
    for (const Work& work : works) {
        save(sceneOf(work, studio.path("")), studio.path("work.dusk"));
        worlds.emplace_back(studio.path("work.dusk"));
    }
    Results results;
    const auto timeOurs = [&](std::size_t i, const DrawOptions& options) {
        return frameTime(studio.canvas, studio.renderer, worlds[i], works[i], options);
    };
    for (int round = 0; round < rounds; ++round) {
        results.add("bare", {}, classicTime(studio, {}));
        results.add("unlit", {}, timeOurs(0, {.unlit = true}));
        results.add("godot", {}, godotTime(studio, {}));
        for (std::size_t i = 0; i < works.size(); ++i) {
            results.add("godot", works[i], godotTime(studio, works[i]));
            forEachSetting([&](const std::string& name, const DrawOptions& options) {
                results.add(name, works[i], timeOurs(i, options));
            });
            if (works[i].boxes == 0 && round == 0)
                results.add("classic", works[i], classicTime(studio, works[i]));
        }
    }

    std::cout << studio.canvas.driverName()
              << "\n\n| Lights | Boxes | Duskline | Godot | Times as fast | Against `high` | "
                 "Classic loop |\n|---|---|---|---|---|---|---|\n";
    for (std::size_t i = 0; i < works.size(); ++i) {
        const Work& work = works[i];
        const double ours = results.of("medium texture", work);
        std::cout << "| " << work.lights << " | " << work.boxes << " | " << figure(ours) << " | "
                  << figure(results.of("godot", work)) << " | "
                  << figure(results.of("godot", work) / ours) << " | "
                  << figure(psnr(studio.draw(worlds[i], {DrawOptions()}),
                                 studio.draw(worlds[i], {{Quality::High}})))
                  << " dB | " << (work.boxes == 0 ? figure(results.of("classic", work)) : "")
                  << " |\n";
    }
    std::cout << "\nUnlit: " << figure(results.of("unlit", {}))
              << "; a bare quad: " << figure(results.of("bare", {}))
              << "; Godot with no lights: " << figure(results.of("godot", {}))
              << "\n\n| Lights | Boxes |";
    forEachSetting(
        [](const std::string& name, const DrawOptions&) { std::cout << " `" << name << "` |"; });
    std::cout << "\n|---|---|---|---|---|---|---|---|\n";
    for (const Work& work : works) {
        std::cout << "| " << work.lights << " | " << work.boxes << " |";
        forEachSetting([&](const std::string& name, const DrawOptions&) {
            std::cout << ' ' << figure(results.of(name, work)) << " |";
        });
        std::cout << '\n';
    }
    writeFileAtomically(
        plot, plotOf({{"Classic loop", "#80848f", results.curveOf("classic", 0)},
                      {"Godot 3.2", "#3d7fc0", results.curveOf("godot", 0)},
                      {"Godot 3.2, with shadows", "#3d7fc0", results.curveOf("godot", 200), true},
                      {"Duskline", "#d9730d", results.curveOf("medium texture", 0)},
                      {"Duskline, with shadows", "#d9730d", results.curveOf("medium texture", 200),
                       true}}));
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::cerr << "usage: duskline-many-lights PLOT.svg\n";
        return 2;
    }
    run(argv[1]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
