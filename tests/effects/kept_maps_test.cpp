#include "scene/value_text.h"
#include "tests/support/host_texture.h"
#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

// Maps are kept from frame to frame, and that must never show.
using namespace duskline;
using namespace duskline::test;

namespace {

constexpr int viewWidth = 400;
constexpr int viewHeight = 240;

Vec2 placeBy(Dice& dice) {
    return {std::round(dice.between(0, 700)), std::round(dice.between(0, 420))};
}

std::string lampBy(Dice& dice, bool isPlain) {
    const Vec2 place = placeBy(dice);
    const char* shape =
        std::array{"point", "point", "spot", "line"}.at(dice.below(isPlain ? 2 : 4));
    const char* color = std::array{"#ffb060", "#60a0ff", "#ffffff"}.at(dice.below(3));
    const double fade = dice.below(5) == 0 ? 14 : dice.between(50, isPlain ? 170 : 90);
    const char* animation = dice.below(3) == 0 ? "flicker" : "none";
    return QString::asprintf(
               R"({"type": "light", "position": [%f, %f], "color": "%s", "intensity": 0.7, "fade": %f, "shape": "%s",
               "rotation": %f, "length": 30, "shadows": %s, "animation": {"type": "%s"}})",
               place.x, place.y, color, fade, shape, dice.between(0, 360),
               isPlain ? "false" : "true", animation)
        .toStdString();
}

World levelOf(Studio& studio, const QString& kind, Dice& dice) {
    studio.write("post.png", paint(14, 36, [](int x, int y) {
                     return y > 8 || (x > 3 && x < 10) ? Rgba{220, 200, 170, 255} : Rgba{};
                 }));
    if (kind == "normal maps")
        studio.write("post_n.png", filled(14, 36, {190, 100, 220, 255}));
    World world(studio.write(
        "level.dusk",
        sceneText(
            QString(
                R"("size": [700, 420], "perspective": "%1", "background": "#ffffff", "hour": 9, "pixel_art": {"enabled": %2},
            "sky": {"ambient": "#606070"}, "sun": {"enabled": true})")
                .arg(kind.startsWith("depth") ? "three_quarter" : "top_down",
                     kind.endsWith("pixel art") ? "true" : "false"))));
    for (int i = 0; i < 26; ++i) {
        world.add(lampBy(dice, kind == "plain lights"));
        world.setPosition(
            world.add(
                R"({"type": "sprite", "image": "post.png", "origin": [0, 1], "stands": true})"),
            placeBy(dice));
        if (i % 2 == 0 || !kind.startsWith("depth"))
            world.setPosition(
                world.add(R"({"type": "occluder", "shape": "box", "size": [22, 10]})"),
                placeBy(dice));
    }
    return world;
}

void changeSomething(World& world, Dice& dice, bool isPlain) {
    const std::vector<Handle> some =
        world.objects(std::array{"light", "light", "occluder", "sprite"}.at(dice.below(4)));
    const Handle one = some.at(dice.below(some.size()));
    const std::size_t change = dice.below(8);
    if (change == 0)
        world.remove(one);
    else if (change == 1)
        world.add(lampBy(dice, isPlain));
    else if (change == 2)
        world.skipHours(0.01);
    else
        world.setPosition(one, world.position(one) + direction(dice.between(0, 360)) * 7);
}

int pixelsPast(const Image& a, const Image& b, int levels) {
    int count = 0;
    for (std::size_t at = 0; at < a.rgba.size(); at += 4)
        count +=
            std::max({std::abs(a.rgba[at] - b.rgba[at]), std::abs(a.rgba[at + 1] - b.rgba[at + 1]),
                      std::abs(a.rgba[at + 2] - b.rgba[at + 2])}) > levels
                ? 1
                : 0;
    return count;
}

} // namespace

