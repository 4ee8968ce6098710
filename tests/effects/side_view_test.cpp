#include "tests/support/sealed_room.h"
#include "tests/support/side_level.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// The sun, the sky's light and the ground of a side view.
class SideViewTest : public QObject {
    Q_OBJECT

    /// Its shadows are black, and it has no colour of its own.
    static QString starkSun() {
        return R"("sun": {"enabled": true, "low_color": "#ffffff", "shadow": "#000000ff", "softness": 0})";
    }

    /// The formula of docs/side-view.md, by random paths.
    static double tracedSkyAt(const SideLevel& level, Vec2 point, Dice& dice) {
        constexpr int paths = 6000;
        int escaped = 0;
        for (int path = 0; path < paths; ++path) {
            const Vec2 way = direction(dice.between(0, 360));
            const double landing = std::min(256 * (1 - std::sqrt(dice.between(0, 1))),
                                            level.freeRun(point, way) - 0.01);
            for (const Vec2 from : {point, point + way * landing})
                escaped += level.seesSky(from, direction(dice.between(180, 360))) ? 1 : 0;
        }
        const double t =
            std::clamp((std::pow(escaped / (0.6 * paths), 0.25) - 0.12) / 0.88, 0.0, 1.0);
        return t * t * (3 - 2 * t);
    }

    Studio studio_;

private slots:
    void skyLightMatchesAPathTracer_data() {
        QTest::addColumn<bool>("isCave");
        QTest::newRow("a cave with a shaft") << true;
        QTest::newRow("a room with a door") << false;
    }
    void skyLightMatchesAPathTracer() {
        QFETCH(bool, isCave);
        const SideLevel level = isCave ? SideLevel::caveWithAShaft() : SideLevel::roomWithADoor();
        const Rect indoors = isCave ? Rect{{24, 154}, {460, 290}} : Rect{{140, 150}, {424, 260}};
        const Image picture = studio_.draw(level.scene(studio_));
        Dice dice(1);
        double error = 0;
        double traced = 0;
        int count = 0;
        for (auto y = int(indoors.min.y); y < indoors.max.y; y += 15) {
            for (auto x = int(indoors.min.x); x < indoors.max.x; x += 17, ++count) {
                const double own = tracedSkyAt(level, {x + 0.5, y + 0.5}, dice);
                error += std::abs(own - levelAt(picture, x, y));
                traced += own;
            }
        }
        qInfo("mean error %.3f, of a mean light of %.3f", error / count, traced / count);
        QCOMPARE_LE(error / count, 0.05);
        QCOMPARE_GT(traced / count, 0.25);
        QCOMPARE(levelAt(picture, 100, 40), 1);
    }

    void theSunsBeamIsWhereRaysGetThrough() {
        const SideLevel level = SideLevel::caveWithAShaft();
        for (const double hour : {10.5, 12.0, 13.7}) {
            const Vec2 toSun = direction(270 - 150 * (hour - 12) / 12);
            const Image picture = studio_.draw(level.scene(studio_, starkSun()), {.hour = hour});
            int lit = 0;
            const auto expected = [&](Vec2 point) -> std::optional<Rgb> {
                const bool sees = level.seesSky(point, toSun);
                if (level.isSolid(point) || sees != level.seesSky(point + Vec2{2, 0}, toSun) ||
                    sees != level.seesSky(point - Vec2{2, 0}, toSun))
                    return std::nullopt;
                lit += sees && point.y > 150 ? 1 : 0;
                return grey(sees ? 1 : 0);
            };
            QCOMPARE_LE(worstDifference(picture, expected), 3);
            QCOMPARE_GT(lit, 2000);
        }
    }

    void lightFadesAShortWayIntoTheRock() {
        for (const QString& settings : {QString(), starkSun()}) {
            const Image picture =
                studio_.draw(SideLevel::caveWithAShaft().scene(studio_, settings));
            QCOMPARE_GT(levelAt(picture, 90, 82), 0.93);
            VERIFY_NEAR(levelAt(picture, 90, 104), 0.5, 0.1);
            QCOMPARE_LT(levelAt(picture, 24, 130), 0.03);
            // The level's sides cut the ground, and are no surface.
            QCOMPARE_LT(levelAt(picture, 1, 135), 0.02);
            VERIFY_NEAR(levelAt(picture, 478, 104), levelAt(picture, 90, 104), 0.02);
        }
    }

    void aSealedRoomStaysDark() {
        for (int kind = 0; kind < SealedRoom::kinds; ++kind) {
            const SealedRoom room(SealedRoom::Walls(kind), 1);
            Dice dice{unsigned(kind)};
            for (int i = 0; i < 4; ++i) {
                const Vec2 origin{dice.between(-9, 9), dice.between(-9, 9)};
                const Image picture = studio_.drawOnFloor(
                    room.objects, {.hour = dice.between(6.5, 17.5), .origin = origin},
                    R"("perspective": "side", "sun": {"enabled": true}, "sky": {"bounce": 2, "shafts": 1})");
                QCOMPARE_GT(levelAt(picture, 120, 12), 0.6);
                const auto expected = [&](Vec2 pixel) {
                    const Vec2 point = pixel + origin;
                    return contains(room.floor, point) &&
                                   distanceToOutline(room.floor, true, point) > 0.6
                               ? std::optional(grey(0))
                               : std::nullopt;
                };
                QCOMPARE_LT(worstDifference(picture, expected), 8);
            }
        }
    }

