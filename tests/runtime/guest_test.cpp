#include "base/files.h"
#include "exchange/sync/linking.h"
#include "render/gl/program.h"
#include "scene/scene_file.h"
#include "tests/support/host_texture.h"
#include "tests/support/maps.h"
#include "tests/support/resident_bytes.h"
#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <cstdlib>
#include <thread>

using namespace duskline;
using namespace duskline::test;

namespace {

/// By the thread that draws. The driver is in C, and takes its memory by malloc.
thread_local std::size_t allocations = 0;

} // namespace

#ifndef DUSKLINE_SANITIZED // ASan has its own.
void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size))
        return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
#endif

namespace {

constexpr GLenum framebufferSrgb = 0x8DB9;

std::vector<GLenum> switchesOf(const gl::Api& gl) {
    std::vector<GLenum> all{GL_BLEND,
                            GL_CULL_FACE,
                            GL_DEPTH_TEST,
                            GL_DITHER,
                            GL_POLYGON_OFFSET_FILL,
                            GL_RASTERIZER_DISCARD,
                            GL_SAMPLE_ALPHA_TO_COVERAGE,
                            GL_SAMPLE_COVERAGE,
                            GL_SCISSOR_TEST,
                            GL_STENCIL_TEST,
                            framebufferSrgb};
    if (!gl.isEs)
        all.insert(all.end(),
                   {0x0BF2, 0x0B41, 0x3000}); // Logic operations, smooth polygons, clipping.
    if (gl.hasFixedFunctions)
        all.push_back(0x0BC0); // The alpha test.
    return all;
}

/// Every piece of state that the context will tell of, whether or not we believe that we touch it.
std::map<std::pair<int, GLenum>, std::array<GLint, 16>> snapshot(const gl::Api& gl) {
    std::map<std::pair<int, GLenum>, std::array<GLint, 16>> state;
    const auto keep = [&](int index, GLenum name, auto get) {
        std::array<GLint, 1024> values{};
        get(values.data());
        if (gl.GetError() == GL_NO_ERROR)
            std::copy_n(values.begin(), 16, state[{index, name}].begin());
    };
    constexpr GLenum timestamp = 0x8E28;
    for (const auto& [first, end] :
         {std::pair<GLenum, GLenum>(0x0B00, 0x0E00), {0x2A00, 0x3010}, {0x8000, 0x9400}})
        for (GLenum name = first; name < end; ++name)
            if (name != timestamp && (name < 0x87FB || name > 0x87FD) &&
                (name < 0x9047 || name > 0x904B)) // Nor free memory.
                keep(-1, name, [&](GLint* values) { gl.GetIntegerv(name, values); });
    for (int unit = 0; unit < 16; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + GLenum(unit));
        for (const GLenum name : std::array<GLenum, 2>{GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING})
            keep(unit, name, [&](GLint* values) { gl.GetIntegerv(name, values); });
        for (const GLenum name :
             std::array<GLenum, 3>{GL_BLEND, GL_COLOR_WRITEMASK, GL_BLEND_SRC_RGB})
            keep(unit, name, [&](GLint* values) { gl.GetIntegeri_v(name, GLuint(unit), values); });
    }
    gl.ActiveTexture(GLenum(state.at({-1, GL_ACTIVE_TEXTURE})[0]));
    return state;
}

void makeHostile(const gl::Api& gl) {
    for (const GLenum capability : switchesOf(gl))
        gl.Enable(capability);
    glFunction<void(int, int, int, int)>("glScissor")(1, 1, 2, 2);
    glFunction<void(GLenum, int, GLuint)>("glStencilFunc")(GL_NEVER, 0, 0);
    glFunction<void(GLenum)>("glCullFace")(GL_FRONT_AND_BACK);
    glFunction<void(float, float)>("glPolygonOffset")(900, 9e6F);
    gl.ColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
    gl.DepthMask(GL_FALSE);
    gl.DepthFunc(GL_NEVER);
    gl.setDepthRange(1, 0);
    gl.BlendEquationSeparate(GL_MIN, GL_MIN);
    gl.BlendFuncSeparate(GL_ZERO, GL_DST_COLOR, GL_ONE, GL_ZERO);
    gl.Viewport(1, 2, 3, 4);
    for (const auto& [setting, value] : {std::pair(GL_UNPACK_ROW_LENGTH, 7),
                                         {GL_UNPACK_ALIGNMENT, 8},
                                         {GL_UNPACK_SKIP_PIXELS, 3},
                                         {GL_UNPACK_SKIP_ROWS, 2}})
        gl.PixelStorei(GLenum(setting), value);
    GLuint buffer = 0;
    gl.GenBuffers(1, &buffer);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    if (gl.isEs)
        return;
    gl.PixelStorei(0x0CF0, 1);                 // Swap bytes.
    gl.PolygonMode(GL_FRONT_AND_BACK, 0x1B01); // Lines.
    glFunction<void(GLenum)>("glLogicOp")(0x150A);
    if (gl.hasFixedFunctions)
        glFunction<void(GLenum, float)>("glAlphaFunc")(GL_NEVER, 0);
    gl.Disablei(GL_BLEND, 2);
    gl.ColorMaski(1, GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    if (gl.ClipControl != nullptr)
        gl.ClipControl(0x8CA2, 0x935F); // From the top, and depth from 0.
}

World sample(const std::string& name) {
    return World(DUSKLINE_SOURCE_DIR "/resources/samples/" + name + '/' + name + ".dusk");
}

World litKeep(Scratch& scratch) {
    ImportLog log;
    saveScene(sceneOfMap(linkTo(DUSKLINE_SOURCE_DIR "/resources/samples/keep/keep.tmx"), log),
              scratch.write("keep.dusk", ""));
    World world(scratch.path("keep.dusk"));
    world.set({}, "sun.enabled", true);
    world.add(R"({"type": "light", "for_each": {"class": "Torch"}})");
    world.add(R"({"type": "occluder", "shape": "collision", "for_each": {}})");
    return world;
}

} // namespace

