#include "base/polygon.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <set>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr Vec2 lampPlace{110, 70};

QString lightWith(const QString& members) {
    return R"({"type": "light", "position": [110, 70], "glare": 10, "fade": 70, )" + members + "}";
}

double fadedAt(double range) {
    return std::clamp((range - 10) / 70, 0.0, 1.0);
}

} // namespace

class LightTest : public QObject {
    Q_OBJECT

    /// By whichever technique is further from it.
    double errorAgainst(const QString& objects,
                        const std::function<std::optional<Rgb>(Vec2)>& expected,
                        const QString& settings = {}) {
        double worst = 0;
        for (const Technique technique : {Technique::Texture, Technique::Grid})
            worst = std::max(
                worst, worstDifference(
                           studio_.drawOnFloor(objects, {{testedQuality(), technique}}, settings),
                           expected));
        return worst;
    }

    Studio studio_;

private slots:
    void inverseSquareFollowsItsFormula() {
        QCOMPARE_LE(errorAgainst(lightWith(R"("falloff": "inverse_square")"),
                                 [](Vec2 p) {
                                     const double t = fadedAt(length(p - lampPlace));
                                     return grey((1 - std::pow(t, 4)) / std::pow(1 + 3 * t, 2));
                                 }),
                    2);
    }

    void aSpotFadesBetweenItsCones() {
        const QString spot =
            R"("falloff": "linear", "shape": "spot", "rotation": 30, "inner_cone": 40, "outer_cone": 100)";
        QCOMPARE_LE(
            errorAgainst(
                lightWith(spot),
                [](Vec2 p) {
                    const auto cosine = [](double degrees) { return std::cos(toRadians(degrees)); };
                    const double t = std::clamp((cosine(angleOf(p - lampPlace) - 30) - cosine(50)) /
                                                    (cosine(20) - cosine(50)),
                                                0.0, 1.0);
                    return grey((1 - fadedAt(length(p - lampPlace))) * t * t * (3 - 2 * t));
                }),
            2);
    }

    void aLineShinesFromAllItsLength() {
        QCOMPARE_LE(
            errorAgainst(
                lightWith(
                    R"("falloff": "linear", "shape": "line", "rotation": -20, "length": 120)"),
                [](Vec2 p) {
                    const Vec2 half = direction(-20) * 60;
                    return grey(1 - fadedAt(length(p - nearestOnSegment(p, lampPlace - half,
                                                                        lampPlace + half))));
                }),
            2);
    }

