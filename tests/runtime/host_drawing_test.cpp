#include "image/resample.h"
#include "tests/support/maps.h"
#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto sky =
    R"("size": [240, 160], "hour": 10, "sky": {"ambient": "#8090c0", "night": "#0a103090"}, "sun": {"enabled": true})";
constexpr auto lighting =
    R"({"type": "light", "position": [60, 60], "color": "#ffb060", "intensity": %1},
    {"type": "light", "position": [210, 130], "intensity": -0.5, "fade": 40},
    {"type": "occluder", "shape": "box", "position": [110, 70], "size": [20, 40]},
    {"type": "zone", "points": [[170, 0], [240, 0], [240, 60], [170, 60]]})";

} // namespace

class HostDrawingTest : public QObject {
    Q_OBJECT

    World town(double intensity, const QString& settings = {}, const QString& front = {}) {
        const QString text = R"({"format": "duskline", %1 %2, "layers": [
            {"name": "Ground", "objects": [{"type": "sprite", "image": "art.png", "origin": [0, 0]}]},
            {"name": "Middle", "objects": [{"type": "sprite", "image": "prop.png", "position": [90, 90]}]},
            {"name": "Front", %3 "objects": [%4]}]})";
        return World(studio_.write(
            "town.dusk",
            text.arg(sky, settings, front, QString(lighting).arg(intensity)).toStdString()));
    }

    /// Has the canvas hold the town's art, as if a game had drawn it.
    Target drawnByTheHost(const World& world) {
        const Target target = studio_.canvas.clear(240, 160);
        studio_.renderer.draw(world, camera_, target, {.unlit = true});
        return target;
    }

    Image contentOf(unsigned texture) {
        studio_.renderer.drawVortex({texture}, {.angle = 0}, studio_.canvas.clear(240, 160));
        return studio_.canvas.read();
    }

    Studio studio_;
    const Camera camera_{{120, 80}};

