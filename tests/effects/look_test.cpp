#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// Tint, halos, glowing pixels, glass, normals made from the art, and effects on tiles.
class LookTest : public QObject {
    Q_OBJECT

    Image draw(const QString& objects, const QString& settings = {}) {
        return studio_.drawOnFloor(objects, shot_, settings);
    }

    Studio studio_;
    Shot shot_;

private slots:
    void initTestCase_data() { addTechniqueRows(); }
    void init() {
        QFETCH_GLOBAL(Technique, technique);
        shot_.options.technique = technique;
    }

    void aWarmLampOnGrassIsWarmOnlyIfItTints() {
        const auto poolWith = [&](const char* color, double tint) {
            return pixelAt(
                draw(
                    QString(
                        R"({"type": "light", "position": [120, 80], "glare": 50, "color": "%1", "tint": %2})")
                        .arg(color)
                        .arg(tint),
                    R"("background": "#408030")"),
                120, 80);
        };
        const Rgba plain = poolWith("#ffb060", 0);
        VERIFY_NEAR(plain[0], 0x40, 1);
        VERIFY_NEAR(plain[1], 0x80 * 0xb0 / 255.0, 1);
        const Rgba tinted = poolWith("#ffb060", 0.8);
        QCOMPARE_GT(tinted[0], tinted[1] + 15);
        QCOMPARE(poolWith("#ffffff", 0.8), (Rgba{0x40, 0x80, 0x30, 255}));
    }

    void onlyALowSunTints() {
        const auto grassAt = [&](double hour, double tint) {
            return pixelAt(
                draw(
                    {},
                    QString(
                        R"("background": "#408030", "sky": {}, "hour": %1, "sun": {"enabled": true, "tint": %2})")
                        .arg(hour)
                        .arg(tint)),
                9, 9);
        };
        QCOMPARE(grassAt(12, 0.6), grassAt(12, 0));
        QCOMPARE_GT(grassAt(17.5, 0.6)[0], grassAt(17.5, 0)[0] + 15);
    }

    void aHaloShowsOnBlackAndEndsAtItsRadius() {
        const QString black = R"("background": "#000000")";
        const Image halo = draw(
            R"({"type": "light", "position": [120, 80], "halo": {"strength": 0.8, "radius": 40}})",
            black);
        QCOMPARE_GT(levelAt(halo, 120, 80), 0.3);
        for (int x = 121; x < 160; ++x)
            QCOMPARE_LE(levelAt(halo, x, 80), levelAt(halo, x - 1, 80) + 0.005);
        QCOMPARE(levelAt(halo, 161, 80), 0);
        const Image source = draw(
            R"({"type": "light", "position": [120, 80], "source": 1, "source_radius": 5})", black);
        QCOMPARE_GT(levelAt(source, 120, 80), 0.9);
        QCOMPARE(levelAt(source, 131, 80), 0);
    }

    void aPolygonIsLitAllOverAndFadesOutside() {
        const Image picture = draw(
            R"({"type": "light", "shape": "polygon", "position": [120, 80], "glare": 0, "fade": 30,
            "falloff": "linear", "points": [[-60, -30], [60, -30], [60, 0], [0, 0], [0, 40], [-60, 40]]})");
        QCOMPARE_LE(worstDifference(
                        picture,
                        [](Vec2 p) {
                            const auto awayFrom = [&](const Rect& box) {
                                return length({std::max({box.min.x - p.x, p.x - box.max.x, 0.0}),
                                               std::max({box.min.y - p.y, p.y - box.max.y, 0.0})});
                            };
                            return grey(std::max(1 - std::min(awayFrom({{60, 50}, {180, 80}}),
                                                              awayFrom({{60, 50}, {120, 120}})) /
                                                         30,
                                                 0.0));
                        }),
                    9);
    }

    void glassColoursWhatPassesIt() {
        const QString pane =
            R"({"type": "occluder", "shape": "wall", "points": [[120, 60], [120, 100]], "passes": "#ff8000"})";
        const Image lamp = draw(
            R"({"type": "light", "position": [40, 80], "glare": 400, "source_radius": 0},)" + pane);
        QCOMPARE_LE(
            worstDifference(lamp,
                            [](Vec2 p) -> std::optional<Rgb> {
                                const double aside = std::abs(p.y - 80) - 20 * (p.x - 40) / 80;
                                if (std::abs(p.x - 120) < 3 || (p.x > 120 && std::abs(aside) < 3))
                                    return std::nullopt;
                                return p.x > 120 && aside < 0 ? Rgb{255, 128, 0} : grey(1);
                            }),
            2);
        const Color light = World(studio_.path("scene.dusk")).lightAt({180, 80});
        VERIFY_NEAR(light.g, 0.5, 0.01);
        VERIFY_NEAR(light.b, 0, 0.01);

        const Image sun = draw(
            pane,
            R"("sky": {}, "hour": 12.25, "sun": {"enabled": true, "color": "#ffffff", "shadow": "#000000ff", "direction": 0, "sweep": 0, "elevation": 45})");
        QCOMPARE_GT(pixelAt(sun, 140, 80)[0], 235);
        VERIFY_NEAR(pixelAt(sun, 140, 80)[1], 128, 16);
        QCOMPARE_LE(pixelAt(sun, 140, 80)[2], 8);
    }

    void pixelsGlowOnEveryCopyWhileTheirLightIsOn() {
        studio_.write("hut.png", filled(20, 20, {90, 90, 90, 255}));
        const auto at = [&](double hour) {
            return draw(R"({"type": "sprite", "image": "hut.png", "position": [60, 80]},
                {"type": "sprite", "image": "hut.png", "position": [160, 80], "flip_x": true},
                {"type": "light", "for_each": {"image": "hut.png"}, "color": "#ffd080", "glare": 0, "fade": 1,
                 "schedule": {"on": 20, "off": 23}, "glow": {"area": [[2, -4], [8, -4], [8, 2], [2, 2]]}})",
                        QString(R"("hour": %1)").arg(hour));
        };
        const Image on = at(22);
        QCOMPARE_GT(levelAt(on, 65, 79), 0.7);
        QCOMPARE_GT(levelAt(on, 154, 79), 0.7);
        QCOMPARE(levelAt(on, 54, 79) + levelAt(on, 165, 79), 0);
        QCOMPARE(levelAt(at(3), 65, 79), 0);
    }

    void normalsFromTheArtTurnItsEdgesToTheLight() {
        studio_.write(
            "ball.png", paint(40, 40, [](int x, int y) {
                return length(Vec2{x - 19.5, y - 19.5}) < 20 ? Rgba{160, 160, 160, 255} : Rgba();
            }));
        const auto leftOverRight = [&](const char* normal, int lampX) {
            const Image picture = draw(
                QString(
                    R"({"type": "sprite", "image": "ball.png", "position": [120, 80], "normal": {"from_art": %1}},
                {"type": "light", "position": [%2, 80], "glare": 400})")
                    .arg(normal)
                    .arg(lampX));
            return levelAt(picture, 102, 80) - levelAt(picture, 137, 80);
        };
        QCOMPARE(leftOverRight("false", 20), 0);
        QCOMPARE_GT(leftOverRight("true", 20), 0.15);
        QCOMPARE_LT(leftOverRight("true", 220), -0.15);
    }

    void onlyWithThemDoesLightFromBehindGiveARim() {
        studio_.write("man.png", filled(20, 40, {200, 200, 200, 255}));
        const auto edgeAndMiddle = [&](const char* normal) {
            const Image picture = draw(
                QString(
                    R"({"type": "sprite", "image": "man.png", "position": [120, 100], "stands": true, "stand": {"shape": "thin"}, "normal": {"from_art": %1}},
                {"type": "light", "position": [80, 40], "glare": 400})")
                    .arg(normal),
                R"("perspective": "three_quarter")");
            return std::pair(levelAt(picture, 110, 100), levelAt(picture, 120, 100));
        };
        const auto [edge, middle] = edgeAndMiddle("true");
        QCOMPARE_GT(edge, middle + 0.2);
        QCOMPARE_GT(edge, edgeAndMiddle("false").first + 0.15);
    }

    void aVortexTwistsTilesAsItWouldOnePicture() {
        const Image art = noise(48, 48);
        studio_.write("tiles.png", art);
        const QString vortex =
            R"("position": [24, 24], "effects": [{"type": "vortex", "radius": 0.5}])";
        const Image whole =
            studio_.draw(sceneText(R"("size": [48, 48])",
                                   R"({"type": "sprite", "image": "tiles.png", )" + vortex + '}'),
                         shot_);
        QCOMPARE_GT(worstDifference(whole, art), 100);

        Scene scene = imported(studio_.write(
            "pool.tmx",
            tmx(3, 3, inlineTileset() + tileLayer(1, "Water", 3, {1, 2, 3, 4, 5, 6, 7, 8, 9}))));
        Object surface =
            parseScene(
                sceneText(
                    {},
                    R"({"type": "sprite", "id": 99, "tiles": {"which": {"sheet": "tiles"}, "size": [48, 48]}, )" +
                        vortex + '}'),
                studio_.path("a.dusk"))
                .scene.layers[0]
                .objects[0];
        scene.layers[0].objects.push_back(std::move(surface));
        scene.environment = {};
        saveScene(scene, studio_.path("pool.dusk"));
        World world(studio_.path("pool.dusk"));
        QCOMPARE_LE(worstDifference(studio_.draw(world, shot_), whole), 1);
    }
};

DUSKLINE_SUITE("look", LookTest, QCoreApplication)
#include "look_test.moc"