class KeptMapsTest : public QObject {
    Q_OBJECT

private slots:
    void aFrameIsTheSameWhateverCameBefore_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<Technique>("technique");
        QTest::addColumn<double>("zoom");
        QTest::newRow("shadows") << "shadows" << Technique::Texture << 1.0;
        QTest::newRow("shadows, grid") << "shadows" << Technique::Grid << 1.37;
        QTest::newRow("plain lights") << "plain lights" << Technique::Texture << 1.0;
        QTest::newRow("normal maps") << "normal maps" << Technique::Texture << 0.8;
        QTest::newRow("depth") << "depth" << Technique::Texture << 1.0;
        QTest::newRow("depth, enlarged") << "depth" << Technique::Texture << 2.0;
        QTest::newRow("depth, pixel art") << "depth, pixel art" << Technique::Texture << 1.5;
    }
    void aFrameIsTheSameWhateverCameBefore() {
        QFETCH(QString, kind);
        QFETCH(Technique, technique);
        QFETCH(double, zoom);
        Studio studio;
        Dice dice(7);
        World world = levelOf(studio, kind, dice);
        Renderer forgetful(HeadlessContext::loader());
        const DrawOptions options{testedQuality(), technique};
        const gl::Texture sheet = uploaded(studio, filled(12, 30, {200, 40, 40, 255}));
        Character hero{{sheet.name()}, {}, {12, 30}, {280, 190}};
        const auto drawn = [&](Renderer& renderer, const Camera& camera) {
            renderer.setCharacters({&hero, 1});
            renderer.draw(world, camera, studio.canvas.clear(viewWidth, viewHeight), options);
            return studio.canvas.read();
        };
        Camera camera{{300, 200}, zoom};
        for (int frame = 0; frame < 36; ++frame) {
            const Vec2 step = direction(frame * 11) * dice.between(0, 14);
            // `high` keeps its maps only over steps of whole pixels.
            camera.centre =
                camera.centre +
                (frame % 2 == 0 ? step : Vec2{std::round(step.x), std::round(step.y)}) / zoom;
            hero.foot = hero.foot + direction(frame * 17) * 5;
            world.advance(1.0 / 60);
            if (frame % 3 != 0)
                changeSomething(world, dice, kind == "plain lights");
            const Image kept = drawn(studio.renderer, camera);
            if (frame % 3 != 2)
                continue;
            drawn(forgetful, {camera.centre + Vec2{1000, 0}, zoom});
            drawn(forgetful, {camera.centre, zoom * 2.3});
            const Image fresh = drawn(forgetful, camera);
            // Sums in half floats are rounded by their order.
            QVERIFY2(pixelsPast(kept, fresh, 2) == 0 &&
                         pixelsPast(kept, fresh, 0) < viewWidth * viewHeight / 20,
                     qPrintable(QString("frame %1: %2 pixels differ, %3 much, by up to %4")
                                    .arg(frame)
                                    .arg(pixelsPast(kept, fresh, 0))
                                    .arg(pixelsPast(kept, fresh, 2))
                                    .arg(worstDifference(kept, fresh))));
        }
    }

    // Its lights are first all still, and then some are kept apart from the rest.
    void aLightThatHasMovedAndComeBackLooksAsItDid() {
        for (const QString kind : {"shadows", "normal maps", "depth"}) {
            Studio studio;
            Dice dice(5);
            World world = levelOf(studio, kind, dice);
            const std::vector<Handle> lights = world.objects("light");
            const Image before = studio.draw(world);
            for (std::size_t i = 0; i < lights.size(); i += 3) {
                const Vec2 home = world.position(lights[i]);
                world.setPosition(lights[i], home + Vec2{30, 9});
                (void)studio.draw(world);
                world.setPosition(lights[i], home);
            }
            QCOMPARE(pixelsPast(studio.draw(world), before, 2), 0);
        }
    }

    // The grid tests each light's edges at each pixel, and keeps no shadow mask.
    void flickeringLightsCastTheShadowsThatTheGridDoes() {
        for (const QString kind : {"shadows", "normal maps", "depth"}) {
            Studio studio;
            Dice dice(11);
            World world = levelOf(studio, kind, dice);
            world.setHour(23);
            for (int i = 0; i < 30; ++i) { // More meet in the middle than a mask has channels.
                const Vec2 place = i < 15 ? Vec2{350, 210} + direction(24 * i) * 40 : placeBy(dice);
                world.add(R"({"type": "light", "intensity": 0.3, "fade": 120, "position": )" +
                          formatPlain(place) + R"(, "animation": {"type": "flicker"}})");
            }
            Renderer grid(HeadlessContext::loader());
            for (int frame = 0; frame < 3; ++frame) {
                world.advance(0.07);
                const auto drawn = [&](Renderer& renderer, Technique technique) {
                    renderer.draw(world, {{330.0 + 21 * frame, 200}},
                                  studio.canvas.clear(viewWidth, viewHeight),
                                  {testedQuality(), technique});
                    return studio.canvas.read();
                };
                QCOMPARE_LE(worstDifference(drawn(studio.renderer, Technique::Texture),
                                            drawn(grid, Technique::Grid)),
                            3);
            }
        }
    }

    void aFlickeringLightShowsOnlyWithinItsOwnReach() {
        // Their discs are apart, but a corner of each one's quad lies on the other's disc.
        const auto lamp = [](const QString& place, const QString& color) {
            return QString(
                       R"({"type": "light", "position": %1, "color": "%2", "glare": 56, "fade": 4,
                "animation": {"type": "flicker"}}, )")
                .arg(place, color);
        };
        Studio studio;
        const Image both = studio.drawOnFloor(
            lamp("[70, 36]", "#ff0000") + lamp("[158, 124]", "#00ff00") +
            R"({"type": "occluder", "shape": "box", "size": [6, 6], "position": [30, 36]},
               {"type": "occluder", "shape": "box", "size": [6, 6], "position": [200, 124]})");
        QCOMPARE_GT(pixelAt(both, 102, 68)[0], 150);
        QCOMPARE_GT(pixelAt(both, 126, 92)[1], 150);
        for (std::size_t at = 0; at < both.rgba.size(); at += 4)
            QCOMPARE_LE(std::min(both.rgba[at], both.rgba[at + 1]), 1);
    }

    void aStillLightWithACookieShowsBesideOneThatFlickers() {
        Studio studio;
        studio.write("half.png", filled(8, 8, {128, 128, 128, 255}));
        const Image first = studio.drawOnFloor(
            R"({"type": "light", "position": [70, 80], "glare": 30, "fade": 30, "cookie": "half.png"},
               {"type": "light", "position": [190, 80], "glare": 4, "fade": 9, "animation": {"type": "flicker"}})");
        VERIFY_NEAR(levelAt(first, 70, 80), 0.5, 0.01);
    }

    void allKindsOfMapCanShowAtOnce() {
        Studio studio;
        studio.write("post.png", filled(14, 36, {255, 255, 255, 255}));
        studio.write("post_n.png", filled(14, 36, {128, 128, 255, 255}));
        const Image image = studio.drawOnFloor(
            R"({"type": "sprite", "image": "post.png", "position": [40, 40]},
               {"type": "light", "position": [40, 40], "tint": 1}, {"type": "light", "position": [40, 120]},
               {"type": "light", "position": [200, 40], "intensity": -1, "fade": 9, "tint": 1},
               {"type": "light", "position": [200, 120], "intensity": -1, "fade": 9},
               {"type": "occluder", "shape": "box", "position": [120, 80]},
               {"type": "zone", "points": [[100, 0], [140, 0], [140, 20]]})",
            {}, R"("sky": {"bounce": 1}, "sun": {"enabled": true})");
        QCOMPARE_GT(levelAt(image, 40, 40), 0.98);
        QCOMPARE_LT(levelAt(image, 200, 40), 0.01);
    }

    void aMapThatHasScrolledCanBeUsedAgainWithFewerTextures() {
        Studio studio;
        gl::RenderTarget map(studio.canvas.gl(), gl::rgba8);
        gl::RenderTarget scrolled(studio.canvas.gl(), gl::rgba8);
        map.begin(8, 8, 3);
        scrolled.copyFrom(map, std::array{Rect{{}, {4, 4}}}, 2, 2);
        map.begin(8, 8);
        QCOMPARE(studio.canvas.gl().CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER),
                 GLenum(GL_FRAMEBUFFER_COMPLETE));
    }

    void aLampThatGoesLeavesTheOthersTheirShadowMaps() {
        const auto callsWithout = [](std::size_t lamp) {
            Studio studio;
            studio.write("post.png", filled(14, 36, {220, 200, 170, 255}));
            World world(studio.write(
                "row.dusk", sceneText(R"("size": [400, 240], "perspective": "three_quarter")")));
            for (int i = 0; i < 4; ++i) {
                world.setPosition(
                    world.add(R"({"type": "light", "fade": 36, "height": 12, "shadows": true})"),
                    {50.0 + 100 * i, 120});
                world.setPosition(
                    world.add(
                        R"({"type": "sprite", "image": "post.png", "origin": [0, 1], "stands": true})"),
                    {56.0 + 102 * i, 130});
            }
            Renderer counted(SpyGl::load);
            counted.draw(world, {{200, 120}}, studio.canvas.clear(viewWidth, viewHeight));
            world.remove(world.objects("light").at(lamp));
            SpyGl::drawCalls = 0;
            counted.draw(world, {{200, 120}}, studio.canvas.clear(viewWidth, viewHeight));
            return SpyGl::drawCalls;
        };
        QCOMPARE(callsWithout(0), callsWithout(3));
    }

    void aCameraThatMovesLessThanACellDrawsNoMap() {
        for (const QString kind : {"shadows", "depth"}) {
            Studio studio;
            Dice dice(3);
            World world = levelOf(studio, kind, dice);
            Renderer counted(SpyGl::load);
            const auto callsAt = [&](double x) {
                SpyGl::drawCalls = 0;
                counted.draw(world, {{x, 200}}, studio.canvas.clear(viewWidth, viewHeight));
                return SpyGl::drawCalls;
            };
            const int first = callsAt(301);
            const int still = callsAt(301);
            QCOMPARE_LT(still, first);
            QCOMPARE(callsAt(301.3), still);
        }
    }
};

DUSKLINE_SUITE("kept_maps", KeptMapsTest, QCoreApplication)
#include "kept_maps_test.moc"
