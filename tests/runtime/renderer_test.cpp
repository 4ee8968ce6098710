#include "base/files.h"
#include "scene/scene_file.h"
#include "scene/walk.h"
#include "tests/support/samples.h"
#include "tests/support/studio.h"

#include <QTest>

using namespace duskline;
using namespace duskline::test;

namespace {

// A loader passes plain function pointers, so the count cannot live in an object.
struct DrawCalls {
    static inline int count = 0;
    static inline int vertices = 0;
    static inline PFNGLDRAWARRAYSPROC plain = nullptr;
    static inline PFNGLDRAWARRAYSINSTANCEDPROC instanced = nullptr;

    static void* load(const char* name) {
        void* real = HeadlessContext::loader()(name);
        if (name == std::string_view("glDrawArrays")) {
            plain = reinterpret_cast<PFNGLDRAWARRAYSPROC>(real);
            return reinterpret_cast<void*>(+[](GLenum mode, GLint first, GLsizei size) {
                ++count;
                vertices += size;
                plain(mode, first, size);
            });
        }
        if (name == std::string_view("glDrawArraysInstanced")) {
            instanced = reinterpret_cast<PFNGLDRAWARRAYSINSTANCEDPROC>(real);
            return reinterpret_cast<void*>(
                +[](GLenum mode, GLint first, GLsizei size, GLsizei copies) {
                    ++count;
                    vertices += size * copies;
                    instanced(mode, first, size, copies);
                });
        }
        return real;
    }
};

std::vector<GLint> snapshot(const gl::Api& gl) {
    std::vector<GLint> state;
    for (const int name : {GL_DRAW_FRAMEBUFFER_BINDING,
                           GL_CURRENT_PROGRAM,
                           GL_VERTEX_ARRAY_BINDING,
                           GL_ARRAY_BUFFER_BINDING,
                           GL_ACTIVE_TEXTURE,
                           GL_TEXTURE_BINDING_2D,
                           GL_SAMPLER_BINDING,
                           GL_VIEWPORT,
                           GL_COLOR_WRITEMASK,
                           GL_BLEND,
                           GL_BLEND_EQUATION_RGB,
                           GL_BLEND_SRC_RGB,
                           GL_BLEND_DST_ALPHA,
                           GL_CULL_FACE,
                           GL_RASTERIZER_DISCARD,
                           GL_SCISSOR_TEST,
                           GL_UNPACK_ROW_LENGTH,
                           GL_UNPACK_ALIGNMENT,
                           GL_DEPTH_TEST,
                           GL_DEPTH_FUNC,
                           GL_DEPTH_WRITEMASK}) {
        std::array<GLint, 4> values{};
        gl.GetIntegerv(GLenum(name), values.data());
        state.insert(state.end(), values.begin(), values.end());
    }
    return state;
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

    World lawn(const QString& more = {}) {
        studio_.write("art.png", paint(63, 48, [](int x, int y) {
                          return Rgba{x * 4, y * 5, 200, 255};
                      }));
        return World(studio_.write(
            "lawn.dusk",
            sceneText(R"("size": [63, 48], "sky": {"night": "#000000ff"})", R"(
            {"type": "sprite", "image": "art.png", "origin": [0, 0]},
            {"type": "light", "name": "Lamp", "position": [10, 10], "glare": 4, "fade": 4})" +
                                                                                more)));
    }

    Studio studio_;

private slots:
    void movedAndAddedLightsShowInTheNextFrame() {
        World world = lawn();
        QCOMPARE(pixelAt(studio_.draw(world), 10, 10)[2], 200);
        world.setPosition(world.find("Lamp").value(), {50, 10});
        world.set(world.addLight({30, 45}), "fade", 1.0);
        const Image image = studio_.draw(world);
        QCOMPARE(pixelAt(image, 10, 10)[2], 0);
        QCOMPARE(pixelAt(image, 50, 10)[2], 200);
        QCOMPARE(pixelAt(image, 30, 40)[2], 200);
    }

    void theCameraAndTheTargetRectanglePlaceThePicture() {
        const World world = lawn();
        Target target = studio_.canvas.clear(40, 40);
        target = {20, 10, target.framebuffer, 5, 30};
        studio_.renderer.draw(world, {{30, 20}, 2}, target, {.unlit = true});
        const Image image = studio_.canvas.read();
        QCOMPARE(pixelAt(image, 5, 1), (Rgba{25 * 4, 18 * 5, 200, 255}));
        QCOMPARE(pixelAt(image, 4, 1)[3], 0);
        QCOMPARE(pixelAt(image, 5, 10)[3], 0);
    }