    void cookiesColourTheirOwnLightsAndTurnWithThem() {
        studio_.write("ramp.png", paint(64, 64, [](int x, int y) {
                          return Rgba{x * 4, y * 4, 255, 255};
                      }));
        studio_.write("green.png", filled(8, 8, {0, 255, 0, 128}));
        const QString lights = R"(
            {"type": "light", "position": [20, 140], "glare": 15, "fade": 0, "cookie": "green.png"},
            {"type": "light", "position": [220, 20], "glare": 15, "fade": 0},
            {"type": "light", "position": [110, 70], "glare": 64, "fade": 0, "cookie": "ramp.png", "rotation": 90})";
        QCOMPARE_LE(errorAgainst(lights,
                                 [](Vec2 p) -> std::optional<Rgb> {
                                     if (length(p - Vec2{20, 140}) < 14)
                                         return Rgb{0, 128, 0};
                                     if (length(p - Vec2{220, 20}) < 14)
                                         return grey(1);
                                     const Vec2 d = p - lampPlace;
                                     return length(d) < 62 ? std::optional(Rgb{126 + 2 * d.y,
                                                                               126 - 2 * d.x, 255})
                                                           : std::nullopt;
                                 }),
                    3);
    }

    void aNegativeLightTakesItsColourFromDayAndLampsAlike() {
        const QString dark =
            lightWith(R"("falloff": "linear", "intensity": -0.8, "color": "#ffff00")");
        const auto expected = [](Vec2 p) {
            const double left = 255 * (1 - 0.8 * (1 - fadedAt(length(p - lampPlace))));
            return Rgb{left, left, 255};
        };
        QCOMPARE_LE(errorAgainst(dark, expected, R"("sky": {})"), 2.5);
        QCOMPARE_LE(errorAgainst(dark + R"(, {"type": "light", "glare": 500})", expected), 2.5);
    }

    void schedulesAndAnimationReachThePicture() {
        const QString lamp = lightWith(
            R"("schedule": {"on": 19, "off": 6}, "animation": {"type": "strobe", "amount": 0.6, "rate": 1})");
        const auto levelWhen = [&](double hour, double time) {
            return pixelAt(studio_.drawOnFloor(lamp, {.time = time, .hour = hour}), 110, 70)[0];
        };
        QCOMPARE(levelWhen(12, 0) + levelWhen(12, 0.5), 0);
        QCOMPARE((std::set{levelWhen(22, 0), levelWhen(22, 0.5)}), (std::set{102, 255}));
    }

    // Without dither, a stretch of a faint gradient is all one level, up to half a level off.
    void aDarkGradientHasNoBands() {
        const Image image = studio_.drawOnFloor(
            R"({"type": "light", "shape": "line", "rotation": 90, "length": 900, "glare": 0, "fade": 240, "falloff": "linear"})",
            {{}}, R"("background": "#080808")");
        for (int x = 4; x < 236; ++x) {
            double sum = 0;
            for (int y = 0; y < image.height; ++y)
                sum += pixelAt(image, x, y)[0];
            VERIFY_NEAR(sum / image.height, 8 * (1 - (x + 0.5) / 240), 0.1);
        }
    }

    void pixelArtLightsWholeArtPixelsWhereverTheCameraIs_data() { addTechniqueRows(); }
    void pixelArtLightsWholeArtPixelsWhereverTheCameraIs() {
        QFETCH(Technique, technique);
        studio_.write("art.png", paint(60, 60, [](int x, int y) {
                          return Rgba{x * 4, y * 4, (x ^ y) % 2 * 255, 255};
                      }));
        const QString objects = R"(
            {"type": "sprite", "image": "art.png", "position": [60, 60], "effects": [{"type": "vortex", "angle": 200}]},
            {"type": "black_hole", "position": [80.3, 40.6], "radius": 20, "core": 4},
            {"type": "occluder", "shape": "circle", "position": [130, 80], "radius": 6},
            {"type": "zone", "points": [[150, 10], [230, 30], [200, 90]]},
            {"type": "light", "position": [100.4, 70.2]})";
        const QString settings = R"("pixel_art": {"enabled": true, "bands": 6, "dither": 0.5},
            "sun": {"enabled": true}, "sky": {"night": "#000020c0"})";
        const Image small = studio_.drawOnFloor(objects, {{Quality::Medium, technique}}, settings);
        const Image large = studio_.drawOnFloor(
            objects, {{Quality::Medium, technique}, 4, 0, {}, {0.25, 0.75}}, settings);
        QCOMPARE_LE(
            worstDifference(large,
                            [&](Vec2 p) -> std::optional<Rgb> {
                                const Vec2 at = p / 4 + Vec2{0.25, 0.75};
                                if (at.x >= stageSize.x || at.y >= stageSize.y)
                                    return std::nullopt;
                                const Rgba color = pixelAt(small, int(at.x), int(at.y));
                                return Rgb{double(color[0]), double(color[1]), double(color[2])};
                            }),
            1);
    }

    void bandsStepTheLightAndDitherKeepsItsAverage() {
        const auto draw = [&](double x, double dither) {
            return studio_.drawOnFloor(
                QString(R"({"type": "light", "position": [%1, 0], "shape": "line", "rotation": 90,
                "length": 900, "glare": 0, "fade": 240, "falloff": "linear"})")
                    .arg(x),
                {{}},
                QString(R"("pixel_art": {"enabled": true, "bands": 4, "dither": %1})").arg(dither));
        };
        const Image dithered = draw(0, 1);
        for (const Image& image : {draw(0, 0), dithered})
            for (int x = 0; x < image.width; ++x)
                VERIFY_NEAR(std::remainder(levelAt(image, x, 7), 0.25), 0, 0.005);
        for (int x = 0; x < dithered.width; x += 4) {
            double sum = 0;
            for (int i = 0; i < 16; ++i)
                sum += levelAt(dithered, x + i % 4, i / 4);
            VERIFY_NEAR(sum / 16, 1 - (x + 2) / 240.0, 0.025);
        }
        QVERIFY(draw(0.4, 1) != dithered); // A light is not itself snapped.
    }
};

DUSKLINE_SUITE("light", LightTest, QCoreApplication)
#include "light_test.moc"
