#include "base/polygon.h"
#include "image/resample.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

// At the default quality, the light at a place must not depend on how it is looked at.
using namespace duskline;
using namespace duskline::test;

namespace {

constexpr double visibleStep = 8; // In levels.

QString randomLight(Dice& dice, const Rect& area, bool plain) {
    const std::array colors{"#ffffff", "#ff9950", "#50a0ff", "#66ff66"};
    const std::array falloffs{"smooth", "smooth", "linear", "inverse_square"};
    const std::array shapes{"point", "point", "line", "spot"};
    const double x = dice.between(area.min.x, area.max.x);
    const double y = dice.between(area.min.y, area.max.y);
    const char* color = colors[dice.below(4)];
    const double intensity = dice.between(0.4, 2.5);
    const double innerRadius = dice.below(2) == 0 ? 0 : dice.between(0, 30);
    const double fade = 30 * std::exp2(dice.between(0, 4));
    const char* falloff = falloffs[dice.below(4)];
    const char* shape = shapes[dice.below(plain ? 3 : 4)];
    return QString::asprintf(
        R"({"type": "light", "position": [%f, %f], "color": "%s", "intensity": %f, "glare": %f,
        "fade": %f, "falloff": "%s", "shape": "%s", "rotation": %f})",
        x, y, color, intensity, innerRadius, fade, falloff, shape, dice.between(0, 360));
}

QString randomBox(Dice& dice, const Rect& area) {
    const double x = dice.between(area.min.x, area.max.x);
    const double y = dice.between(area.min.y, area.max.y);
    return QString::asprintf(
        R"({"type": "occluder", "shape": "box", "position": [%f, %f], "size": [24, 14], "rotation": %d})",
        x, y, dice.below(2) == 0 ? 0 : 30);
}

/// The most by which `later`, shifted, differs from `earlier` where both show a place.
double worstChange(const Image& earlier, const Image& later, int shift) {
    return worstDifference(later, [&](Vec2 p) -> std::optional<Rgb> {
        if (int(p.x) + shift >= earlier.width)
            return std::nullopt;
        const Rgba pixel = pixelAt(earlier, int(p.x) + shift, int(p.y));
        return Rgb{double(pixel[0]), double(pixel[1]), double(pixel[2])};
    });
}

} // namespace

class StabilityTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    // So no change of the light map's resolution can show, whatever causes it.
    void theDefaultIsWithinAFewLevelsOfTheExactLight() {
        const Rect area{{}, stageSize};
        for (unsigned seed = 0; seed < 120; ++seed) {
            Dice dice(seed);
            QStringList objects;
            for (std::size_t i = 0, count = 1 + dice.below(5); i < count; ++i)
                objects << randomLight(dice, area, seed % 4 != 0);
            if (seed % 5 == 0)
                objects << randomBox(dice, area);
            if (seed % 3 == 0)
                objects << QString(R"({"type": "zone", "ambient": "#ffffff", "feather": %1,
                    "points": [[0, 0], [240, 0], [240, 30], [40, 30], [40, 160], [0, 160]]})")
                               .arg(dice.between(20, 150));
            const QString sky = QString(R"("sky": {"night": "#000000ff", "combine": "%1"})")
                                    .arg(seed % 2 == 0 ? "soft" : "brightest");
            const double scale = dice.between(0.6, 2);
            // Its lamps lie on whole pixels of the scene, as art with no filter does.
            const Vec2 pixels = stageSize * scale;
            const Vec2 origin =
                (Vec2{std::round(pixels.x), std::round(pixels.y)} - pixels) / (2 * scale);
            const double worst = worstDifference(
                studio_.drawOnFloor(objects.join(','),
                                    {.options = {}, .scale = scale, .origin = origin}, sky),
                studio_.drawOnFloor(objects.join(','),
                                    {.options = {Quality::High}, .scale = scale, .origin = origin},
                                    sky));
            QVERIFY2(worst <= 6, qPrintable(QString("seed %1: %2").arg(seed).arg(worst)));
        }
    }

    void betweenPixelsItsShadowsAreThoseOfTheNearestPixel() {
        Dice dice(3);
        QStringList objects;
        for (int i = 0; i < 4; ++i)
            objects << randomLight(dice, {{}, stageSize}, false)
                    << randomBox(dice, {{}, stageSize});
        for (const Vec2 origin : {Vec2{0.3, -0.4}, {5.6, 2.5}, {-7.49, 0.1}}) {
            const Vec2 nearest{std::floor(origin.x + 0.5), std::floor(origin.y + 0.5)};
            QCOMPARE_LE(
                worstDifference(
                    studio_.drawOnFloor(objects.join(','), {.options = {}, .origin = origin}),
                    studio_.drawOnFloor(objects.join(','),
                                        {.options = {Quality::High}, .origin = nearest})),
                6);
        }
    }

    void panningIntoACrowdChangesNoLight() {
        Dice dice(7);
        QStringList objects;
        for (int i = 0; i < 130; ++i) {
            const double x = 900 * std::sqrt(dice.between(0, 1));
            objects
                << QString(
                       R"({"type": "light", "position": [%1, %2], "fade": 100, "intensity": 0.2})")
                       .arg(x)
                       .arg(dice.between(0, 160));
        }
        for (int i = 0; i < 14; ++i)
            objects << randomBox(dice, {{420, 0}, {900, 160}});
        constexpr int step = 23;
        Image earlier =
            studio_.drawOnFloor(objects.join(','), {.options = {}, .origin = {-100, 0}});
        for (int x = -100 + step; x < 700; x += step) {
            const Image later =
                studio_.drawOnFloor(objects.join(','), {.options = {}, .origin = {double(x), 0}});
            QCOMPARE_LE(worstChange(earlier, later, step), visibleStep);
            earlier = later;
        }
    }

    void aLightChangesNothingOutOfItsReach() {
        const QString scene = R"({"type": "light", "position": [50, 80], "fade": 90},
            {"type": "occluder", "shape": "box", "position": [80, 70], "size": [20, 20]})";
        const Image alone = studio_.drawOnFloor(scene, {{}});
        for (const char* other : {R"("fade": 0)", R"("fade": 9, "source_radius": 0)",
                                  R"("fade": 9, "shape": "spot", "rotation": 180)"}) {
            const Image both = studio_.drawOnFloor(
                scene + QString(R"(, {"type": "light", "position": [270, 80], "glare": 40, %1},
                {"type": "occluder", "shape": "wall", "points": [[235, 70], [235, 90]]})")
                            .arg(other),
                {{}});
            QVERIFY(both != alone);
            QCOMPARE_LE(worstDifference(both,
                                        [&](Vec2 p) {
                                            return p.x < 200 ? std::optional(grey(levelAt(
                                                                   alone, int(p.x), int(p.y))))
                                                             : std::nullopt;
                                        }),
                        1.01);
        }
    }

    void zoomingByAHundredthMovesNoSunShadow() {
        const QString blocks =
            R"({"type": "occluder", "shape": "box", "position": [40, 30], "size": [30, 20], "height": 30},
            {"type": "occluder", "shape": "circle", "position": [90, 24], "radius": 9, "height": 40})";
        const QString sun = R"("sky": {}, "sun": {"enabled": true}, "hour": 11)";
        const World world(
            studio_.write("scene.dusk", sceneText(R"("background": "#ffffff", )" + sun, blocks)));
        const auto redAt = [&](Vec2 place, double zoom) {
            studio_.renderer.draw(world, {place, zoom}, studio_.canvas.clear(3, 3));
            return pixelAt(studio_.canvas.read(), 1, 1)[0];
        };
        QCOMPARE_LT(redAt({42, 48}, 1), 200);
        // All of these lie on a shadow's soft edge.
        for (const Vec2 place :
             {Vec2{42, 40.3}, {40, 57}, {26, 48}, {53.5, 50}, {90, 33}, {85, 55}}) {
            int earlier = redAt(place, 0.2);
            for (int step = 1; step < 300; ++step) {
                const int later = redAt(place, 0.2 * std::pow(1.01, step));
                VERIFY_NEAR(later, std::exchange(earlier, later), visibleStep);
            }
        }
    }

    void aZoneHasNoSunsetToGrade() {
        const QString day =
            R"("sky": {}, "grade": {"exposure": {"keys": [{"hour": 12, "value": -0.2}, {"hour": 18, "value": 0.6}]},
            "saturation": {"keys": [{"hour": 12, "value": 1}, {"hour": 18, "value": 0}]}}, "background": "#808080")";
        const QString cave =
            R"({"type": "zone", "ambient": "#c08040", "feather": 8, "points": [[0, 0], [100, 0], [100, 160], [0, 160]]})";
        const Image noon = studio_.drawOnFloor(cave, {.hour = 12}, day);
        const Image sunset = studio_.drawOnFloor(cave, {.hour = 18}, day);
        for (const Image* image : {&noon, &sunset})
            VERIFY_NEAR(pixelAt(*image, 50, 50)[0], 128 * (0xc0 / 255.0) * std::exp2(-0.2 / 2.2),
                        1);
        VERIFY_NEAR(pixelAt(sunset, 200, 50)[0], 128 * std::exp2(0.6 / 2.2), 1);

        World world(studio_.path("scene.dusk"));
        world.setHour(12);
        const Color atNoon = world.lightAt({50, 50});
        world.setHour(18);
        QVERIFY(world.lightAt({50, 50}) == atNoon);
    }

    void aViewTooFullToDrawAtOnceIsTheSameInPieces() {
        Dice dice(7);
        QString objects;
        for (int i = 0; i < 9000; ++i)
            objects +=
                QString(
                    R"({"type": "occluder", "shape": "circle", "radius": 12, "height": 30, "position": [%1, %2]},)")
                    .arg(dice.below(9600))
                    .arg(dice.below(6400));
        for (int i = 0; i < 300; ++i)
            objects += QString(R"({"type": "light", "fade": 300, "position": [%1, %2]},)")
                           .arg(dice.below(9600))
                           .arg(dice.below(6400));
        World world = World::fromText(sceneText(
            R"("background": "#ffffff", "hour": 9, "sun": {"enabled": true}, "sky": {"ambient": "#606060"})",
            objects.chopped(1)));
        const auto drawn = [&](Vec2 centre, int width, int height) {
            studio_.renderer.draw(world, {centre, 0.05}, studio_.canvas.clear(width, height),
                                  {testedQuality()});
            return studio_.canvas.read();
        };
        const Image middle = drawn({4800, 3200}, 120, 80); // Across the seams.
        QCOMPARE_LE(
            worstDifference(cropped(drawn({4800, 3200}, 480, 320), 180, 120, 120, 80), middle),
            4.0);
        QCOMPARE_GT(worstDifference(middle, filled(120, 80, pixelAt(middle, 0, 0))), 50.0);
    }
};

DUSKLINE_SUITE("stability", StabilityTest, QCoreApplication)
#include "stability_test.moc"