    void theHostsStateNeitherChangesNorMatters_data() { addTechniqueRows(); }
    void theHostsStateNeitherChangesNorMatters() {
        QFETCH(Technique, technique);
        World world =
            lawn(R"(, {"type": "occluder", "shape": "circle", "position": [16, 10], "radius": 2},
            {"type": "black_hole", "position": [40, 20], "radius": 15, "core": 2})");
        world.set({}, "sun.enabled", true);
        world.set({}, "sky.night", Color{0, 0, 0, 0.5F});
        const Image calm = studio_.draw(world, {{Quality::High, technique}});

        const gl::Api& gl = studio_.canvas.gl();
        const Target target = studio_.canvas.clear(63, 48);
        const gl::Sampler sampler(gl, gl::Sampling::Mipmapped);
        const gl::Texture texture(gl, gl::rgba8);
        const auto setHostile = [&](bool on) {
            for (const int capability :
                 {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_RASTERIZER_DISCARD, GL_SCISSOR_TEST})
                (on ? gl.Enable : gl.Disable)(GLenum(capability));
            gl.ColorMask(GL_TRUE, on ? GL_FALSE : GL_TRUE, GL_TRUE, GL_TRUE);
            gl.DepthMask(on ? GL_FALSE : GL_TRUE);
            gl.DepthFunc(on ? GL_NEVER : GL_LESS);
            gl.PixelStorei(GL_UNPACK_ROW_LENGTH, on ? 7 : 0);
            gl.PixelStorei(GL_UNPACK_ALIGNMENT, on ? 8 : 4);
        };
        setHostile(true);
        gl.BlendEquationSeparate(GL_MIN, GL_MIN);
        gl.Viewport(1, 2, 3, 4);
        texture.bind(1, &sampler);
        const std::vector<GLint> before = snapshot(gl);
        Renderer(HeadlessContext::loader())
            .draw(world, {world.size() / 2}, target, {Quality::High, technique});
        QCOMPARE(snapshot(gl), before);
        setHostile(false);
        QVERIFY(studio_.canvas.read() == calm);
    }

    void drawCallsDoNotGrowAndWhatIsOffScreenIsNotSent_data() { addTechniqueRows(); }
    void drawCallsDoNotGrowAndWhatIsOffScreenIsNotSent() {
        QFETCH(Technique, technique);
        Renderer counted(DrawCalls::load);
        const auto cost = [&](int count, int x) {
            const QString pair = R"(, {"type": "sprite", "image": "art.png", "position": [%1, 0]},
                                      {"type": "light", "position": [%1, 0]})";
            DrawCalls::count = DrawCalls::vertices = 0;
            counted.draw(lawn(pair.arg(x).repeated(count)), {{31.5, 24}},
                         studio_.canvas.clear(63, 48), {Quality::Medium, technique});
            return std::pair(DrawCalls::count, DrawCalls::vertices);
        };
        QCOMPARE(cost(500, 0).first, cost(1, 0).first);
        QCOMPARE_GT(cost(500, 0).second, cost(1, 0).second);
        QCOMPARE(cost(500, 1000), cost(0, 0));
    }

    void whatIsOffCostsNoDrawCalls() {
        Renderer counted(DrawCalls::load);
        World world = lawn();
        const auto calls = [&] {
            DrawCalls::count = 0;
            counted.draw(world, {{31.5, 24}}, studio_.canvas.clear(63, 48));
            return DrawCalls::count;
        };
        QCOMPARE(calls(), 3); // The lights, the light map and the sprite.
        world.set({}, "grade.saturation", 0.5);
        world.set({}, "sun.enabled", true);
        QCOMPARE(calls(), 3);
        world.set({}, "bloom.strength", 1.0);
        QCOMPARE_GT(calls(), 3);
    }

    void anyValidSceneDrawsTheSameWhateverWasDrawnBefore() {
        const std::string image =
            toUtf8(studio_.write("any.png", paint(9, 7, [](int x, int y) {
                                     return Rgba{x * 20, y * 30, 230, 100 + x * y * 3};
                                 })));
        std::vector<std::pair<World, Image>> drawn;
        const auto shotOf = [](std::size_t seed) {
            return Shot{{Quality(seed % 3), Technique(seed % 2)},
                        0.05 + double(seed % 4) * 0.02,
                        7.5,
                        {},
                        {-500, -500}};
        };
        for (unsigned seed = 0; seed < 8; ++seed) {
            Dice dice(seed);
            Scene scene = sceneWithEveryType();
            forEachRecord(scene, [&](Id, Record record) {
                for (const Property& row : record.table->rows)
                    if (row.key != "visible" && row.key != "size" &&
                        (row.isPath() || dice.below(3) > 0))
                        record.set(row, otherValue(row, dice, dice.below(2) == 0, image));
            });
            Sheet sheet;
            sheet.images = {{image}};
            sheet.tileSize = {3, 3};
            sheet.columns = 3;
            sheet.count = 6;
            scene.sheets = {{"walls", Shared(sheet)}, {"灯", Shared(sheet)}};
            auto& sprite = std::get<Sprite>(scene.layers[0].objects[0]);
            sprite.sheet = sprite.sheet.empty() ? "" : "walls";
            sprite.frame = "4";
            saveScene(scene, studio_.path("any.dusk"));
            World world(studio_.path("any.dusk"));
            Image picture = studio_.draw(world, shotOf(seed));
            drawn.emplace_back(std::move(world), std::move(picture));
        }
        for (std::size_t seed = drawn.size(); seed-- > 0;)
            QVERIFY(studio_.draw(drawn[seed].first, shotOf(seed)) == drawn[seed].second);
    }

    void misuseIsExplained() {
        const World world = lawn();
        const World dataOnly(studio_.path("lawn.dusk"), Load::DataOnly);
        const Target target = studio_.canvas.clear(4, 4);
        VERIFY_CONTAINS(errorOf([&] { studio_.renderer.draw(dataOnly, {}, target); }), "DataOnly");
        VERIFY_CONTAINS(errorOf([&] { studio_.renderer.draw(world, {{}, 0}, target); }), "zoom");
        VERIFY_CONTAINS(errorOf([] { Renderer([](const char*) { return nullptr; }); }),
                        "no OpenGL context");
    }
};

QTEST_GUILESS_MAIN(RendererTest)
#include "renderer_test.moc"
