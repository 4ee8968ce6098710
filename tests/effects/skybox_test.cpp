#include "tests/support/side_level.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// The sky that is seen, and backdrops.
class SkyboxTest : public QObject {
    Q_OBJECT

    Image sky(const QString& skybox, const Shot& shot = {}, const QString& more = {},
              const QString& perspective = "side") {
        return studio_.draw(
            sceneText(
                QString(
                    R"("size": [480, 270], "perspective": "%1", "skybox": {"enabled": true, %2}%3)")
                    .arg(perspective, skybox, more)),
            shot);
    }
    static QString black() { return R"("zenith": "#000000", "horizon": "#000000")"; }

    /// How many pixels are bright, and their middle.
    static std::pair<int, Vec2> brightOf(const Image& picture, double level) {
        int count = 0;
        Vec2 sum;
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x < picture.width; ++x)
                if (levelAt(picture, x, y) > level) {
                    ++count;
                    sum = sum + Vec2{x + 0.5, y + 0.5};
                }
        return {count, sum / std::max(count, 1)};
    }

    Image backdrop(const QString& layer, const QString& settings, const QString& objects = {}) {
        studio_.write("white.png", filled(4, 4, {255, 255, 255, 255}));
        return studio_.draw(
            QString(
                R"({"format": "duskline", "size": [240, 160], "perspective": "side", %1, "layers": [
            {"backdrop": true, %2 "objects": [{"type": "sprite", "image": "white.png", "scale": [400, 400]}]}, {"objects": [%3]}]})")
                .arg(settings, layer, objects)
                .toStdString());
    }

    Studio studio_;

private slots:
    void theGradientRunsFromTheZenithToTheHorizonOfTheView() {
        const QString colors = R"("zenith": "#0000ff", "horizon": "#ff8000", "horizon_level": 0.5)";
        const Image picture = sky(colors);
        QCOMPARE_GT(pixelAt(picture, 9, 0)[2], 252);
        QCOMPARE(pixelAt(picture, 9, 136), (Rgba{255, 128, 0, 255}));
        for (int y = 1; y < 135; ++y)
            QCOMPARE_GE(pixelAt(picture, 9, y)[0], pixelAt(picture, 9, y - 1)[0] - 1);
        QCOMPARE_LE(worstDifference(picture, sky(colors, {.origin = {3000, -700}})), 1);
        QCOMPARE(pixelAt(sky(colors, {}, {}, "top_down"), 9, 9)[3], 0);
    }

    void theSunAndTheMoonAreWhereTheirLightComesFrom() {
        const QString both = R"(, "sun": {"enabled": true}, "moon": {"enabled": true})";
        for (const double highest : {12.0, 24.0}) {
            const auto placeAt = [&](double after) {
                return brightOf(sky(black(), {.hour = highest + after}, both), 0.8).second;
            };
            const Vec2 top = placeAt(0);
            VERIFY_NEAR(top.x, 240, 1);
            // The rays of two hours lead back to one point under the middle of the horizon.
            const auto meetingOf = [&](double after) {
                const Vec2 ray = direction(90 - 150 * after / 12);
                const Vec2 place = placeAt(after);
                return place.y + (240 - place.x) * ray.y / ray.x;
            };
            QCOMPARE_GT(meetingOf(-2), 0.7 * 270);
            VERIFY_NEAR(meetingOf(-2), meetingOf(4), 4);
        }
    }

    void theGlowIsOnTheSunsSide() {
        const QString glow = black() + R"(, "glow": "#ff0000ff")";
        const Image dawn = sky(glow, {.hour = 5.5});
        const Image dusk = sky(glow, {.hour = 18.5});
        QCOMPARE_GT(levelAt(dawn, 440, 186), levelAt(dawn, 40, 186) + 0.4);
        QCOMPARE_GT(levelAt(dusk, 40, 186), levelAt(dusk, 440, 186) + 0.4);
        QCOMPARE_LT(levelAt(dusk, 40, 5), 0.1);
    }

    void starsFadeInAndCloudsDrift() {
        QCOMPARE(brightOf(sky(black()), 0.02).first, 0);
        QCOMPARE_GT(brightOf(sky(black() + R"(, "stars": 1)"), 0.4).first, 50);
        QCOMPARE(brightOf(sky(black() + R"(, "stars": 0.2)"), 0.4).first, 0);
        const QString clouds = black() + R"(, "cloud_speed": 5, "clouds": %1)";
        QCOMPARE_GT(brightOf(sky(clouds.arg(1)), 0.3).first,
                    2 * brightOf(sky(clouds.arg(0.25)), 0.3).first);
        const Image before = sky(clouds.arg(1));
        const Image after = sky(clouds.arg(1), {.time = 4});
        QCOMPARE_GT(worstDifference(before, after), 200);
        for (int y = 0; y < 100; ++y) // Above the far ones, which are slower.
            for (int x = 0; x < 460; ++x)
                VERIFY_NEAR(pixelAt(after, x + 20, y)[0], pixelAt(before, x, y)[0], 12);
    }

    void aBackdropTakesTheHoursColourAndNothingElse() {
        const Image picture =
            backdrop({}, R"("sky": {"ambient": "#4080c0", "bounce": 1}, "sun": {"enabled": true})",
                     SideLevel::boxOf({{0, 30}, {240, 60}}) +
                         R"(, {"type": "light", "position": [120, 100], "intensity": 3},
            {"type": "zone", "points": [[0, 0], [90, 0], [90, 160]]})");
        QCOMPARE_LE(worstDifference(picture, [](Vec2) { return Rgb{0x40, 0x80, 0xc0}; }), 1);
    }

    void hazeGoesByDistance() {
        const auto hazeWith = [&](const QString& layer) {
            return 1 -
                   levelAt(
                       backdrop(
                           layer,
                           R"("skybox": {"haze": 0.8, "zenith": "#0000ff", "horizon": "#0000ff"})"),
                       9, 9);
        };
        VERIFY_NEAR(hazeWith({}), 0, 0.01);
        VERIFY_NEAR(hazeWith(R"("parallax": [0.75, 1],)"), 0.2, 0.01);
        VERIFY_NEAR(hazeWith(R"("distance": 0.5,)"), 0.4, 0.01);
    }
};

DUSKLINE_SUITE("skybox", SkyboxTest, QCoreApplication)
#include "skybox_test.moc"
