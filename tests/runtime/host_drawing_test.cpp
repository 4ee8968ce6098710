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
        studio_.renderer.drawLightOver(world, {}, target, {Quality::High});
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

    void aMultisampledTargetIsLitToo() {
        const gl::Api& gl = studio_.canvas.gl();
        World world = town(1);
        const Image whole = studio_.draw(world);
        for (const int format : {GL_RGBA8, GL_RGB8}) {
            const gl::Name<&gl::Api::GenFramebuffers, &gl::Api::DeleteFramebuffers> smooth(gl);
            GLuint buffer = 0;
            glFunction<void(GLsizei, GLuint*)>("glGenRenderbuffers")(1, &buffer);
            glFunction<void(GLenum, GLuint)>("glBindRenderbuffer")(GL_RENDERBUFFER, buffer);
            glFunction<void(GLenum, int, int, int, int)>("glRenderbufferStorageMultisample")(
                GL_RENDERBUFFER, 4, format, 240, 160);
            gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, smooth.get());
            glFunction<void(GLenum, GLenum, GLenum, GLuint)>("glFramebufferRenderbuffer")(
                GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffer);
            studio_.renderer.draw(world, camera_, {240, 160, smooth.get()}, {.unlit = true});
            studio_.renderer.drawLightOver(world, camera_, {240, 160, smooth.get()},
                                           {Quality::High});

            gl::RenderTarget plain(gl, format == GL_RGB8 ? gl::rgb8 : gl::rgba8);
            plain.begin(240, 160);
            gl.BindFramebuffer(GL_READ_FRAMEBUFFER, smooth.get());
            gl.BlitFramebuffer(0, 0, 240, 160, 0, 0, 240, 160, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            QCOMPARE_LE(worstDifference(contentOf(plain.texture().name()), whole), 1);
        }
    }

    void artTimesTheLightMapPlusItsVeilIsThePicture() {
        World world = town(1);
        const Image whole = studio_.draw(world);
        drawnByTheHost(world);
        const Image art = studio_.canvas.read();
        const LightMap map = studio_.renderer.lightMap(world, camera_, 240, 160, {Quality::High});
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
                                        {Quality::High});
            QVERIFY(pixelAt(studio_.canvas.read(), 90, 90) != pixelAt(whole, 90, 90));
            studio_.renderer.drawLayers(world, {.from = middle}, camera_, target, {Quality::High});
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
        studio_.renderer.drawLayers(world, {.before = middle}, camera_, target, {Quality::High});
        studio_.canvas.gl().ClearBufferfv(GL_COLOR, 0, gl::Vec4{1, 0, 1, 1}.data());
        studio_.renderer.drawLayers(world, {.from = middle}, camera_, target, {Quality::High});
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
            .draw(world, {world.size() / 2}, studio_.canvas.clear(2400, 300), {Quality::High});
        QCOMPARE_LE(worstDifference(studio_.canvas.read(), expected), 3);
    }
};

DUSKLINE_SUITE("host_drawing", HostDrawingTest, QCoreApplication)
#include "host_drawing_test.moc"
