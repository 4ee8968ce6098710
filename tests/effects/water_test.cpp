#include "base/geometry.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

class WaterTest : public QObject {
    Q_OBJECT

    /// The water lies below y = 80. `before` and `after` are other objects, each with its comma.
    Image pond(const QString& look, const QString& before = {}, const QString& after = {},
               const QString& settings = R"("sky": {})", const Shot& shot = {}) {
        return studio_.drawOnFloor(
            QString(
                R"(%1 {"type": "water", "points": [[0, 80], [240, 80], [240, 160], [0, 160]], %2} %3)")
                .arg(before, look, after),
            shot, R"("background": "#000000", "weather": {"scale": 1}, )" + settings);
    }
    static QString box(const char* image, Vec2 centre, const char* more = "") {
        return QString(R"({"type": "sprite", "image": "%1", "position": [%2, %3]%4})")
            .arg(image)
            .arg(centre.x)
            .arg(centre.y)
            .arg(more);
    }
    /// How much redder than green.
    static int redAt(const Image& picture, int x, int y) {
        return pixelAt(picture, x, y)[0] -
               std::min(pixelAt(picture, x, y)[0], pixelAt(picture, x, y)[1]);
    }

    static constexpr auto still = R"("ripple": 0, "reflection": 1, "glint": 0)";
    Studio studio_;

private slots:
    void initTestCase() { studio_.write("red.png", filled(20, 20, {255, 0, 0, 255})); }

    void itsOwnColourIsLaidOnAndLit() {
        const Image picture =
            pond(R"("color": "#0080ff80", "ripple": 0, "reflection": 0, "glint": 0)", {}, {},
                 R"("sky": {"ambient": "#ffff80"})");
        QCOMPARE_LE(worstDifference(picture,
                                    [](Vec2 at) -> std::optional<Rgb> {
                                        if (std::abs(at.y - 80) < 2)
                                            return std::nullopt;
                                        return at.y > 80 ? Rgb{0, 64, 64} : Rgb{};
                                    }),
                    2);
    }

    void fromTheSideItMirrorsAboutItsSurface() {
        const Image picture =
            pond(still, box("red.png", {100, 55}) + ',', {}, R"("sky": {}, "perspective": "side")");
        for (int y = 82; y < 160; ++y)
            if (std::abs(y + 0.5 - 95) > 1.5 && std::abs(y + 0.5 - 115) > 1.5)
                QCOMPARE(redAt(picture, 100, y) > 60, y >= 95 && y < 115);
        QCOMPARE(redAt(picture, 88, 105) + redAt(picture, 112, 105), 0);
    }

    void aThingThatStandsIsMirroredAboutItsFoot() {
        studio_.write("post.png", filled(20, 40, {255, 0, 0, 255}));
        const Image picture = pond(
            still, {},
            ',' + box("post.png", {100, 50}, R"(, "stands": true, "stand": {"shape": "thin"})"),
            R"("sky": {}, "perspective": "three_quarter")");
        for (int y = 82; y < 160; ++y)
            if (std::abs(y + 0.5 - 110) > 3)
                QCOMPARE(redAt(picture, 100, y) > 60, y < 110);
    }

    void whatIsDrawnOnTopIsLeftAsItIs() {
        const Image picture =
            pond(R"("color": "#2060a0", "ripple": 1, "reflection": 1, "glint": 1)", {},
                 ',' + box("red.png", {100, 120}),
                 R"("sky": {}, "hour": 12, "sun": {"enabled": true, "color": "#ffffff"})");
        QCOMPARE_LE(worstDifference(picture,
                                    [](Vec2 at) {
                                        return Rect{{90, 110}, {110, 130}}.contains(at)
                                                   ? std::optional(Rgb{255, 0, 0})
                                                   : std::nullopt;
                                    }),
                    1);
    }

    void itRipplesAndGlintsOnlyWhereTheArtHasItsColour() {
        studio_.write("shore.png", paint(240, 160, [](int x, int) {
                          return x < 120 ? Rgba{60, 140 + x % 8 * 6, 50, 255}
                                         : Rgba{30, 90 + x % 8 * 4, 170 + x % 8 * 6, 255};
                      }));
        const QString art = box("shore.png", {120, 80});
        const auto draw = [&](const QString& water, double time, double hour) {
            return studio_.drawOnFloor(
                art + water, {.time = time, .hour = hour},
                R"("sky": {}, "sun": {"enabled": true}, "weather": {"scale": 1})");
        };
        const QString water =
            R"(, {"type": "water", "art": {"image": "shore.png"}, "key": "#1e68be"})";
        const Image dry = draw({}, 0, 12);
        const Image wet = draw(water, 0, 12);
        QCOMPARE(worstDifference(wet,
                                 [&](Vec2 at) -> std::optional<Rgb> {
                                     const Rgba was = pixelAt(dry, int(at.x), int(at.y));
                                     return at.x < 120
                                                ? std::optional(Rgb{double(was[0]), double(was[1]),
                                                                    double(was[2])})
                                                : std::nullopt;
                                 }),
                 0);
        QCOMPARE_GT(worstDifference(wet, draw(water, 0.5, 12)), 20);
        const auto sparkles = [](const Image& picture) {
            int count = 0;
            for (int y = 0; y < 160; ++y)
                for (int x = 120; x < 240; ++x)
                    count += levelAt(picture, x, y) > 0.7 ? 1 : 0;
            return count;
        };
        QCOMPARE_GT(sparkles(wet), 20);
        QCOMPARE(sparkles(draw(water, 0, 0)), 0); // There is no moon.
    }

    void aWaterThatIsHiddenDoesNotShowBesideFoam() {
        const auto foam = [](int x, int) {
            return x % 12 == 0 ? Rgba{255, 255, 255, 255} : Rgba{30, 104, 190, 255};
        };
        studio_.write("foam.png", paint(264, 184, foam)); // It hides the pond's soft edge too.
        const Image picture =
            pond(R"("color": "#ff0000", "reflection": 0, "glint": 0)", {},
                 ',' + box("foam.png", {120, 80}) +
                     R"(, {"type": "water", "art": {"image": "foam.png"}, "key": "#1e68be",
                           "ripple": 1, "reflection": 0, "glint": 0})");
        QCOMPARE_LE(worstDifference(picture, paint(240, 160, foam)), 1);
    }

    void theSoftEdgeOfOneWaterLeavesNoSeamOnAnother() {
        studio_.write("shallows.png", paint(240, 60, [](int x, int) {
                          return Rgba{30, 104, 190, std::min(2 * x, 255)};
                      }));
        const QString sea = QString(R"("color": "#1e68be", )") + still;
        const QString shallows =
            ',' + box("shallows.png", {120, 130}) +
            QString(R"(, {"type": "water", "art": {"image": "shallows.png"}, %1})").arg(still);
        QCOMPARE_LE(worstDifference(pond(sea, {}, shallows), pond(sea)), 2);
    }

    void ripplesMoveTheArtSidewaysByTheirFormula() {
        // A pixel's red tells which column it was taken from, and its green which row.
        studio_.write("ramp.png", paint(240, 160, [](int x, int y) {
                          return Rgba{std::uint8_t(x), std::uint8_t(y), 0, 255};
                      }));
        const QString objects =
            box("ramp.png", {120, 80}) +
            R"(, {"type": "water", "art": {"image": "ramp.png"}, "reflection": 0, "glint": 0, "ripple": %1})";
        for (const auto& [ripple, scale] :
             {std::pair(0.0, 1.0), {0.4, 1.0}, {1.0, 1.0}, {0.5, 2.0}, {1.0, 2.0}}) {
            const double furthest = 5 * ripple * scale;
            double squares = 0;
            for (int frame = 0; frame < 4; ++frame) {
                const Image picture = studio_.drawOnFloor(
                    objects.arg(ripple), {.time = 61.3 * frame},
                    QString(R"("sky": {}, "weather": {"scale": %1})").arg(scale));
                for (int y = 5; y < 155; ++y) {
                    for (int x = 20; x < 220; ++x) {
                        const Rgba from = pixelAt(picture, x, y);
                        QVERIFY(from[1] == y && std::abs(from[0] - x) <= furthest);
                        squares += std::pow(from[0] - x, 2);
                    }
                }
            }
            // A wave is two layers of noise, eased between even throws. Steps are whole pixels.
            const double wave = std::sqrt(2.0 / 12) * 26 / 35;
            const double expected =
                ripple > 0 ? std::hypot(furthest * wave, std::sqrt(1.0 / 12)) : 0;
            VERIFY_NEAR(std::sqrt(squares / (4 * 150 * 200)), expected, 0.06 * expected);
        }
    }

    void aLampLeavesAStreakBelowIt() {
        const Image picture =
            pond(R"("reflection": 1)", {},
                 R"(, {"type": "light", "position": [100, 70], "glare": 0, "fade": 120})",
                 R"("sky": {"night": "#000000ff"})");
        QCOMPARE_GT(levelAt(picture, 100, 95), 0.3);
        QCOMPARE_LT(
            levelAt(picture, 130, 95) + levelAt(picture, 70, 95) + levelAt(picture, 100, 76), 0.02);
    }
};

DUSKLINE_SUITE("water", WaterTest, QCoreApplication)
#include "water_test.moc"
