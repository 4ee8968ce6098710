#include "base/polygon.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr const char* plainSun = R"("sky": {}, "sun": {"enabled": true, "low_color": "#ffffff",
    "shadow": "#000000ff", "softness": 0, "longest": 4, "wall_height": 10},
    "moon": {"enabled": true, "color": "#ffffff", "shadow": "#000000ff", "elevation": 30})";

struct Block {
    Rect base;
    double height = 0;

    [[nodiscard]] QString text() const {
        return QString(
                   R"({"type": "occluder", "shape": "box", "position": [%1, %2], "size": [%3, %4], "height": %5})")
            .arg(base.centre().x)
            .arg(base.centre().y)
            .arg(base.size().x)
            .arg(base.size().y)
            .arg(height);
    }
};

/// Walks from the ground, or from a roof, up towards the sun.
bool isShaded(const std::vector<Block>& blocks, Vec2 point, Vec2 shadowPerHeight) {
    double start = 0;
    for (const Block& block : blocks)
        start = std::max(start, block.base.contains(point) ? block.height : 0);
    for (int step = 1; step < 400; ++step)
        for (const Block& block : blocks)
            if (start + step * 0.1 < block.height &&
                block.base.contains(point - shadowPerHeight * (step * 0.1)))
                return true;
    return false;
}

