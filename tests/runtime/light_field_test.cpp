#include "render/gl/program.h"
#include "render/gl/state.h"
#include "tests/support/host_texture.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

// A game that draws everything itself.
using namespace duskline;
using namespace duskline::test;

class LightFieldTest : public QObject {
    Q_OBJECT

    /// Fills the stage by a shader of the game's, in which `point` is the scene point of a pixel.
    Image shaded(const World& world, const std::string& color,
                 const Camera& camera = {stageSize / 2}) {
        const gl::Api& gl = studio_.canvas.gl();
        const Target target = studio_.canvas.clear(240, 160);
        studio_.renderer.updateLightField(world, camera, target, {testedQuality()});
        // It has a function of its own with a name that our formulas use.
        gl::Program program(gl,
                            "void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> "
                            "1) * 4.0 - 1.0, 0.0, 1.0); }",
                            Renderer::lightFieldGlsl() + R"(
            float luma(vec3 color) { return color.g; }
            uniform sampler2D art; uniform vec2 corner, right, down; out vec4 color;
            void main() {
                vec2 pixel = vec2(gl_FragCoord.x, 160.0 - gl_FragCoord.y);
                vec2 point = corner + pixel.x * right + pixel.y * down;
                color = )" + color +
                                "; }");
        program.use();
        GLint name = 0;
        gl.GetIntegerv(GL_CURRENT_PROGRAM, &name);
        studio_.renderer.bindLightField(unsigned(name), 1);
        const Vec2 corner = camera.toScene({}, target);
        program.set("corner", corner);
        program.set("right", camera.toScene({1, 0}, target) - corner);
        program.set("down", camera.toScene({0, 1}, target) - corner);
        art_.bind(0);
        gl::setBlend(gl, gl::Blend::Replace);
        gl::Destination{target.framebuffer, 0, 0, 240, 160}.bind(gl);
        gl::VertexStream(gl, 0, gl::VertexStream::Rate::PerVertex).drawTriangles(0, 3);
        return studio_.canvas.read();
    }

    World stage(const QString& settings, const QString& objects) {
        return World(
            studio_.write("stage.dusk", sceneText(R"("size": [240, 160], )" + settings, objects)));
    }

    static constexpr auto litArt =
        "dusklineLit(texelFetch(art, ivec2(pixel), 0), vec3(0.0, 0.0, 1.0), point)";
    static constexpr auto artSprite =
        R"({"type": "sprite", "image": "art.png", "origin": [0, 0]}, )";
    Studio studio_;
    const gl::Texture art_ = uploaded(studio_, noise(240, 160));

private slots:
    void initTestCase() {
        studio_.write("art.png", noise(240, 160));
        studio_.write("grey.png", filled(240, 160, {128, 128, 128, 255}));
        studio_.write("grey_n.png", filled(240, 160, {192, 128, 238, 255}));
        studio_.write("hut.png", filled(60, 70, {120, 120, 120, 255}));
    }

