#include "tests/support/bounce_room.h"
#include "tests/support/sealed_room.h"
#include "tests/support/side_level.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

class BounceTest : public QObject {
    Q_OBJECT

    static QString dark(double bounce = 1) {
        return QString(R"("sky": {"night": "#000000ff", "bounce": %1})").arg(bounce);
    }
    static std::string room() {
        return sceneText(R"("size": [420, 320], "sky": {"bounce": 1, "reach": 128})",
                         BounceRoom::objects());
    }

    Studio studio_;

private slots:
    void initTestCase() {
        studio_.write("room.png", BounceRoom::art());
        studio_.write("lava.png", filled(32, 16, {255, 96, 0, 255}));
    }

    void itMatchesAPathTracer_data() {
        QTest::addColumn<QRect>("area");
        QTest::newRow("the whole room") << QRect(104, 104, 154, 114);
        QTest::newRow("beside the red wall") << QRect(102, 170, 30, 48);
        QTest::newRow("at the door") << QRect(226, 140, 32, 76);
    }
    void itMatchesAPathTracer() {
        QFETCH(QRect, area);
        const Image picture = studio_.draw(room());
        Dice dice(1);
        double error = 0;
        double bounced = 0;
        constexpr int points = 40;
        for (int i = 0; i < points; ++i) {
            constexpr int paths = 1000;
            const int x = area.left() + int(dice.below(std::size_t(area.width())));
            const int y = area.top() + int(dice.below(std::size_t(area.height())));
            const Vec2 point{x + 0.5, y + 0.5};
            Rgb sum{};
            for (int path = 0; path < paths; ++path)
                std::ranges::transform(sum, BounceRoom::trace(point, 2, dice), sum.begin(),
                                       std::plus());
            for (std::size_t c = 0; c < 3; ++c) {
                const double direct = BounceRoom::directAt(point);
                const double traced = std::lerp(direct, 1.0, sum[c] / paths);
                error += std::abs(traced - pixelAt(picture, x, y)[c] / (0.8 * 255)) / (3 * points);
                bounced += (traced - direct) / (3 * points);
            }
        }
        qInfo("mean error %.3f, of a mean bounce of %.3f", error, bounced);
        QCOMPARE_LE(error, std::min(0.05, bounced / 2));
    }

    void aRedWallTintsTheFloorAndDaylightSpillsRoundADoor() {
        const Image picture = studio_.draw(room());
        QCOMPARE_GT(pixelAt(picture, 106, 192)[0], pixelAt(picture, 106, 192)[1] + 8);
        QCOMPARE_GT(pixelAt(picture, 250, 178)[1], pixelAt(picture, 250, 108)[1] + 10);
    }

    void glowingArtLightsItsSurroundings() {
        const QString lava =
            R"({"type": "sprite", "image": "lava.png", "position": [120, 80], "glow": {"strength": 1}})";
        const Image picture = studio_.drawOnFloor(lava, {}, dark());
        const Rgba near = pixelAt(picture, 120, 100);
        QCOMPARE_GT(near[0], 70);
        VERIFY_NEAR(near[1], near[0] * 96 / 255.0, 3);
        for (int y = 96; y < 159; ++y)
            QCOMPARE_LE(pixelAt(picture, 120, y + 1)[0], pixelAt(picture, 120, y)[0] + 1);
        QCOMPARE(pixelAt(studio_.drawOnFloor(lava, {}, dark(0)), 120, 100)[0], 0);
    }

    void itNeverCrossesAWall() {
        for (int kind = 0; kind < SealedRoom::kinds; ++kind) {
            const SealedRoom sealed(SealedRoom::Walls(kind), 2);
            for (const double scale : {0.5, 1.0, 2.0}) {
                const QString lava =
                    R"(, {"type": "sprite", "image": "lava.png", "position": [120, 15], "glow": {"strength": 1}})";
                const Image picture =
                    studio_.drawOnFloor(sealed.objects + lava, {.scale = scale}, dark(2));
                const auto expected = [&](Vec2 pixel) {
                    const Vec2 point = pixel / scale;
                    return contains(sealed.floor, point) &&
                                   distanceToOutline(sealed.floor, true, point) > 0.6 / scale
                               ? std::optional(grey(0))
                               : std::nullopt;
                };
                QCOMPARE_LT(worstDifference(picture, expected), 8);
            }
        }
    }

    void lavaAgainstAThinWallStaysOnItsSide() {
        for (int x = 116; x < 124; ++x) {
            const Image picture = studio_.drawOnFloor(
                QString(
                    R"({"type": "sprite", "image": "lava.png", "origin": [1, 0.5], "position": [%1, 80], "glow": {"strength": 1}},
                    {"type": "occluder", "shape": "wall", "points": [[%1, -900], [%1, 900]]})")
                    .arg(x),
                {}, dark(2));
            QCOMPARE_GT(levelAt(picture, x - 4, 100), 0.25);
            QCOMPARE_LT(pixelAt(picture, x + 1, 80)[0], 8);
        }
    }

    void firelightStaysOrangeOnGrassUnderABlueNight() {
        const QString settings =
            R"("background": "#508040", "sky": {"ambient": "#8ea4f8", "night": "#060a24c0", "bounce": %1})";
        const QString fire =
            R"({"type": "light", "position": [120, 80], "color": "#ff9040", "glare": 30, "fade": 10})";
        const Rgba plain = pixelAt(studio_.drawOnFloor(fire, {}, settings.arg(0)), 166, 80);
        const Rgba bounced = pixelAt(studio_.drawOnFloor(fire, {}, settings.arg(2)), 166, 80);
        QCOMPARE_GT(bounced[0] - plain[0], 5);
        QCOMPARE_GT(bounced[0] - plain[0], bounced[1] - plain[1]);
        QCOMPARE_GE(bounced[1] - plain[1], bounced[2] - plain[2]);
    }

    void anEvenNightIsNoBrighter() {
        const QString night =
            R"("background": "#80a060", "sky": {"ambient": "#405080", "bounce": %1})";
        QCOMPARE_LE(worstDifference(studio_.drawOnFloor({}, {}, night.arg(0)),
                                    studio_.drawOnFloor({}, {}, night.arg(2))),
                    1);
    }

    void itHasNoLagAndDoesNotSwim() {
        World world(studio_.write("room.dusk", room()));
        const Image picture = studio_.draw(world);
        Dice dice(3);
        for (int i = 0; i < 5; ++i) {
            const int dx = int(dice.below(220));
            const int dy = int(dice.below(180));
            const Image moved = studio_.draw(world, {.origin = {double(dx), double(dy)}});
            for (int y = 0; y + dy < picture.height; ++y)
                for (int x = 0; x + dx < picture.width; ++x)
                    VERIFY_NEAR(pixelAt(moved, x, y)[0], pixelAt(picture, x + dx, y + dy)[0], 2);
        }
        QVERIFY(studio_.draw(world) == picture);
    }

    void itFollowsADoor() {
        World world(studio_.write(
            "door.dusk",
            sceneText(R"("size": [420, 320], "sky": {"bounce": 1, "reach": 128})",
                      BounceRoom::objects() + ',' +
                          SideLevel::boxOf({{262, 156}, {270, 200}}, R"(, "name": "Door")"))));
        const double shut = levelAt(studio_.draw(world), 250, 178);
        world.remove(world.find("Door").value());
        const Image open = studio_.draw(world);
        QCOMPARE_GT(levelAt(open, 250, 178), shut + 0.05);
        QVERIFY(open == studio_.draw(room()));
    }
};

DUSKLINE_SUITE("bounce", BounceTest, QCoreApplication)
#include "bounce_test.moc"