class GuestTest : public QObject {
    Q_OBJECT

    /// Has a use for every pass.
    static World busyWorld(Scratch& scratch) {
        scratch.write("art.png", noise(63, 48));
        scratch.write("art_n.png", filled(63, 48, {160, 128, 240, 255}));
        return World(scratch.write(
            "busy.dusk",
            sceneText(
                R"("size": [63, 48], "hour": 9, "sky": {"night": "#00000080"}, "sun": {"enabled": true}, "bloom": {"strength": 0.5})",
                R"({"type": "sprite", "image": "art.png", "origin": [0, 0]}, {"type": "light", "position": [10, 10], "fade": 40, "cookie": "art.png"},
               {"type": "sprite", "image": "art.png", "scale": 0.3, "position": [50, 10], "effects": [{"type": "vortex"}]},
               {"type": "occluder", "shape": "circle", "position": [22, 14], "radius": 3, "height": 9}, {"type": "occluder", "shape": "box", "position": [22, 24], "size": [5, 5]},
               {"type": "zone", "points": [[0, 40], [20, 40], [20, 48]]}, {"type": "black_hole", "position": [40, 30], "radius": 15, "core": 2})")));
    }

    static void drawEveryWay(Renderer& renderer, const World& world, const Target& target,
                             Technique technique) {
        const Camera camera{world.size() / 2};
        const DrawOptions options{testedQuality(), technique};
        renderer.draw(world, camera, target, options);
        renderer.drawLightOver(world, camera, {30, 48, target.framebuffer}, options);
        renderer.drawVortex({renderer.lightMap(world, camera, 63, 48, options).light}, {},
                            {10, 10, target.framebuffer});
    }

private slots:
    void theHostsStateNeitherChangesNorMatters_data() { addTechniqueRows(); }
    void theHostsStateNeitherChangesNorMatters() {
        QFETCH(Technique, technique);
        Studio studio;
        const World world = busyWorld(studio);
        drawEveryWay(studio.renderer, world, studio.canvas.clear(63, 48), technique);
        const Image calm = studio.canvas.read();

        // An sRGB target with a stencil, so that those two switches have something to spoil.
        const gl::Api& gl = studio.canvas.gl();
        gl::RenderTarget target(gl, {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE});
        target.begin(63, 48);
        gl::Texture stencil(gl, {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8});
        stencil.allocate(63, 48);
        gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                                stencil.name(), 0);
        target.clear();
        const gl::Sampler sampler(gl, gl::Sampling::Mipmapped);
        for (int unit = 0; unit < 12; ++unit)
            stencil.bind(unit, &sampler);
        makeHostile(gl);
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, target.destination().framebuffer);
        gl.ReadBuffer(GL_NONE);
        QCOMPARE(gl.hasFixedFunctions, qgetenv("MESA_GL_VERSION_OVERRIDE").endsWith("COMPAT"));
        QCOMPARE(gl.GetError(), GLenum(GL_NO_ERROR));
        const auto before = snapshot(gl);
        QCOMPARE_GT(before.size(), 200U);
        {
            Renderer fresh(HeadlessContext::loader());
            drawEveryWay(fresh, world, {63, 48, target.destination().framebuffer}, technique);
        }
        QCOMPARE(gl.GetError(), GLenum(GL_NO_ERROR));
        for (const auto& [key, value] : snapshot(gl))
            QVERIFY2(before.at(key) == value,
                     qPrintable(QString("0x%1 at %2").arg(key.second, 0, 16).arg(key.first)));

        Image drawn(63, 48);
        gl.ReadBuffer(GL_COLOR_ATTACHMENT0);
        for (int y = 0; y < 48; ++y)
            gl.ReadPixels(0, 47 - y, 63, 1, GL_RGBA, GL_UNSIGNED_BYTE, drawn.pixel(0, y));
        unpremultiply(drawn);
        QCOMPARE(worstDifference(drawn, calm), 0);
    }