private slots:
    void initTestCase() {
        studio_.write("art.png", noise(240, 160));
        studio_.write("prop.png", noise(30, 30, 2));
    }

    void lightOverTheHostsArtIsLightOnOurOwn_data() { addTechniqueRows(); }
    void lightOverTheHostsArtIsLightOnOurOwn() {
        QFETCH(Technique, technique);
        World world = town(2.5, R"(, "grade": {"saturation": 1.2})");
        const DrawOptions options{Quality::Medium, technique};
        const Image whole = studio_.draw(world, {options});
        studio_.renderer.drawLightOver(world, camera_, drawnByTheHost(world), options);
        QCOMPARE_LE(worstDifference(studio_.canvas.read(), whole), 1);
    }

    void lightOverAPartIsTheClassicNightLayerThereAlone() {
        const World world = World::fromText(
            sceneText(R"("sky": {"night": "#0a1030d9", "combine": "brightest"})",
                      R"({"type": "light", "glare": 10, "fade": 40, "falloff": "linear"})"));
        Target target = drawnByTheHost(town(1));
        const Image art = studio_.canvas.read();
        target = {100, 80, target.framebuffer, 20, 60};
        studio_.renderer.drawLightOver(world, {}, target, {testedQuality()});
        QCOMPARE_LE(worstDifference(studio_.canvas.read(),
                                    [&](Vec2 p) {
                                        const double cover =
                                            Rect{{20, 20}, {120, 100}}.contains(p)
                                                ? std::clamp((length(p - Vec2{70, 60}) - 10) / 40,
                                                             0.0, 1.0) *
                                                      0xd9 / 255
                                                : 0;
                                        const Rgba own = pixelAt(art, int(p.x), int(p.y));
                                        return Rgb{std::lerp(own[0], 0x0a, cover),
                                                   std::lerp(own[1], 0x10, cover),
                                                   std::lerp(own[2], 0x30, cover)};
                                    }),
                    2);
    }

    void aMultisampledTargetIsLitToo_data() {
        QTest::addColumn<gl::Format>("format");
        QTest::addColumn<double>("levels"); // What two roundings to the format can cost.
        QTest::newRow("RGBA8") << gl::rgba8 << 1.0;
        QTest::newRow("RGB8") << gl::rgb8 << 1.0;
        QTest::newRow("sRGB") << gl::srgb8Alpha8 << 1.0;
        QTest::newRow("RGBA16F") << gl::rgba16f << 2.0;
        QTest::newRow("RGB10_A2") << gl::Format{GL_RGB10_A2, GL_RGBA,
                                                GL_UNSIGNED_INT_2_10_10_10_REV}
                                  << 2.0;
        QTest::newRow("R11F_G11F_B10F")
            << gl::Format{GL_R11F_G11F_B10F, GL_RGB, GL_HALF_FLOAT} << 9.0;
        QTest::newRow("RGB565") << gl::Format{GL_RGB565, GL_RGB, GL_UNSIGNED_SHORT_5_6_5} << 17.0;
    }
    void aMultisampledTargetIsLitToo() {
        QFETCH(gl::Format, format);
        QFETCH(double, levels);
        const gl::Api& gl = studio_.canvas.gl();
        World world = town(1);
        const Image whole = studio_.draw(world);
        const gl::Name<&gl::Api::GenFramebuffers, &gl::Api::DeleteFramebuffers> smooth(gl);
        GLuint buffer = 0;
        glFunction<void(GLsizei, GLuint*)>("glGenRenderbuffers")(1, &buffer);
        glFunction<void(GLenum, GLuint)>("glBindRenderbuffer")(GL_RENDERBUFFER, buffer);
        glFunction<void(GLenum, int, GLenum, int, int)>("glRenderbufferStorageMultisample")(
            GL_RENDERBUFFER, 4, format.internal, 240, 160);
        gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, smooth.get());
        glFunction<void(GLenum, GLenum, GLenum, GLuint)>("glFramebufferRenderbuffer")(
            GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffer);
        const Target target{240, 160, smooth.get()};
        const auto resolved = [&] {
            gl::RenderTarget own(gl, format);
            gl::RenderTarget plain(gl, gl::rgba8);
            gl.Disable(0x8DB9); // GL_FRAMEBUFFER_SRGB
            GLuint from = smooth.get();
            for (gl::RenderTarget* to : {&own, &plain}) {
                to->begin(240, 160);
                gl.BindFramebuffer(GL_READ_FRAMEBUFFER,
                                   std::exchange(from, to->destination().framebuffer));
                gl.BlitFramebuffer(0, 0, 240, 160, 0, 0, 240, 160, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            }
            return contentOf(plain.texture().name());
        };
        studio_.renderer.draw(world, camera_, target, {.unlit = true});
        studio_.renderer.drawLightOver(world, camera_, target, {testedQuality()});
        QCOMPARE_LE(worstDifference(resolved(), whole), levels);

        world.set({}, "bloom.strength", 0.5);
        const Image blooming = studio_.draw(world);
        const Handle last = world.layers().back();
        studio_.renderer.drawLayers(world, {.before = last}, camera_, target, {testedQuality()});
        studio_.renderer.drawLayers(world, {.from = last}, camera_, target, {testedQuality()});
        // Past the target's edge, bloom cannot see the layers behind.
        const Image inParts = resolved();
        QCOMPARE_LE(
            worstDifference(cropped(inParts, 32, 32, 176, 96), cropped(blooming, 32, 32, 176, 96)),
            levels + 2);
    }

    void artTimesTheLightMapPlusItsVeilIsThePicture() {
        World world = town(1);
        const Image whole = studio_.draw(world);
        drawnByTheHost(world);
        const Image art = studio_.canvas.read();
        const LightMap map = studio_.renderer.lightMap(world, camera_, 240, 160, {testedQuality()});
        const Image light = contentOf(map.light);
        const Image veil = contentOf(map.veil);
        QCOMPARE_LE(worstDifference(whole,
                                    [&](Vec2 p) {
                                        Rgb lit{};
                                        for (std::size_t c = 0; c < 3; ++c)
                                            lit[c] = art.pixel(int(p.x), int(p.y))[c] *
                                                         light.pixel(int(p.x), int(p.y))[c] /
                                                         255.0 +
                                                     veil.pixel(int(p.x), int(p.y))[c];
                                        return lit;
                                    }),
                    2.5);
    }

    void rangesOfLayersAddUpToTheWhole() {
        for (const auto& [settings, front] :
             {std::pair<QString, QString>(),
              {R"(, "bloom": {"strength": 1, "threshold": 0.2, "radius": 4})", ""},
              {"", R"("blend": "overlay",)"}}) {
            World world = town(2, settings, front);
            const Handle middle = world.findLayer("Middle").value();
            world.addSprite({40, 40}, "prop.png", world.findLayer("Front").value());
            const Image whole = studio_.draw(world);
            const Target target = studio_.canvas.clear(240, 160);
            studio_.renderer.drawLayers(world, {.before = middle}, camera_, target,
                                        {testedQuality()});
            QVERIFY(pixelAt(studio_.canvas.read(), 90, 90) != pixelAt(whole, 90, 90));
            studio_.renderer.drawLayers(world, {.from = middle}, camera_, target,
                                        {testedQuality()});
            const Image parts = studio_.canvas.read();
            // Bloom cannot see the host's picture past its edge.
            QCOMPARE_LE(worstDifference(
                            parts,
                            [&](Vec2 p) -> std::optional<Rgb> {
                                const Rgba color = pixelAt(whole, int(p.x), int(p.y));
                                if (!Rect{{}, stageSize}.grown(-8).contains(p))
                                    return std::nullopt;
                                return Rgb{double(color[0]), double(color[1]), double(color[2])};
                            }),
                        2);
        }
    }

    void theHostDrawsBetweenTwoRanges() {
        World world = town(1);
        const Handle middle = world.findLayer("Middle").value();
        const Image whole = studio_.draw(world);
        const Target target = studio_.canvas.clear(240, 160);
        studio_.renderer.drawLayers(world, {.before = middle}, camera_, target, {testedQuality()});
        studio_.canvas.gl().ClearBufferfv(GL_COLOR, 0, gl::Vec4{1, 0, 1, 1}.data());
        studio_.renderer.drawLayers(world, {.from = middle}, camera_, target, {testedQuality()});
        const Image image = studio_.canvas.read();
        QCOMPARE(pixelAt(image, 10, 10), (Rgba{255, 0, 255, 255}));
        QCOMPARE(pixelAt(image, 90, 90), pixelAt(whole, 90, 90));
        QVERIFY_THROWS_EXCEPTION(
            BadArgument,
            studio_.renderer.drawLayers(world, {middle, world.layers()[0]}, camera_, target));
    }

    void aHostsTextureIsTwistedByTheFormula() {
        const Image ramp = paint(240, 160, [](int x, int y) { return Rgba{x, y, 0, 255}; });
        gl::Texture texture(studio_.canvas.gl(), gl::rgba8);
        texture.allocate(240, 160, ramp.rgba.data());
        const Vec2 centre{0.4, 0.6};
        for (const bool topRowFirst : {true, false}) {
            studio_.renderer.drawVortex({texture.name(), topRowFirst}, {200, 0.5, centre},
                                        studio_.canvas.clear(240, 160));
            QCOMPARE_LE(
                worstDifference(
                    studio_.canvas.read(),
                    [&](Vec2 p) {
                        const Vec2 d = p / stageSize - centre;
                        const double strength = std::max(0.0, 1 - length(d) / 0.5);
                        const Vec2 read =
                            Affine::turning(strength * strength * 100, centre).map(d) * stageSize;
                        return Rgb{
                            std::clamp(read.x - 0.5, 0.0, 239.0),
                            std::clamp((topRowFirst ? read.y : 160 - read.y) - 0.5, 0.0, 159.0), 0};
                    }),
                1);
        }
    }

    void whatIsPastTheLargestTextureIsStillDrawn() {
        studio_.write("wide.png", noise(4500, 300));
        World world(studio_.write(
            "wide.dusk",
            sceneText(
                R"("size": [2400, 300], "bloom": {"strength": 0.5}, "sky": {"night": "#00000080"})",
                R"({"type": "sprite", "image": "wide.png", "origin": [0, 0], "position": [-1000, 0]}, {"type": "light", "position": [1180, 150]},
               {"type": "occluder", "shape": "circle", "position": [1220, 150]})")));
        const Image expected = studio_.draw(world);
        SpyGl::largestTexture = 2048;
        const auto restore = qScopeGuard([] { SpyGl::largestTexture = 0; });
        Renderer(SpyGl::load)
            .draw(world, {world.size() / 2}, studio_.canvas.clear(2400, 300), {testedQuality()});
        QCOMPARE_LE(worstDifference(studio_.canvas.read(), expected), 3);
    }
};

DUSKLINE_SUITE("host_drawing", HostDrawingTest, QCoreApplication)
#include "host_drawing_test.moc"