    void aOneWayPlatformOnlyDims() {
        const Image picture = studio_.draw(SideLevel().scene(
            studio_, starkSun(),
            SideLevel::boxOf({{100, 100}, {300, 104}}, R"(, "passes": "#a0a0a0")") + ',' +
                SideLevel::boxOf({{200, 150}, {400, 154}}, R"(, "passes": "#a0a0a0")")));
        for (const int x : {150, 250, 350})
            VERIFY_NEAR(pixelAt(picture, x, 200)[0], 0xa0, 1);
    }

    void aSlopeCastsAStraightShadow() {
        studio_.write("slope.png", paint(16, 16, [](int x, int y) {
                          return Rgba{9, 9, 9, x >= y ? 255 : 0};
                      }));
        QStringList objects{
            R"({"type": "occluder", "shape": "art", "for_each": {"image": "slope.png"}})"};
        for (int i = 0; i < 4; ++i)
            objects
                << QString(
                       R"({"type": "sprite", "image": "slope.png", "origin": [0, 0], "position": [%1, %1]})")
                       .arg(100 + 16 * i);
        const Image picture =
            studio_.draw(SideLevel().scene(studio_, starkSun(), objects.join(',')));
        for (int x = 103; x < 161; ++x)
            QCOMPARE_LT(levelAt(picture, x, x + 3), 0.02); // In the lower half of each tile.
        QCOMPARE(levelAt(picture, 96, 200), 1);
    }

    void aShutEdgeKeepsDaylightOut() {
        const auto at = [&](const QString& edges, int x) {
            return levelAt(
                studio_.draw(SideLevel().scene(studio_, R"("open_edges": {)" + edges + '}')), x,
                200);
        };
        QCOMPARE(at(R"("top": false, "left": false, "right": false)", 10), 0);
        QCOMPARE_GT(at(R"("top": false, "right": false)", 10),
                    at(R"("top": false, "right": false)", 470) + 0.1);
    }

    void aLampUndergroundBurnsAllDay() {
        const auto lampAt = [](int x, int y) {
            return QString(
                       R"({"type": "light", "position": [%1, %2], "fade": 20, "intensity": 2, "color": "#ff0000", "schedule": {"on": "dusk"}})")
                .arg(x)
                .arg(y);
        };
        const Image picture = studio_.draw(SideLevel::caveWithAShaft().scene(
            studio_, R"("sky": {"ambient": "#808080"})",
            lampAt(40, 170) + ',' + lampAt(100, 78) + ',' + lampAt(224, 120)));
        QCOMPARE_GT(levelAt(picture, 40, 170), 0.95);
        VERIFY_NEAR(levelAt(picture, 100, 70), 0.5, 0.01);
        VERIFY_NEAR(levelAt(picture, 224, 120), 0.5, 0.02);
    }

    void aHatchThatMovesLetsTheSkyInAtOnce() {
        World world(studio_.write(
            "hatch.dusk", SideLevel::caveWithAShaft().scene(
                              studio_, starkSun(),
                              SideLevel::boxOf({{196, 76}, {252, 84}}, R"(, "name": "Hatch")"))));
        const Image shut = studio_.draw(world);
        QCOMPARE(levelAt(shut, 224, 200), 0);
        world.setPosition(world.find("Hatch").value(), {100, 80});
        QCOMPARE(levelAt(studio_.draw(world), 224, 200), 1);
        QCOMPARE_GT(world.brightness({224, 200}), 0.99);
        world.setPosition(world.find("Hatch").value(), {224, 80});
        QVERIFY(studio_.draw(world) == shut);
    }

    void thePictureIsFixedToTheWorldAndBrightnessAgrees() {
        World world(studio_.write(
            "cave.dusk",
            SideLevel::caveWithAShaft().scene(
                studio_,
                R"("hour": 10.8, "sun": {"enabled": true}, "sky": {"underground": "#202040"})")));
        const Image picture = studio_.draw(world);
        Dice dice(2);
        for (int i = 0; i < 4; ++i) {
            const int dx = int(dice.below(300));
            const int dy = int(dice.below(200));
            const Image moved = studio_.draw(world, {.origin = {double(dx), double(dy)}});
            for (int y = 0; y + dy < picture.height; ++y)
                for (int x = 0; x + dx < picture.width; ++x)
                    VERIFY_NEAR(pixelAt(moved, x, y)[2], pixelAt(picture, x + dx, y + dy)[2], 2);
        }
        for (int i = 0; i < 400; ++i) {
            const int x = int(dice.below(480));
            const int y = int(dice.below(320));
            VERIFY_NEAR(world.lightAt({x + 0.5, y + 0.5}).r, levelAt(picture, x, y), 0.02);
        }
    }
};

DUSKLINE_SUITE("side_view", SideViewTest, QCoreApplication)
#include "side_view_test.moc"