double shareOf(const Rings& zone, double feather, Vec2 point) {
    const double depth = distanceToOutline(zone, true, point) * (contains(zone, point) ? 1 : -1);
    const double t = std::clamp(depth / feather + 1, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

} // namespace

class SkyTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void sunAndMoonShadowsMatchRayCasting_data() {
        QTest::addColumn<double>("hour");
        QTest::addColumn<double>("progress");
        QTest::addColumn<double>("highest");
        QTest::newRow("early, at its longest") << 6.75 << 0.0625 << 60.0;
        QTest::newRow("morning") << 9.0 << 0.25 << 60.0;
        QTest::newRow("noon") << 12.0 << 0.5 << 60.0;
        QTest::newRow("evening") << 16.5 << 0.875 << 60.0;
        QTest::newRow("moon") << 2.0 << 2.0 / 3 << 30.0;
    }
    void sunAndMoonShadowsMatchRayCasting() {
        QFETCH(double, hour);
        QFETCH(double, progress);
        QFETCH(double, highest);
        const std::vector<Block> blocks{{{{100, 40}, {130, 60}}, 30},
                                        {{{60, 60}, {170, 80}}, 12},
                                        {{{170, 60}, {190, 110}}, 12},
                                        {{{250, 10}, {270, 30}}, 25}};
        QStringList objects;
        for (const Block& block : blocks)
            objects << block.text();
        const double elevation = highest * std::sin(progress * std::numbers::pi);
        const Vec2 shadow = direction(90 - 150 * (progress - 0.5)) *
                            std::min(1 / std::tan(toRadians(elevation)), 4.0);

        int shaded = 0;
        const Image image = studio_.drawOnFloor(objects.join(','), {{}, 1, 0, hour}, plainSun);
        const auto expected = [&](Vec2 p) -> std::optional<Rgb> {
            if (int(p.x) % 5 != 0 || int(p.y) % 5 != 2)
                return std::nullopt;
            const bool dark = isShaded(blocks, p, shadow);
            for (const Vec2 aside : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}})
                if (isShaded(blocks, p + aside, shadow) != dark)
                    return std::nullopt;
            shaded += dark ? 1 : 0;
            return grey(dark ? 0 : 1);
        };
        QCOMPARE_LE(worstDifference(image, expected), 1);
        QCOMPARE_GT(shaded, 10);
    }

    void anEndlessOccluderCastsAShadowThatEnds() {
        const Image image = studio_.drawOnFloor(
            R"({"type": "occluder", "shape": "wall", "points": [[50, 50], [150, 50]]})", {{}},
            plainSun);
        QCOMPARE(levelAt(image, 100, 54), 0.0); // 10 / tan 60 degrees is 5.8.
        QCOMPARE(levelAt(image, 100, 57), 1.0);
    }

    void softnessBlursTheEdgeAtAnyZoom() {
        for (const double scale : {1, 3}) {
            const Image image = studio_.drawOnFloor(
                Block{{{100, -50}, {300, 20}}, 200}.text(), {{}, scale},
                QString(plainSun).replace("\"softness\": 0", "\"softness\": 12"));
            for (int x = int(85 * scale); x < int(115 * scale); ++x)
                VERIFY_NEAR(levelAt(image, x, int(80 * scale)),
                            std::erfc(((x + 0.5) / scale - 100) / (4 * std::sqrt(2))) / 2, 0.11);
        }
    }

    void theSunIsWarmWhenLowAndNeverPops() {
        const auto floorAt = [&](double hour) {
            return studio_.drawOnFloor(
                Block{{{100, -50}, {140, 70}}, 200}.text(), {{}, 0.25, 0, hour},
                R"("sky": {}, "sun": {"enabled": true}, "moon": {"enabled": true})");
        };
        QCOMPARE(pixelAt(floorAt(12), 2, 2), (Rgba{255, 255, 255, 255}));
        QCOMPARE_LT(pixelAt(floorAt(6.75), 58, 38)[2], 215);
        for (const double twilight : {6, 18})
            QCOMPARE_LE(worstDifference(floorAt(twilight - 0.01), floorAt(twilight + 0.01)), 1);
    }

    void aZoneReplacesTheSkyWithASoftEdge() {
        const Rings cave{{{40, 30}, {300, 30}, {300, 130}, {120, 130}, {120, 80}, {40, 80}}};
        const QString zone =
            R"({"type": "zone", "position": [40, 30], "ambient": "#334c66", "feather": 30,
            "points": [[0, 0], [260, 0], [260, 100], [80, 100], [80, 50], [0, 50]]})";
        for (const auto& [sky, outside] :
             {std::pair(R"("sky": {})", 255.0), {R"("sky": {"night": "#000000ff"})", 0.0}}) {
            QCOMPARE_LE(worstDifference(studio_.drawOnFloor(zone, {}, sky),
                                        [&, open = outside](Vec2 p) {
                                            const double share = shareOf(cave, 30, p);
                                            return Rgb{std::lerp(open, 0x33, share),
                                                       std::lerp(open, 0x4c, share),
                                                       std::lerp(open, 0x66, share)};
                                        }),
                        2);
        }
    }

    void aZoneOfManyPointsWithAHoleMatchesItsDistances() {
        Dice dice(9);
        Rings rings(2);
        QStringList text;
        for (std::size_t r = 0; r < rings.size(); ++r) {
            QStringList points;
            for (int degrees = 0; degrees < 360; degrees += 6) {
                const Vec2 point =
                    stageSize / 2 +
                    direction(degrees) * dice.between(r == 0 ? 70 : 15, r == 0 ? 110 : 30);
                rings[r].push_back({std::round(point.x), std::round(point.y)});
                points << QString("[%1, %2]").arg(rings[r].back().x).arg(rings[r].back().y);
            }
            text << '[' + points.join(',') + ']';
        }
        for (const double feather : {2, 40}) {
            const QString zone =
                QString(R"({"type": "zone", "ambient": "#ffffff", "feather": %1, "points": [%2]})")
                    .arg(feather)
                    .arg(text.join(','));
            QCOMPARE_LE(worstDifference(studio_.drawOnFloor(zone),
                                        [&](Vec2 p) { return grey(shareOf(rings, feather, p)); }),
                        2);
        }
    }

    void aDuskLampInACaveBurnsAtNoon() {
        const Image image = studio_.drawOnFloor(R"(
            {"type": "zone", "ambient": "#000000", "feather": 0, "points": [[0, 0], [120, 0], [120, 160], [0, 160]]},
            {"type": "light", "position": [30, 30], "fade": 10, "schedule": {"on": "dusk"}},
            {"type": "light", "position": [200, 30], "fade": 10, "schedule": {"on": "dusk"}})",
                                                {{}}, R"("sky": {"ambient": "#808080"})");
        QCOMPARE(pixelAt(image, 30, 30)[0], 255);
        QCOMPARE(pixelAt(image, 30, 130)[0], 0);
        QCOMPARE(pixelAt(image, 200, 30)[0], 128);
    }

    void gradingFollowsItsFormula() {
        const Image image = studio_.drawOnFloor({}, {}, R"("sky": {}, "background": "#c86432",
            "grade": {"exposure": -1, "saturation": 0.5, "tint": "#ffff80"})");
        const double luma = 0.2126 * 200 + 0.7152 * 100 + 0.0722 * 50;
        const double gain = std::pow(0.5, 1 / 2.2);
        QCOMPARE_LE(worstDifference(image,
                                    [&](Vec2) {
                                        return Rgb{gain * (200 + luma) / 2, gain * (100 + luma) / 2,
                                                   gain * (50 + luma) / 2 * 128 / 255};
                                    }),
                    1);
    }

    void bloomIsAGaussianOfWhatIsBrightAlsoFromOffScreen() {
        studio_.write("white.png", filled(100, 400, {255, 255, 255, 255}));
        for (const auto& [edge, scale] : {std::pair(60.0, 1.0), {60.0, 2.5}, {-4.0, 1.0}}) {
            const Image image = studio_.drawOnFloor(
                QString(R"({"type": "sprite", "image": "white.png", "position": [%1, 80]})")
                    .arg(edge - 50),
                {{}, scale},
                R"("sky": {}, "background": "#404040", "bloom": {"strength": 0.8, "radius": 30})");
            QCOMPARE_LE(worstDifference(image,
                                        [at = edge, zoom = scale](Vec2 p) {
                                            const double beyond = p.x / zoom - at;
                                            const double glow =
                                                0.8 * std::erfc(beyond / (15 * std::sqrt(2))) / 2;
                                            return grey(
                                                beyond < 0 ? 1 : std::lerp(64.0 / 255, 1, glow));
                                        }),
                        4);
        }
    }
};

DUSKLINE_SUITE("sky", SkyTest, QCoreApplication)
#include "sky_test.moc"
