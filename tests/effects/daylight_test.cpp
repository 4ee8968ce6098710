#include "tests/support/side_level.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// The sun that doors and windows let into zones, and light in the air.
class DaylightTest : public QObject {
    Q_OBJECT

    /// A black room from (40, 40) to (200, 140), with a gap from x = 100 to 140 in its top wall.
    static QString room(const QString& zone = {}, bool hasWalls = true) {
        return R"({"type": "zone", "ambient": "#000000", "feather": 0, "points": [[40, 40], [200, 40], [200, 140], [40, 140]])" +
               zone + '}' +
               (hasWalls
                    ? R"(, {"type": "occluder", "shape": "wall", "points": [[100, 40], [40, 40], [40, 140], [200, 140], [200, 40], [140, 40]]})"
                    : "");
    }
    static QString day(const QString& perspective, double shafts = 0,
                       const QString& floor = "#ffffff") {
        return QString(R"("perspective": "%1", "background": "%3", "sky": {"shafts": %2},
            "sun": {"enabled": true, "low_color": "#ffffff", "shadow": "#000000ff", "elevation": 45, "sweep": -90, "softness": 1})")
            .arg(perspective)
            .arg(shafts)
            .arg(floor);
    }

    Studio studio_;

private slots:
    void aDoorLetsInAPatchThatMovesWithTheSun_data() {
        QTest::addColumn<QString>("perspective");
        for (const char* name : {"top_down", "three_quarter", "isometric", "side"})
            QTest::newRow(name) << name;
    }
    void aDoorLetsInAPatchThatMovesWithTheSun() {
        QFETCH(QString, perspective);
        for (const double hour : {9.0, 12.0, 14.5}) {
            const double elevation = 45 * std::sin((hour - 6) / 12 * std::numbers::pi);
            const double reach = perspective == "side" ? 900 : 48 / std::tan(toRadians(elevation));
            const Vec2 cast = direction(90 - 90 * (hour - 12) / 12) * reach /
                              Vec2{1, perspective == "isometric" ? 2.0 : 1.0};
            const Rings patch{{{100, 40}, {140, 40}, Vec2{140, 40} + cast, Vec2{100, 40} + cast}};
            World world(studio_.write(
                "room.dusk", sceneText(R"("size": [240, 160], )" + day(perspective), room())));
            const Image picture = studio_.draw(world, {.hour = hour});
            const auto expected = [&](Vec2 point) {
                return Rect{{44, 44}, {196, 136}}.contains(point) &&
                               distanceToOutline(patch, true, point) > 3
                           ? std::optional(grey(contains(patch, point) ? 1 : 0))
                           : std::nullopt;
            };
            QCOMPARE_LE(worstDifference(picture, expected), 6);
            QCOMPARE_GT(world.brightness(Vec2{120, 40} + cast * (12 / cast.y)), 0.97);
            QCOMPARE_LT(world.brightness({50, 130}), 0.01);
        }
    }

    void aZoneWithNoWallsIsShutUnlessItHasNoRoof() {
        QCOMPARE(levelAt(studio_.drawOnFloor(room({}, false), {}, day("top_down")), 120, 50), 0);
        QCOMPARE(
            levelAt(studio_.drawOnFloor(room(R"(, "daylight": 0)"), {}, day("top_down")), 120, 50),
            0);
        const Image yard = studio_.drawOnFloor(room(R"(, "roofed": false)"), {}, day("top_down"));
        QCOMPARE(levelAt(yard, 60, 120), 1);
        QCOMPARE(levelAt(yard, 60, 60), 0); // In the wall's shadow.
    }

    void stainedGlassColoursThePatch() {
        const QString glass =
            R"(, {"type": "occluder", "shape": "wall", "points": [[100, 40], [140, 40]], "passes": "#ff8000"})";
        for (const char* perspective : {"top_down", "side"}) {
            const Rgba patch =
                pixelAt(studio_.drawOnFloor(room() + glass, {}, day(perspective)), 120, 60);
            QVERIFY(patch[0] > 250 && std::abs(patch[1] - 128) < 3 && patch[2] < 3);
        }
    }

    void aShaftShowsOnBlackAndOnlyInTheBeam() {
        for (const char* perspective : {"top_down", "three_quarter", "side"}) {
            const Image picture = studio_.drawOnFloor(room(), {}, day(perspective, 1, "#000000"));
            QCOMPARE_GT(levelAt(picture, 120, 52), 0.08);
            QCOMPARE(levelAt(picture, 90, 52), 0);
            QCOMPARE(levelAt(picture, 20, 20), 0);
        }
    }

    void aSpotsBeamIsCutByItsShadows() {
        const QString objects =
            R"({"type": "light", "shape": "spot", "position": [20, 80], "glare": 200, "beam": 1, "source_radius": 0},
            {"type": "occluder", "shape": "wall", "points": [[120, 80], [120, 160]]})";
        for (const Technique technique : {Technique::Grid, Technique::Texture}) {
            Shot shot;
            shot.options.technique = technique;
            const Image picture = studio_.drawOnFloor(objects, shot, R"("background": "#000000")");
            VERIFY_NEAR(levelAt(picture, 160, 70), 0.6, 0.01);
            QCOMPARE(levelAt(picture, 160, 90), 0);
            QCOMPARE(levelAt(picture, 40, 20), 0);
        }
    }
};

DUSKLINE_SUITE("daylight", DaylightTest, QCoreApplication)
#include "daylight_test.moc"