    void flatArtIsLitAsOurOwn() {
        World world = stage(
            R"("hour": 9, "sky": {"ambient": "#8090c0", "night": "#0a103090"}, "sun": {"enabled": true})",
            artSprite +
                QString(R"({"type": "light", "position": [60, 60], "color": "#ffb060", "tint": 0.8},
                {"type": "occluder", "shape": "box", "position": [110, 70], "size": [20, 40]},
                {"type": "zone", "points": [[170, 0], [240, 0], [240, 60], [170, 60]]})"));
        QCOMPARE_LE(worstDifference(shaded(world, litArt), studio_.draw(world)), 4);
    }

    void aNormalIsLitFromTheLampsSide() {
        World world = stage(R"("sky": {"ambient": "#000000"})",
                            R"({"type": "sprite", "image": "grey.png", "origin": [0, 0]},
                {"type": "light", "position": [120, 80], "intensity": 0.8, "height": 30})");
        const Image own = shaded(world, "dusklineLit(vec4(0.502, 0.502, 0.502, 1.0), "
                                        "normalize(vec3(64.0, 0.0, 110.0)), point)");
        QCOMPARE_LE(worstDifference(own, studio_.draw(world)), 4);
        QCOMPARE_GT(levelAt(own, 70, 80), 3 * levelAt(own, 170, 80));
    }

    void theFieldFollowsATurnedCamera() {
        World world = stage(R"("background": "#ffffff", "sky": {"ambient": "#202020"})",
                            R"({"type": "light", "position": [60, 20]})");
        const Camera camera{.centre = {100, 60}, .zoom = 1.3, .rotation = 57};
        const Image own =
            shaded(world, "dusklineLit(vec4(1.0), vec3(0.0, 0.0, 1.0), point)", camera);
        studio_.renderer.draw(world, camera, studio_.canvas.clear(240, 160), {testedQuality()});
        QCOMPARE_LE(worstDifference(own, studio_.canvas.read()), 4);
    }

    // Each pixel shows a sprite that has its foot there, or 100 further down.
    void whatStandsIsLitFromInFrontAndByTheGroundAtItsFoot() {
        World world = stage(R"("perspective": "three_quarter", "sky": {"ambient": "#202020"})",
                            R"({"type": "light", "position": [60, 60], "height": 20},
                {"type": "light", "position": [180, 35], "height": 10, "fade": 40},
                {"type": "light", "position": [60, 225], "height": 10, "fade": 30},
                {"type": "sprite", "image": "hut.png", "position": [180, 100], "origin": [0.5, 1], "stands": true, "stand": {"shape": "thin"}})");
        const std::string standing = "dusklineLitStanding(vec4(1.0), vec3(0.0, 0.0, 1.0), point";
        const Image own = shaded(world, standing + ")");
        const Image flat = shaded(world, "dusklineLit(vec4(1.0), vec3(0.0, 0.0, 1.0), point)");
        VERIFY_NEAR(levelAt(own, 60, 50), levelAt(flat, 60, 50), 0.01);
        QCOMPARE_GT(levelAt(flat, 60, 115), 0.7);
        VERIFY_NEAR(levelAt(own, 60, 115), 32 / 255.0, 0.01);
        // The hut hides that ground, and its own face is dark.
        QCOMPARE_GT(levelAt(own, 180, 36), 0.8);
        QCOMPARE_LT(levelAt(flat, 180, 40), 0.2);
        QCOMPARE_GT(levelAt(shaded(world, standing + " + vec2(0.0, 100.0))"), 60, 125), 0.8);
    }

    void charactersCastTheirShadowsOnIt() {
        World world =
            stage(R"("perspective": "three_quarter", "sky": {"ambient": "#202020"})",
                  R"({"type": "light", "position": [60, 90], "height": 10, "fade": 200})");
        const char* white = "dusklineLit(vec4(1.0), vec3(0.0, 0.0, 1.0), point)";
        const double open = levelAt(shaded(world, white), 130, 98);
        const Character post{{art_.name()}, {}, {16, 40}, {100, 100}};
        studio_.renderer.setCharacters({&post, 1});
        const double behind = levelAt(shaded(world, white), 130, 98);
        studio_.renderer.setCharacters({});
        QCOMPARE_GT(open, 0.7);
        VERIFY_NEAR(behind, 32 / 255.0, 0.02);
    }

    void theEffectsOnTopCompleteThePicture() {
        World world = stage(
            R"("sky": {"night": "#0a103090"}, "grade": {"saturation": 0.5, "exposure": 0.3}, "bloom": {"strength": 0.6, "radius": 6},
               "weather": {"rain": 0.6, "fog": 0.3})",
            artSprite +
                QString(
                    R"({"type": "light", "position": [120, 80], "color": "#ffb060", "halo": {"strength": 0.6}})"));
        const Image whole = studio_.draw(world);
        const Image lit = shaded(world, litArt);
        const gl::Api& gl = studio_.canvas.gl();
        GLint framebuffer = 0;
        gl.GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
        studio_.renderer.drawEffectsOver(world, {stageSize / 2}, {240, 160, unsigned(framebuffer)},
                                         {testedQuality()});
        QCOMPARE_LT(psnr(lit, whole), 25);
        QCOMPARE_GT(psnr(studio_.canvas.read(), whole), 45);
    }

    void thereIsNoneBeforeItIsUpdated() {
        VERIFY_CONTAINS(errorOf([] { Renderer(HeadlessContext::loader()).bindLightField(1, 0); }),
                        "updateLightField");
    }
};

DUSKLINE_SUITE("light_field", LightFieldTest, QCoreApplication)
#include "light_field_test.moc"
