#include "tests/support/side_level.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// Clouds, fog, rain, snow, lightning, wind and emitters.
class WeatherTest : public QObject {
    Q_OBJECT

    /// A black floor in full daylight, on which only the weather shows.
    Image onBlack(const QString& weather, const Shot& shot = {}, const QString& objects = {},
                  const QString& more = {}) {
        return studio_.drawOnFloor(
            objects, shot,
            QString(R"("background": "#000000", "sky": {}, "weather": {"scale": 1, %1}%2)")
                .arg(weather, more));
    }
    Image clouded(double cover, const Shot& shot) { return studio_.draw(cloudyScene(cover), shot); }
    static std::string cloudyScene(double cover) {
        return sceneText(
            QString(
                R"("size": [480, 320], "background": "#ffffff", "hour": 12, "sun": {"enabled": true, "color": "#ffffff", "shadow": "#000000ff"},
            "weather": {"scale": 0.1, "wind": 100, "clouds": %1})")
                .arg(cover));
    }
    static double meanIn(const Image& picture, const Rect& area) {
        double sum = 0;
        for (auto y = int(area.min.y); y < area.max.y; ++y)
            for (auto x = int(area.min.x); x < area.max.x; ++x)
                sum += levelAt(picture, x, y);
        return sum / (area.area());
    }
    /// The most levels by which `b` differs from `a` moved by whole pixels, away from the edges.
    static double worstWhenMoved(const Image& a, const Image& b, int right, int down) {
        return worstDifference(b, [&](Vec2 at) -> std::optional<Rgb> {
            const Vec2 from = at - Vec2{double(right), double(down)};
            if (!Rect{{}, {double(a.width), double(a.height)}}.grown(-16).contains(from))
                return std::nullopt;
            const Rgba was = pixelAt(a, int(from.x), int(from.y));
            return Rgb{double(was[0]), double(was[1]), double(was[2])};
        });
    }

    Studio studio_;

private slots:
    void cloudsShadeAsMuchOfTheGroundAsTheirCoverSays() {
        for (const double cover : {0.0, 0.2, 0.5, 0.8, 1.0})
            VERIFY_NEAR(meanIn(clouded(cover, {}), {{}, {480, 320}}), 1 - cover, 0.06);
    }

    void cloudsDriftWithTheWindAndLightAtKnowsThem() {
        // 100 px/s at a scale of 0.1, and 0.15 of that down the picture.
        const Image later = clouded(0.5, {.time = 8});
        QCOMPARE_LE(worstWhenMoved(clouded(0.5, {}), later, 80, 12), 6);
        QCOMPARE_GT(worstDifference(clouded(0.5, {}), later), 200);

        World world = World::fromText(cloudyScene(0.5));
        world.set({}, "weather.scale", 1);
        const Image picture = studio_.draw(world, {.time = 3});
        Dice dice(1);
        for (int i = 0; i < 100; ++i) {
            const int x = int(dice.below(480));
            const int y = int(dice.below(320));
            VERIFY_NEAR(world.brightness({x + 0.5, y + 0.5}), levelAt(picture, x, y), 0.04);
        }
    }

    void allOfItIsFixedToTheWorld() {
        const QString all = R"("rain": 0.7, "snow": 0.5, "fog": 0.5, "wind": 60)";
        const Image here = onBlack(all, {.time = 5, .origin = {90000, -7000}});
        QCOMPARE(worstDifference(here, onBlack(all, {.time = 5, .origin = {90000, -7000}})), 0);
        QCOMPARE_LE(
            worstWhenMoved(here, onBlack(all, {.time = 5, .origin = {89963, -7021}}), 37, 21), 3);
        QCOMPARE_GT(worstDifference(here, onBlack(all, {.time = 5.1, .origin = {90000, -7000}})),
                    40);
    }

    void fogThinsWithHeightByItsFormula() {
        studio_.write("tower.png", filled(40, 120, {0, 0, 0, 255}));
        const QString fog = R"("fog": 0.8, "fog_color": "#ffffff", "fog_height": 40)";
        const QString depth = R"(, "perspective": "three_quarter")";
        const Image ground = onBlack(fog, {}, {}, depth);
        const Image tower = onBlack(
            fog, {},
            R"({"type": "sprite", "image": "tower.png", "position": [120, 80], "stands": true, "stand": {"shape": "thin"}})",
            depth);
        // What it hides is 1 - exp(-thickness × exp(-height ÷ fog height)).
        for (int y = 30; y < 136; y += 7) {
            const double thickness = -std::log(1 - levelAt(ground, 120, y));
            QCOMPARE_GT(thickness, 0.2);
            VERIFY_NEAR(levelAt(tower, 120, y),
                        1 - std::exp(-thickness * std::exp(-(139.5 - y) / 40)), 0.03);
        }
    }

    void fromAboveARoofStandsOutOfALowFogAndIsCoveredByATallOne() {
        const QString box =
            R"({"type": "occluder", "shape": "box", "position": [%1, 70], "size": [%2, %2], "height": %3})";
        const QString house = box.arg(100).arg(100).arg(30);
        const QString tower = box.arg(100).arg(40).arg(90);
        const auto heightAt = [](Vec2 at) -> std::optional<double> {
            const double out = std::max(std::abs(at.x - 100), std::abs(at.y - 70));
            if (std::abs(out - 20) < 1.5 || std::abs(out - 50) < 1.5)
                return std::nullopt;
            return out < 20 ? 90 : out < 50 ? 30 : 0;
        };
        for (const auto& [fogHeight, isLow] : {std::pair(20.0, true), {4000.0, false}}) {
            const QString fog =
                QString(R"("fog": 0.8, "fog_color": "#ffffff", "fog_height": %1)").arg(fogHeight);
            const Shot shot{.origin = {13, -9}};
            const Image ground = onBlack(fog, shot);
            const double covered = levelAt(ground, 87, 79);
            QCOMPARE_GT(covered, 0.2);
            for (const QString& both : {house + ',' + tower, tower + ',' + house}) {
                const Image roofs = onBlack(fog, shot, both);
                VERIFY_NEAR(levelAt(roofs, 87, 79), isLow ? 0 : covered, 0.025);
                const auto expected = [&, within = fogHeight](Vec2 at) -> std::optional<Rgb> {
                    const std::optional<double> height = heightAt(at + shot.origin);
                    if (!height)
                        return std::nullopt;
                    return grey(1 - std::pow(1 - levelAt(ground, int(at.x), int(at.y)),
                                             std::exp(-*height / within)));
                };
                QCOMPARE_LE(worstDifference(roofs, expected), 3);
            }
        }
    }

    void fogAndSnowAreLitByLamps() {
        for (const char* weather : {R"("fog": 0.8)", R"("snow": 1)", R"("rain": 1)"}) {
            const Image picture = studio_.drawOnFloor(
                R"({"type": "light", "position": [60, 80], "glare": 50, "fade": 30, "color": "#ff0000"})",
                {},
                QString(R"("background": "#000000", "weather": {"scale": 0.5, %1})").arg(weather));
            QCOMPARE_GT(meanIn(picture, {{25, 45}, {95, 115}}),
                        0.005 + 4 * meanIn(picture, {{165, 45}, {235, 115}}));
        }
    }

    void nothingFallsUnderARoof() {
        const QString zone =
            R"({"type": "zone", "ambient": "#ffffff", "points": [[0, 0], [120, 0], [120, 160], [0, 160]]%1})";
        for (const char* weather : {R"("rain": 1, "wind": 150)", R"("snow": 1)"}) {
            for (const double time : {0.0, 0.3, 7.0}) {
                const Image picture = onBlack(weather, {.time = time}, zone.arg(""));
                QCOMPARE(meanIn(picture, {{8, 8}, {112, 152}}), 0.0);
                QCOMPARE_GT(meanIn(picture, {{130, 0}, {240, 160}}), 0.004);
            }
            QCOMPARE_GT(meanIn(onBlack(weather, {}, zone.arg(R"(, "roofed": false)")),
                               {{8, 8}, {112, 152}}),
                        0.004);
        }
    }

    void indoorsAllOfAFloorIsAlike() {
        const QString post =
            R"({"type": "occluder", "height": 40, "points": [[110, 70], [130, 70], [130, 90], [110, 90]]})";
        for (const char* weather :
             {R"("rain": 1)", R"("snow": 1)", R"("clouds": 0.5)", R"("flash": 0.3)"}) {
            const auto unevenness = [&](const char* indoors) {
                const Image picture = studio_.drawOnFloor(
                    post, {},
                    QString(R"("background": "#606060", "weather": {"scale": 0.25, %1},
                               "sky": {"ambient": "#808080", "indoors": %2})")
                        .arg(weather, indoors));
                return worstDifference(picture, filled(240, 160, pixelAt(picture, 0, 0)));
            };
            QCOMPARE_LE(unevenness("true"), 1);
            QCOMPARE_GT(unevenness("false"), 4);
        }
    }

    void rainFallsDownAShaftAndNowhereElseUnderground() {
        const SideLevel level = SideLevel::caveWithAShaft();
        const auto draw = [&](double rain, double time) {
            return studio_.draw(
                level.scene(
                    studio_, QString(R"("weather": {"scale": 1, "wind": 0, "rain": %1})").arg(rain),
                    R"({"type": "sprite", "image": "white.png", "scale": [1000, 1000], "tint": "#000000"})"),
                {.time = time});
        };
        double inShaft = 0;
        for (int frame = 0; frame < 6; ++frame) {
            const Image wet = draw(1, frame * 0.13);
            inShaft += meanIn(wet, {{200, 160}, {248, 280}});
            for (const Rect& dry : {Rect{{0, 84}, {186, 320}}, Rect{{262, 84}, {480, 320}},
                                    Rect{{0, 294}, {480, 320}}})
                QCOMPARE(meanIn(wet, dry), 0.0);
        }
        QCOMPARE_GT(inShaft, 0.01);
    }

    void underPixelArtItSnapsToThePixels() {
        const Image picture = onBlack(
            R"("rain": 1, "snow": 1, "fog": 0.4, "wind": 120)", {.scale = 3, .time = 1},
            R"({"type": "light", "intensity": 0, "position": [99, 120], "particles": {"kind": "smoke"}})",
            R"(, "pixel_art": {"enabled": true})");
        QCOMPARE(worstDifference(
                     picture,
                     [&](Vec2 at) {
                         const Rgba corner = pixelAt(picture, int(at.x) / 3 * 3, int(at.y) / 3 * 3);
                         return Rgb{double(corner[0]), double(corner[1]), double(corner[2])};
                     }),
                 0);
    }

    void lightningCastsShadowsAndCanBeTurnedDown() {
        World world = World::fromText(sceneText(
            R"("size": [240, 160], "background": "#ffffff", "sky": {"night": "#000000f0"}, "weather": {"flash": 1})",
            R"({"type": "occluder", "shape": "box", "position": [120, 40], "size": [40, 20], "height": 60})"));
        const Image flash = studio_.draw(world);
        // A fifth of the night is left, and the light goes nine tenths of the way to the bolt's.
        const double through = 1 - 0.2 * 240 / 255;
        VERIFY_NEAR(levelAt(flash, 20, 140), std::lerp(15.0 / 255, 0.92 * through, 0.9), 0.01);
        QCOMPARE_LT(levelAt(flash, 132, 70), 0.3);
        VERIFY_NEAR(world.brightness({132, 70}), levelAt(flash, 132, 70), 0.05);
        world.setFlashing(0);
        QCOMPARE_LT(levelAt(studio_.draw(world), 20, 140), 0.08);
    }

    void theWindBendsWhatSwaysFromItsFoot() {
        studio_.write("reed.png", filled(4, 100, {255, 255, 255, 255}));
        const auto middlesOf = [&](double wind, double sway) {
            const Image picture = onBlack(
                QString(R"("wind": %1)").arg(wind), {.time = 2},
                QString(
                    R"({"type": "sprite", "image": "reed.png", "position": [120, 80], "sway": %1})")
                    .arg(sway));
            std::array<double, 3> middles{};
            for (int i = 0; i < 3; ++i)
                for (int x = 0; x < 240; ++x)
                    middles.at(std::size_t(i)) +=
                        levelAt(picture, x, std::array{30, 80, 129}.at(std::size_t(i))) *
                        (x + 0.5 - 120) / 4;
            return middles;
        };
        QVERIFY(middlesOf(200, 0) == (std::array{0.0, 0.0, 0.0}) &&
                middlesOf(0, 1) == middlesOf(200, 0));
        const auto [top, middle, foot] = middlesOf(200, 3);
        QCOMPARE_GT(std::abs(top), 8);
        VERIFY_NEAR(middle, top / 4, 1); // A parabola.
        VERIFY_NEAR(foot, 0, 0.6);
    }

    void emittersStayNearTheirLightAndStopWithIt() {
        for (const char* kind : {"embers", "fireflies", "dust", "smoke"}) {
            const QString light =
                QString(
                    R"({"type": "light", "position": [120, 130], "glare": 0, "fade": 0, "particles": {"kind": "%1"},
                                              "schedule": {"on": 20, "off": 4}})")
                    .arg(kind);
            const Image on = onBlack(R"("wind": 0)", {.time = 3, .hour = 23}, light);
            QCOMPARE_GT(meanIn(on, {{70, 0}, {170, 160}}), 1e-4);
            QCOMPARE(meanIn(on, {{0, 0}, {70, 160}}) + meanIn(on, {{170, 0}, {240, 160}}), 0.0);
            QCOMPARE(
                meanIn(onBlack(R"("wind": 0)", {.time = 3, .hour = 12}, light), {{}, stageSize}),
                0.0);
        }
    }

    void aPortalGlowsAndLightsWhatIsRoundIt() {
        const QString hole =
            R"({"type": "black_hole", "position": [120, 80], "radius": 30, "core": 6, "rim": "#00000000", "glow": "#ff0000", "light": %1})";
        const Image portal = studio_.drawOnFloor(hole.arg(1));
        QCOMPARE_GT(meanIn(portal, {{128, 72}, {140, 88}}), 0.5);
        QCOMPARE(pixelAt(portal, 120, 80), (Rgba{0, 0, 0, 255}));
        // Outside the arms it is a light of an inner radius of 0.4, that ends at 2.6 radii.
        const double t = (45.5 - 12) / 66;
        VERIFY_NEAR(levelAt(portal, 165, 80), (1 - t * t) * (1 - t * t), 0.02);
        QCOMPARE(meanIn(studio_.drawOnFloor(hole.arg(0)), {{}, stageSize}), 0.0);
    }
};

DUSKLINE_SUITE("weather", WeatherTest, QCoreApplication)
#include "weather_test.moc"
