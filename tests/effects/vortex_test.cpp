#include "base/geometry.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr Vec2 size{200, 120};

Rgb smoothArt(Vec2 uv) {
    return {20 + 215 * uv.x, 20 + 215 * uv.y, 128 + 100 * std::sin(5 * uv.x + 3 * uv.y)};
}

struct Swirled {
    double radius = 1;
    double angle = 0;
    Vec2 centre{0.5, 0.5};
    Vec2 aspect{1, 1};

    // The vortex, straight from its definition.
    [[nodiscard]] Vec2 lookUp(Vec2 uv) const {
        const Vec2 d = (uv - centre) * aspect;
        const double strength = radius > 0 ? std::max(0.0, 1 - length(d) / radius) : 0;
        const double turn = toRadians(strength * strength * angle / 2);
        const Vec2 at = centre + Vec2{d.x * std::cos(turn) - d.y * std::sin(turn),
                                      d.x * std::sin(turn) + d.y * std::cos(turn)} /
                                     aspect;
        return {std::clamp(at.x, 0.0, 1.0), std::clamp(at.y, 0.0, 1.0)};
    }
};

/// The mean step in level between neighbouring pixels.
double roughness(const Image& image) {
    double sum = 0;
    for (int y = 0; y < image.height; ++y)
        for (int x = 1; x < image.width; ++x)
            sum += std::abs(pixelAt(image, x, y)[0] - pixelAt(image, x - 1, y)[0]);
    return sum / (image.width * image.height);
}

} // namespace

class VortexTest : public QObject {
    Q_OBJECT

    Image draw(const QString& vortex, double time = 0, double scale = 1) {
        const QString sprite = R"({"type": "sprite", "image": "art.png", "position": [100, 60],
                                   "filter": "linear", "effects": [{"type": "vortex", %1}]})";
        return studio_.draw(sceneText(R"("size": [200, 120])", sprite.arg(vortex)),
                            {.scale = scale, .time = time});
    }

    Studio studio_;

