#include "tests/support/maps.h"
#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

// Cameras that turn, and targets that are upside down, transparent or of half floats.
using namespace duskline;
using namespace duskline::test;

class TargetsTest : public QObject {
    Q_OBJECT

    World busyScene() {
        studio_.write("noise.png", noise(300, 300));
        return World(studio_.write(
            "busy.dusk",
            sceneText(
                R"("size": [300, 300], "sky": {"night": "#0a103090"}, "bloom": {"strength": 0.4})",
                R"({"type": "sprite", "image": "noise.png", "origin": [0, 0]},
                {"type": "light", "position": [120, 130], "color": "#ffb060", "halo": {"strength": 0.5}},
                {"type": "occluder", "shape": "box", "position": [160, 150], "size": [20, 40]})")));
    }

    /// One lamp in the classic night, on white.
    static World classicScene() {
        return World::fromText(sceneText(
            R"("background": "#ffffff", "sky": {"night": "#000000ff", "combine": "brightest"})",
            R"({"type": "light", "position": [30, -10], "glare": 10, "fade": 70, "falloff": "linear"})"));
    }
    static double classicLightAt(Vec2 point) {
        return 1 - std::clamp((length(point - Vec2{30, -10}) - 10) / 70, 0.0, 1.0);
    }

    /// A half-float target of one colour.
    Target floats(const gl::Vec4& color) {
        floats_.begin(64, 64);
        floats_.clear(color);
        return {64, 64, floats_.destination().framebuffer};
    }
    gl::Vec4 floatAt(int x, int y) {
        gl::Vec4 color{};
        studio_.canvas.gl().BindFramebuffer(GL_READ_FRAMEBUFFER, floats_.destination().framebuffer);
        studio_.canvas.gl().ReadPixels(x, 63 - y, 1, 1, GL_RGBA, GL_FLOAT, color.data());
        return color;
    }

    Studio studio_;
    gl::RenderTarget floats_{studio_.canvas.gl(), gl::rgba16f};
    const DrawOptions options_{testedQuality()};

private slots:
    void screenAndScenePointsConvert() {
        const Target target{200, 100};
        const Camera camera{.centre = {10, 20}, .zoom = 2, .rotation = 90};
        QCOMPARE(camera.toScene({100, 50}, target), (Vec2{10, 20}));
        QCOMPARE(camera.toScene({120, 50}, target),
                 (Vec2{10, 30})); // Its right is the scene's down.
        QCOMPARE(camera.toScreen({0, 20}, target), (Vec2{100, 70}));
        Dice dice(1);
        for (int i = 0; i < 200; ++i) {
            const Camera any{.centre = {dice.between(-1e4, 1e4), 5},
                             .zoom = dice.between(0.1, 9),
                             .rotation = dice.between(-720, 720),
                             .stretch = dice.between(0.5, 2)};
            const Vec2 pixel{dice.between(0, 200), dice.between(0, 100)};
            VERIFY_NEAR(length(any.toScreen(any.toScene(pixel, target), target) - pixel), 0, 1e-8);
        }
    }

    void aRightAngleOrAFlipOnlyMovesPixels() {
        World world = busyScene();
        const Image upright = studio_.draw(world);
        for (const auto& [rotation, isFlipped] :
             {std::pair(90, false), {180, false}, {-90, true}, {0, true}}) {
            const Camera camera{.centre = {150, 150}, .rotation = double(rotation)};
            Target target = studio_.canvas.clear(300, 300);
            target.topRowFirst = isFlipped;
            studio_.renderer.draw(world, camera, target, options_);
            const auto source = [&, flips = isFlipped](Vec2 pixel) {
                const Vec2 at = camera.toScene({pixel.x, flips ? 300 - pixel.y : pixel.y}, target);
                const Rgba own = pixelAt(upright, int(at.x), int(at.y));
                return Rgb{double(own[0]), double(own[1]), double(own[2])};
            };
            QCOMPARE_LE(worstDifference(studio_.canvas.read(), source), 1);
        }
    }

    void aTurnedCameraShowsTheClassicFormula() {
        const World world = classicScene();
        const World white = World::fromText(sceneText(R"("background": "#ffffff")"));
        for (const Camera& camera : {Camera{.centre = {5, 3}, .zoom = 1.5, .rotation = 33},
                                     Camera{.centre = {}, .rotation = 200, .stretch = 1.4},
                                     Camera{.centre = {}, .stretch = 0.7}}) {
            const Target target = studio_.canvas.clear(240, 160);
            const auto formula = [&](Vec2 pixel) {
                const Vec2 step =
                    (pixel - Vec2{120, 80}) / Vec2{camera.zoom, camera.zoom * camera.stretch};
                return grey(
                    classicLightAt(camera.centre + Affine::turning(camera.rotation).turn(step)));
            };
            studio_.renderer.draw(world, camera, target, options_);
            QCOMPARE_LE(worstDifference(studio_.canvas.read(), formula), 4);
            studio_.renderer.draw(white, {}, target);
            studio_.renderer.drawLightOver(world, camera, target, options_);
            QCOMPARE_LE(worstDifference(studio_.canvas.read(), formula), 4);
        }
    }

    void lightOverATurnedViewHasItsHalosInPlace() {
        World world = busyScene();
        world.set({}, "bloom.strength", 0);
        const Camera camera{.centre = {150, 150}, .rotation = 90};
        const Target target = studio_.canvas.clear(200, 120);
        studio_.renderer.draw(world, camera, target, options_);
        const Image whole = studio_.canvas.read();
        studio_.renderer.draw(world, camera, target, {.unlit = true});
        studio_.renderer.drawLightOver(world, camera, target, options_);
        QCOMPARE_LE(worstDifference(studio_.canvas.read(), whole), 2);
    }

    void aTurnedViewPastTheLargestTextureIsDrawnInParts() {
        const World world = classicScene();
        const Camera camera{.centre = {}, .zoom = 12, .rotation = 40};
        studio_.renderer.draw(world, camera, studio_.canvas.clear(2000, 1000), options_);
        const Image whole = studio_.canvas.read();
        SpyGl::largestTexture = 2048;
        const auto restore = qScopeGuard([] { SpyGl::largestTexture = 0; });
        Renderer(SpyGl::load).draw(world, camera, studio_.canvas.clear(2000, 1000), options_);
        QCOMPARE_LE(worstDifference(studio_.canvas.read(), whole), 3);
    }

    void lightOverATransparentTargetKeepsItsAlpha() {
        const World world = World::fromText(sceneText(
            R"("sky": {"night": "#2040a080"})",
            R"({"type": "light", "position": [200, 0], "fade": 10, "halo": {"strength": 1, "radius": 190}})"));
        for (const float alpha : {0.0F, 0.5F}) {
            studio_.renderer.drawLightOver(world, {}, floats({0.8F * alpha, 0, 0, alpha}),
                                           options_);
            const gl::Vec4 far = floatAt(2, 32);
            VERIFY_NEAR(far[0], (0.8 * 127 + 0x20 * 128 / 255.0) / 255 * double(alpha), 0.005);
            VERIFY_NEAR(far[2], 0xa0 * 128 / 255.0 / 255 * double(alpha), 0.005);
            QCOMPARE(far[3], alpha);
            QCOMPARE(floatAt(62, 32)[3], alpha); // Under the halo.
        }
    }

    void halfFloatsKeepWhatIsPastWhite() {
        World world = World::fromText(
            R"({"format": "duskline", "sky": {"ambient": "#808080"}, "bloom": {"strength": 0.3}, "layers": [{}, {}]})");
        studio_.renderer.drawLightOver(world, {}, floats({6, 2, 0.5F, 1}), options_);
        VERIFY_NEAR(floatAt(9, 9)[0], 6 * 128 / 255.0, 0.03);
        VERIFY_NEAR(floatAt(9, 9)[2], 0.5 * 128 / 255.0, 0.01);
        studio_.renderer.drawLayers(world, {.from = world.layers().back()}, {},
                                    floats({6, 2, 0, 1}), options_);
        VERIFY_NEAR(floatAt(9, 9)[0], 6, 0.03);
        studio_.renderer.drawEffectsOver(world, {}, floats({6, 2, 0, 1}), options_);
        VERIFY_NEAR(floatAt(9, 9)[1], 2, 0.03);
    }

    void addedArtTakesNoAlphaPast1() {
        studio_.write("spark.png", filled(64, 64, {255, 128, 0, 255}));
        const World world(studio_.write("add.dusk", R"({"format": "duskline",
            "layers": [{"blend": "add", "objects": [{"type": "sprite", "image": "spark.png"}]}]})"));
        studio_.renderer.draw(world, {}, floats({2, 0, 0, 1}), options_);
        QCOMPARE(floatAt(9, 9)[0], 3.0F);
        QCOMPARE(floatAt(9, 9)[3], 1.0F);
    }
};

DUSKLINE_SUITE("targets", TargetsTest, QCoreApplication)
#include "targets_test.moc"