    void aHostThatResetsItsOwnStateIsAskedForNone() {
        Studio studio;
        const World world = busyWorld(studio);
        const Camera camera{world.size() / 2};
        studio.renderer.draw(world, camera, studio.canvas.clear(63, 48));
        const Image calm = studio.canvas.read();

        Renderer renderer(SpyGl::load);
        const auto queriesOfAFrame = [&] {
            const Target target = studio.canvas.clear(63, 48);
            makeHostile(studio.canvas.gl());
            SpyGl::stateQueries = 0;
            renderer.draw(world, camera, target);
            return SpyGl::stateQueries;
        };
        renderer.setRestoresState(false);
        QCOMPARE(queriesOfAFrame(), 0);
        QCOMPARE(worstDifference(studio.canvas.read(), calm), 0);
        renderer.setRestoresState(true);
        QCOMPARE_GT(queriesOfAFrame(), 40);
    }

    void aProgramThatTheHostHasDeletedIsNoError() {
        Studio studio;
        gl::Program(studio.canvas.gl(), "void main() { gl_Position = vec4(0.0); }",
                    "void main() {}")
            .use();
        QCOMPARE(levelAt(studio.drawOnFloor(R"({"type": "light"})"), 0, 0), 1.0);
    }

    void everythingComesBackAfterALostContext() {
        std::optional<Studio> studio(std::in_place);
        const World world = busyWorld(*studio);
        Renderer survivor(SpyGl::load);
        drawEveryWay(survivor, world, studio->canvas.clear(63, 48), Technique::Texture);
        const Image first = studio->canvas.read();
        studio.reset();
        studio.emplace();

        // The new context gives out the old names again, to the host.
        const Target target = studio->canvas.clear(63, 48);
        const int live = SpyGl::liveObjects;
        survivor.forgetContext();
        QCOMPARE(SpyGl::liveObjects, live);
        drawEveryWay(survivor, world, target, Technique::Texture);
        QVERIFY(studio->canvas.read() == first);
    }

    void twoContextsOnTwoThreadsShareAWorld() {
        Studio studio;
        const World world = sample("street");
        const auto drawIn = [&](Studio& own) {
            own.renderer.draw(world, {world.size() / 2}, own.canvas.clear(640, 360));
            return std::pair(own.canvas.read(), world.brightness({300, 200}));
        };
        std::pair<Image, double> other;
        std::thread thread([&] {
            Studio second;
            other = drawIn(second);
        });
        const auto own = drawIn(studio);
        thread.join();
        QVERIFY(own == other);
    }