private slots:
    void initTestCase() {
        studio_.write("art.png", paint(int(size.x), int(size.y), [](int x, int y) {
                          const Rgb color = smoothArt(Vec2{x + 0.5, y + 0.5} / size);
                          return Rgba{int(std::lround(color[0])), int(std::lround(color[1])),
                                      int(std::lround(color[2])), 255};
                      }));
    }

    void matchesTheFormula_data() {
        QTest::addColumn<QString>("vortex");
        QTest::addColumn<double>("time");
        QTest::addColumn<Swirled>("twist");
        QTest::newRow("defaults") << R"("angle": 360)" << 9.0 << Swirled{1, 360};
        QTest::newRow("small") << R"("radius": 0.4, "angle": -720)" << 0.0 << Swirled{0.4, -720};
        QTest::newRow("tight") << R"("radius": 0.5, "angle": 2500)" << 0.0 << Swirled{0.5, 2500};
        QTest::newRow("no radius") << R"("radius": 0, "angle": 720)" << 0.0 << Swirled{0, 720};
        QTest::newRow("off") << R"("enabled": false)" << 0.0 << Swirled{1, 0};
        QTest::newRow("off centre, clamped")
            << R"("angle": 500, "centre": [0.1, 0.8])" << 0.0 << Swirled{1, 500, {0.1, 0.8}};
        QTest::newRow("round") << R"("radius": 0.5, "angle": 400, "round": true)" << 0.0
                               << Swirled{0.5, 400, {0.5, 0.5}, {200.0 / 120, 1}};
        QTest::newRow("wind") << R"("angle": 100, "speed": 90, "motion": "wind")" << 2.5
                              << Swirled{1, 325};
        QTest::newRow("swing") << R"("angle": 400, "speed": 30, "motion": "swing")" << 4.0
                               << Swirled{1, -200};
        QTest::newRow("swing, a month on")
            << R"("angle": 400, "speed": 30, "motion": "swing")" << 2592004.0 << Swirled{1, -200};
        QTest::newRow("flow at first")
            << R"("angle": 400, "speed": 90, "motion": "flow")" << 0.0 << Swirled{1, 400};
    }
    void matchesTheFormula() {
        QFETCH(QString, vortex);
        QFETCH(double, time);
        QFETCH(Swirled, twist);
        for (const double scale : {1, 2})
            QCOMPARE_LE(
                worstDifference(draw(vortex, time, scale),
                                [&](Vec2 p) { return smoothArt(twist.lookUp(p / scale / size)); }),
                5);
    }

    void stackedVorticesApplyInOrder() {
        const Image image = draw(R"("radius": 0.4, "angle": 400, "centre": [0.4, 0.5]},
                                    {"type": "vortex", "radius": 0.4, "angle": -300, "centre": [0.6, 0.4])");
        const Swirled first{0.4, 400, {0.4, 0.5}};
        const Swirled second{0.4, -300, {0.6, 0.4}};
        QCOMPARE_LE(
            worstDifference(
                image, [&](Vec2 p) { return smoothArt(first.lookUp(second.lookUp(p / size))); }),
            5);
    }

    void aBlackHoleTwistsAndPullsInWhatIsBehindIt() {
        studio_.write("front.png", filled(6, 6, {1, 2, 3, 255}));
        const std::string scene = sceneText(R"("size": [200, 120])", R"(
            {"type": "sprite", "image": "art.png", "position": [100, 60], "filter": "linear"},
            {"type": "black_hole", "position": [90, 60], "radius": 50, "core": 8, "pull": 0.8,
             "angle": 500, "rim": "#00000000"},
            {"type": "sprite", "image": "front.png", "position": [110, 60]})");
        const auto expected = [&](Vec2 point) -> std::optional<Rgb> {
            const Vec2 offset = point - Vec2{90, 60};
            const double strength = std::max(1 - length(offset) / 50, 0.0);
            if (Rect{{107, 57}, {113, 63}}.contains(point))
                return Rgb{1, 2, 3};
            if (length(offset) < 9)
                return length(offset) < 7 ? std::optional(Rgb{}) : std::nullopt;
            const Vec2 seen = direction(angleOf(offset) + strength * strength * 250) *
                              (length(offset) + 0.8 * 25 * strength * strength);
            return smoothArt((Vec2{90, 60} + seen) / size);
        };
        QCOMPARE_LE(worstDifference(studio_.draw(scene), expected), 4);
        // With most of it off the screen, it still draws in what the camera does not see.
        const Vec2 origin{100, 0};
        QCOMPARE_LE(worstDifference(
                        studio_.draw(scene, {.origin = origin}),
                        [&](Vec2 p) { return p.x < 100 ? expected(p + origin) : std::nullopt; }),
                    4);
    }

    void aScheduleSwitchesAVortex() {
        const QString scheduled = R"("schedule": {"on": 11, "off": 13})";
        QVERIFY(draw(scheduled) == draw(R"("angle": 360)"));
        QVERIFY(draw(R"("schedule": {"on": 13, "off": 11})") == draw(R"("radius": 0)"));
    }

    void flowMovesWithoutAJumpAndNeverWindsUp() {
        const QString flow = R"("radius": 0.5, "speed": 90, "motion": "flow")";
        Image before = draw(flow);
        for (int step = 1; step <= 50; ++step) {
            const Image now = draw(flow, step * 0.05);
            QCOMPARE_LE(worstDifference(now, before), 5);
            before = now;
        }
        QCOMPARE_GT(worstDifference(draw(flow, 0.5), draw(flow)), 2);
        QCOMPARE_LE(worstDifference(draw(flow, 2592000.5), draw(flow, 0.5)), 1);
    }

    void windThatHasRunForAMonthIsRingsAndNotNoise() {
        const QString wind = R"("radius": 0.5, "speed": 90, "motion": "wind")";
        QCOMPARE_LT(roughness(draw(wind, 2592000)), 2 * roughness(draw(wind)));
    }
};

DUSKLINE_SUITE("vortex", VortexTest, QCoreApplication)
#include "vortex_test.moc"
