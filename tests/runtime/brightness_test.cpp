#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <set>

using namespace duskline;
using namespace duskline::test;

namespace {

QString randomObjects(Dice& dice) {
    QStringList objects;
    const auto place = [&] {
        return QString("[%1, %2]").arg(dice.between(0, 240)).arg(dice.between(0, 160));
    };
    for (int i = 0; i < 5; ++i)
        objects
            << QString(
                   R"({"type": "light", "position": %1, "color": "%2", "intensity": %3, "shape": "%4", "falloff": "%5",
                               "rotation": %6, "outer_cone": 160, "length": 30, "source_radius": %7, "animation": {"type": "flicker"}})")
                   .arg(place(), std::array{"#ffb060", "#60a0ff", "#ffffff"}.at(dice.below(3)))
                   .arg(i == 0 ? -0.6 : dice.between(0.3, 2))
                   .arg(std::array{"point", "point", "spot", "line"}.at(dice.below(4)),
                        std::array{"smooth", "linear", "inverse_square"}.at(dice.below(3)))
                   .arg(dice.between(0, 360))
                   .arg(dice.between(0, 8));
    for (int i = 0; i < 5; ++i)
        objects
            << QString(
                   R"({"type": "occluder", "shape": "%1", "position": %2, "size": [26, 12], "radius": 9, "rotation": %3, "height": %4})")
                   .arg(i % 2 == 0 ? "box" : "circle", place())
                   .arg(dice.between(0, 90))
                   .arg(i < 2 ? 12 : 40);
    objects
        << R"({"type": "zone", "ambient": "#20102cc0", "points": [[0, 0], [70, 0], [50, 60], [0, 70]]})";
    return objects.join(',');
}

double differenceAt(const World& world, const Image& picture, int x, int y) {
    const Color light = world.lightAt({x + 0.5, y + 0.5});
    const Rgba drawn = pixelAt(picture, x, y);
    return double(std::max({std::abs(light.r * 255 - float(drawn[0])),
                            std::abs(light.g * 255 - float(drawn[1])),
                            std::abs(light.b * 255 - float(drawn[2]))})) /
           255;
}

} // namespace

class BrightnessTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void itIsWithinThreePercentOfWhatIsDrawn() {
        std::vector<double> errors;
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            const QString settings =
                QString(
                    R"("size": [240, 160], "background": "#ffffff", "sun": {"enabled": true}, "moon": {"enabled": true},
                "sky": {"ambient": "#90a0e0", "night": "#0a1030%1", "combine": "%2"}, "grade": {"exposure": -0.2, "saturation": 1.1})")
                    .arg(seed % 3 == 0 ? "20" : "c0", seed % 4 == 0 ? "brightest" : "soft");
            World world = World::fromText(sceneText(settings, randomObjects(dice)));
            const Image picture = studio_.draw(world, {.time = 3.3, .hour = dice.between(0, 24)});
            for (int i = 0; i < 500; ++i)
                errors.push_back(
                    differenceAt(world, picture, int(dice.below(240)), int(dice.below(160))));
        }
        std::ranges::sort(errors);
        qInfo("median %.4f, 99%% %.4f, 99.9%% %.4f, worst %.4f", errors[errors.size() / 2],
              errors[errors.size() * 99 / 100], errors[errors.size() * 999 / 1000], errors.back());
        QCOMPARE_LE(errors[errors.size() * 995 / 1000], 0.03);
    }

    void manyPointsAtOnceReadAsTheyDoOneByOne() {
        Dice dice(1);
        for (const std::string sample : {"village", "dungeon", "mine", "street"}) {
            World world(std::filesystem::path(DUSKLINE_SOURCE_DIR "/resources/samples") / sample /
                        (sample + ".dusk"));
            for (const double hour : {9.0, 22.0}) {
                world.setHour(hour);
                std::vector<Vec2> points{{-9000, 4}, {5, 5}, {5, 5}};
                while (points.size() < 120)
                    points.push_back(Vec2{dice.between(0, 1), dice.between(0, 1)} * world.size());
                std::vector<double> levels(points.size());
                world.brightnessAtEach(points, levels);
                for (std::size_t i = 0; i < points.size(); ++i)
                    QVERIFY2(std::abs(levels[i] - world.brightness(points[i])) < 0.5 / 255,
                             qPrintable(QString("%1 at %2, %3: %4 and %5")
                                            .arg(sample.c_str())
                                            .arg(points[i].x)
                                            .arg(points[i].y)
                                            .arg(levels[i])
                                            .arg(world.brightness(points[i]))));
                VERIFY_CONTAINS(errorOf([&] { world.brightnessAtEach(points, {}); }), "as many");
            }
        }
    }

    void pixelArtIsMeasuredInItsBands() {
        World world = World::fromText(
            sceneText(R"("size": [240, 160], "background": "#ffffff", "sky": {"night": "#000000ff"},
            "pixel_art": {"enabled": true, "bands": 4})",
                      R"({"type": "light", "position": [120, 80]})"));
        const Image picture = studio_.draw(world);
        std::set<long> levels;
        for (int x = 0; x < 120; x += 7) {
            QCOMPARE_LE(differenceAt(world, picture, x, 80), 0.01);
            levels.insert(std::lround(world.brightness({x + 0.5, 80.5}) * 100));
        }
        QCOMPARE(levels, (std::set<long>{0, 25, 50, 75, 100}));
    }

    void eachLayerHasItsOwnLight() {
        const World world =
            World::fromText(R"({"format": "duskline", "sky": {"night": "#000000ff"}, "layers": [
            {"name": "Sky", "lit": false}, {"name": "Ground", "objects": [{"type": "light", "glare": 200, "intensity": 0.5},
                {"type": "occluder", "shape": "box", "position": [50, 0], "size": [10, 80]}]},
            {"name": "Roofs", "shadows": false}, {"name": "Cellar", "channels": [2]}]})");
        const auto on = [&](const char* layer) {
            return world.brightness({100, 0}, world.findLayer(layer).value());
        };
        QCOMPARE(world.brightness({100, 0}), 0.0);
        VERIFY_NEAR(on("Sky"), 1, 1e-4);
        VERIFY_NEAR(on("Roofs"), 0.5, 1e-4);
        QCOMPARE(on("Cellar"), 0.0);
        QVERIFY_THROWS_EXCEPTION(BadArgument, (void)world.brightness({std::nan(""), 0}));
    }
};

DUSKLINE_SUITE("brightness", BrightnessTest, QCoreApplication)
#include "brightness_test.moc"