    void aSteadyFrameAllocatesNothing_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"village", "dungeon", "street", "keep"})
            QTest::newRow(name) << name;
    }
    // The player walks in a circle as the hours pass, with a lantern and a shadow of their own.
    void aSteadyFrameAllocatesNothing() {
#ifdef DUSKLINE_SANITIZED
        QSKIP("allocations are not counted");
#endif
        QFETCH(QString, name);
        Studio studio;
        World world = name == "keep" ? litKeep(studio) : sample(name.toStdString());
        const Handle lantern = world.addLight({}, "Torch");
        const Handle body = world.add(R"({"type": "occluder", "shape": "circle", "radius": 6})");
        world.setDayLength(1);
        const gl::Texture sheet = uploaded(studio, filled(32, 16, {200, 40, 40, 255}));
        std::vector<Character> crowd(1000, {{sheet.name()}, {}, {8, 16}, {}});
        const auto lap = [&](Technique technique) {
            world.setHour(0);
            world.setTime(0);
            for (int frame = 0; frame < 12; ++frame) {
                const Vec2 player = world.size() / 2 + direction(frame * 30) * 150;
                (void)world.reloadIfChanged();
                world.advance(1.0 / 12);
                world.setPosition(lantern, player);
                world.setPosition(body, player);
                world.set(lantern, "intensity", 0.5 + world.brightness(player));
                for (std::size_t i = 0; i < crowd.size(); ++i) {
                    crowd[i].corner.x = double(8 * ((i + std::size_t(frame)) % 4));
                    crowd[i].foot =
                        player + direction(137.5 * double(i) + frame) * std::sqrt(40 * double(i));
                }
                studio.renderer.setCharacters(crowd);
                const Target target = studio.canvas.clear(160, 90);
                studio.renderer.draw(world, {player, 0.5}, target, {.technique = technique});
                studio.renderer.drawLightOver(world, {player, 0.5}, target,
                                              {.technique = technique});
            }
        };
        for (const Technique technique : {Technique::Texture, Technique::Grid}) {
            lap(technique);
            lap(technique);
            const std::size_t before = allocations;
            lap(technique);
            QCOMPARE(allocations - before, 0U);
        }
        QCOMPARE_GT(allocations, 0U);
    }

    void aMovingCameraResizesNoTexture() {
        Studio studio;
        const World world = sample("village");
        Renderer renderer(SpyGl::load);
        const Target target = studio.canvas.clear(1280, 720);
        renderer.draw(world, {world.size() / 2}, target);
        const int before = SpyGl::texturesSized;
        for (const double step : {0.3, 1.0, 2.5})
            renderer.draw(world, {world.size() / 2 + Vec2{step, step}}, target);
        QCOMPARE(SpyGl::texturesSized, before);
    }

    void viewsAndRangesInTurnResizeNoTexture() {
        Studio studio;
        for (const int height : {300, 350, 400}) // Each opens a shelf, so the atlas grows.
            studio.write(std::to_string(height) + ".png", noise(200, height));
        World world = sample("village");
        for (const char* image : {"300.png", "350.png", "400.png"})
            world.addSprite(world.size() / 2, toUtf8(studio.path(image)));
        world.setHour(17);
        Renderer renderer(SpyGl::load);
        const Target target = studio.canvas.clear(200, 100);
        const Camera camera{world.size() / 2};
        const auto frame = [&] {
            renderer.drawLayers(world, {.before = world.layers().back()}, camera, target);
            (void)renderer.lightMap(world, camera, 200, 100);
            renderer.drawLayers(world, {.from = world.layers().back()}, camera, target);
            renderer.draw(world, {camera.centre, 0.05}, {64, 36, target.framebuffer});
        };
        frame();
        frame();
        const int before = SpyGl::texturesSized;
        frame();
        QCOMPARE(SpyGl::texturesSized, before);
    }

    void aBoundLightMapOutlivesAResize() {
        Studio studio;
        const World world = busyWorld(studio);
        const LightMap first = studio.renderer.lightMap(world, {}, 20, 20);
        QCOMPARE(studio.renderer.lightMap(world, {}, 30, 20).light, first.light);
    }

    void aSoakOfSpawningRemovingAndReloadingGrowsNothing() {
        const int frames = qEnvironmentVariableIsSet("DUSKLINE_LONG_SOAK") ? 100'000 : 5'000;
        Studio studio;
        studio.write("dot.png", noise(40, 40));
        const std::string text = sceneText(R"("size": [16, 16], "sky": {"night": "#00000080"})",
                                           R"({"type": "sprite", "image": "dot.png"},
            {"type": "light", "cookie": "dot.png"}, {"type": "sprite", "image": "dot.png", "effects": [{"type": "custom", "source": "duskline:ripple"}]})");
        const std::string dot = studio.read("dot.png");
        // With a reader, each reload brings new pictures and effects.
        World world("soak.dusk", [&](const std::string& path) {
            return path == "soak.dusk" ? std::optional(text)
                   : path == "dot.png" ? std::optional(dot)
                                       : std::nullopt;
        });
        Renderer renderer(SpyGl::load);
        Dice dice(1);
        std::array<Handle, 12> spawned{};
        std::pair<std::size_t, int> warm;
        for (int frame = 0; frame < frames; ++frame) {
            Handle& slot = spawned.at(std::size_t(frame) % spawned.size());
            const Vec2 place{dice.between(0, 16), dice.between(0, 16)};
            if (slot != Handle())
                world.remove(slot);
            slot = frame % 3 == 0 ? world.addLight(place, "Torch")
                   : frame % 3 == 1
                       ? world.addSprite(place, "dot.png")
                       : world.addOccluder(place, std::array{Vec2{0, 0}, Vec2{3, 0}, Vec2{0, 3}});
            if (frame % 10 == 0)
                world.reload();
            world.advance(0.016);
            renderer.draw(world, {{8, 8}}, studio.canvas.clear(16, 16));
            studio.canvas.finish();
            if (frame == 2999)
                warm = {residentBytes(), SpyGl::liveObjects};
        }
        qInfo("%d frames: %zu to %zu KB, %d to %d GL objects", frames, warm.first >> 10U,
              residentBytes() >> 10U, warm.second, SpyGl::liveObjects);
        QCOMPARE_LE(SpyGl::liveObjects, warm.second);
#ifndef DUSKLINE_SANITIZED // ASan holds on to freed memory.
        QCOMPARE_LE(residentBytes(), warm.first + (std::size_t{4} << 20U));
#endif
    }
};

DUSKLINE_SUITE("guest", GuestTest, QCoreApplication)
#include "guest_test.moc"
