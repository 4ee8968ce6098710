#include "base/geometry.h"
#include "effects/night_light/cell_lists.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QColor>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr int artWidth = 320;
constexpr int artHeight = 180;

struct Lamp {
    Vec2 at;
    double innerRadius = 0;
    double fade = 0;
};

Rgba artAt(int x, int y) {
    return {40 + x * 215 / artWidth, 255 - y * 200 / artHeight, (x / 8 + y / 8) % 2 == 0 ? 250 : 30,
            255};
}

std::vector<Lamp> scattered(int count, Rect area, double size) {
    Dice dice{unsigned(count)};
    std::vector<Lamp> lamps(std::size_t(count), Lamp{});
    for (Lamp& lamp : lamps)
        lamp = {{dice.between(area.min.x, area.max.x), dice.between(area.min.y, area.max.y)},
                dice.between(0, size / 3),
                dice.between(size / 8, size)};
    return lamps;
}

QString lightText(const Lamp& lamp, const QString& more) {
    return QString::asprintf(
               R"({"type": "light", "position": [%.17g, %.17g], "glare": %.17g, "fade": %.17g, )",
               lamp.at.x, lamp.at.y, lamp.innerRadius, lamp.fade) +
           more + "}";
}

std::string nightScene(const QString& sky, const QStringList& lights,
                       const QString& image = "art.png") {
    const QString art = R"({"type": "sprite", "image": "%1", "position": [160, 90]})";
    return sceneText(R"("size": [320, 180], "sky": {)" + sky + "}",
                     (QStringList(art.arg(image)) + lights).join(','));
}

std::string classicScene(const std::vector<Lamp>& lamps) {
    QStringList lights;
    for (const Lamp& lamp : lamps)
        lights << lightText(lamp, R"("falloff": "linear")");
    return nightScene(R"("night": "#0a1030d9", "combine": "brightest")", lights);
}

// The classic night layer, straight from its definition.
Rgb classicNight(const std::vector<Lamp>& lamps, Vec2 point) {
    double dark = 1;
    for (const Lamp& lamp : lamps) {
        const double beyond = length(point - lamp.at) - lamp.innerRadius;
        dark =
            std::min(dark, lamp.fade > 0 ? std::clamp(beyond / lamp.fade, 0.0, 1.0) : beyond > 0);
    }
    const double cover = dark * 0xd9 / 255;
    const Rgba art = artAt(int(point.x), int(point.y));
    return {std::lerp(art[0], 0x0a, cover), std::lerp(art[1], 0x10, cover),
            std::lerp(art[2], 0x30, cover)};
}

QStringList colouredLights(int count) {
    const std::array colors{"#ff9950", "#50a0ff", "#66ff66", "#ff50b0"};
    QStringList lights;
    for (const Lamp& lamp : scattered(count, {{-20, -20}, {340, 200}}, 90))
        lights << lightText({lamp.at, lamp.innerRadius, lamp.fade + 50},
                            QString(R"("color": "%1", "intensity": %2)")
                                .arg(colors[std::size_t(lights.size() % 4)])
                                .arg(0.3 + double(lights.size() % 5) * 0.3));
    return lights;
}

} // namespace

class NightTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void initTestCase() {
        studio_.write("art.png", paint(artWidth, artHeight, artAt));
        studio_.write("grey.png", filled(artWidth, artHeight, {200, 200, 200, 255}));
    }

    void matchesTheClassicFormula_data() {
        QTest::addColumn<Technique>("technique");
        QTest::addColumn<std::vector<Lamp>>("lamps");
        QTest::addColumn<double>("scale");
        const Rect all{{-30, -30}, {artWidth + 30, artHeight + 30}};
        for (const Technique technique : {Technique::Texture, Technique::Grid}) {
            const auto row = [&](const char* name, const std::vector<Lamp>& lamps, double scale) {
                QTest::addRow("%s, %s", technique == Technique::Grid ? "grid" : "texture", name)
                    << technique << lamps << scale;
            };
            row("none", {}, 1);
            row("5", scattered(5, all, 70), 1);
            row("400", scattered(400, all, 12), 1);
            row("300 in a heap", scattered(300, {{150, 80}, {165, 95}}, 50), 1);
            row("5 at scale 2", scattered(5, all, 70), 2);
            row("400 at scale 2", scattered(400, all, 12), 2);
            row("hard edge", {{{100, 90}, 40, 0}}, 1);
            row("off screen and huge", {{{-9000, 90}, 9050, 200}}, 1);
        }
    }
    void matchesTheClassicFormula() {
        QFETCH(Technique, technique);
        QFETCH(std::vector<Lamp>, lamps);
        QFETCH(double, scale);
        const Image image =
            studio_.draw(classicScene(lamps), {{testedQuality(), technique}, scale});
        QCOMPARE_LE(worstDifference(image, [&](Vec2 p) { return classicNight(lamps, p / scale); }),
                    3);
    }

    void theLastOfSeventyThousandLightsInOneCellIsDrawn_data() { addTechniqueRows(); }
    void theLastOfSeventyThousandLightsInOneCellIsDrawn() {
        QFETCH(Technique, technique);
        std::vector<Lamp> lamps(70000, {{1.5, 1.5}, 0.6, 0});
        lamps.back().at = {6.5, 6.5};
        const Image image = studio_.draw(classicScene(lamps), {{testedQuality(), technique}});
        QCOMPARE(pixelAt(image, 6, 6), artAt(6, 6));
    }

    void aColouredLightClearsItsOwnChannelsOfATintedNight_data() { addTechniqueRows(); }
    void aColouredLightClearsItsOwnChannelsOfATintedNight() {
        QFETCH(Technique, technique);
        const Lamp lamp{{150, 80}, 10, 100};
        const Image image =
            studio_.draw(nightScene(R"("ambient": "#80c0ff", "night": "#20004080")",
                                    {lightText(lamp, R"("color": "#ff8000", "intensity": 0.8)")}),
                         {{testedQuality(), technique}});
        const auto expected = [&](Vec2 p) {
            const double t =
                std::clamp((length(p - lamp.at) - lamp.innerRadius) / lamp.fade, 0.0, 1.0);
            const Rgb light{255, 128, 0};
            const Rgb ambient{0x80, 0xc0, 0xff};
            const Rgb night{0x20, 0, 0x40};
            const double cover = 128.0 / 255;
            const auto sky = [&](std::size_t c) { return ambient[c] / 255 * (1 - cover); };
            const double room = 1 - (sky(0) * light[0] + sky(1) * light[1]) / (light[0] + light[1]);
            Rgb result{};
            for (std::size_t c = 0; c < 3; ++c) {
                const double lit = 0.8 * light[c] / 255 * std::pow(1 - t * t, 2);
                result[c] = artAt(int(p.x), int(p.y))[c] * (sky(c) + lit * room) +
                            night[c] * cover * (1 - lit);
            }
            return result;
        };
        QCOMPARE_LE(worstDifference(image, expected), 2.5);
    }

    void anOrangeLampInASunsetIsNotGreen() {
        const Image image = studio_.draw(
            nightScene(R"("ambient": "#ffcc99")",
                       {lightText({{50, 50}, 20, 20}, R"("color": "#ff8000")")}, "grey.png"));
        const Rgba lit = pixelAt(image, 50, 50);
        const Rgba unlit = pixelAt(image, 200, 50);
        QCOMPARE_LE(lit[1] - unlit[1], 8);
        QCOMPARE_GE(lit[0], unlit[0]);
    }

    void bothTechniquesGiveTheSamePicture() {
        for (const QString combine : {"soft", "brightest"}) {
            for (const int count : {3, 40, 300}) {
                const std::string scene =
                    nightScene(QString(R"("night": "#0a1030e0", "combine": "%1")").arg(combine),
                               colouredLights(count));
                QCOMPARE_LE(
                    worstDifference(studio_.draw(scene, {{testedQuality(), Technique::Grid}}),
                                    studio_.draw(scene, {{testedQuality(), Technique::Texture}})),
                    3);
            }
        }
    }

    void theSamplesLookTheSameByBothTechniquesAndByDefault() {
        for (const std::string name : {"village", "dungeon", "street"}) {
            World world(std::filesystem::path(DUSKLINE_SOURCE_DIR) / "resources/samples" / name /
                        (name + ".dusk"));
            const auto shot = [](DrawOptions options) { return Shot{options, 1, 1.5, 22}; };
            const Image high = studio_.draw(world, shot({Quality::High, Technique::Texture}));
            QCOMPARE_GE(psnr(studio_.draw(world, shot({Quality::High, Technique::Grid})), high),
                        50);
            QCOMPARE_GE(psnr(studio_.draw(world, shot({})), high), 40);
            QVERIFY(studio_.renderer.effectErrors(world).empty());
        }
    }

    void lowerQualitiesStayCloseToHigh_data() { addTechniqueRows(); }
    void lowerQualitiesStayCloseToHigh() {
        QFETCH(Technique, technique);
        const std::string scene = nightScene(R"("night": "#0a1030e0")", colouredLights(20));
        const Image high = studio_.draw(scene, {{Quality::High}});
        QCOMPARE_GE(psnr(studio_.draw(scene, {{Quality::Medium, technique}}), high), 45);
        QCOMPARE_GE(psnr(studio_.draw(scene, {{Quality::Low, technique}}), high), 40);

        const std::string sharp = classicScene({{{100, 90}, 40, 0}});
        QCOMPARE_LE(worstDifference(studio_.draw(sharp, {{Quality::Medium, technique}}),
                                    studio_.draw(sharp, {{Quality::High}})),
                    1);
    }

    void aHeapOfTorchesKeepsItsHueAndDoesNotClip_data() { addTechniqueRows(); }
    void aHeapOfTorchesKeepsItsHueAndDoesNotClip() {
        QFETCH(Technique, technique);
        QStringList torches;
        for (const Vec2 at : {Vec2{150, 80}, Vec2{170, 80}, Vec2{150, 100}, Vec2{170, 100}})
            torches << lightText({at, 16, 80}, R"("color": "#ff9940")");
        const Image image = studio_.draw(nightScene(R"("night": "#000000ff")", torches, "grey.png"),
                                         {{Quality::Medium, technique}});
        const auto hueAt = [&](int x, int y) {
            const Rgba color = pixelAt(image, x, y);
            return QColor(color[0], color[1], color[2]).hue();
        };
        for (int x = 90; x < 230; ++x) {
            QCOMPARE_LT(pixelAt(image, x, 90)[0], 250);
            VERIFY_NEAR(hueAt(x, 90), QColor("#ff9940").hue(), 3);
        }
        QCOMPARE_GT(pixelAt(image, 160, 90)[0], 210); // Four are brighter than one.
    }

    void softOverlapsHaveNoCrease() {
        const auto kinkBetween = [&](const QString& combine) {
            const Image image =
                studio_.draw(nightScene(R"("night": "#000000ff", "combine": ")" + combine + '"',
                                        {lightText({{110.5, 90}, 0, 90}, R"("name": "a")"),
                                         lightText({{210.5, 90}, 0, 90}, R"("name": "b")")},
                                        "grey.png"));
            return pixelAt(image, 156, 90)[0] + pixelAt(image, 164, 90)[0] -
                   2 * pixelAt(image, 160, 90)[0];
        };
        QCOMPARE_GT(kinkBetween("brightest"), 20);
        QCOMPARE_LT(std::abs(kinkBetween("soft")), 6);
    }

    void whereNoArtIsTheNightIsAVeilWithHoles() {
        const Image image =
            studio_.draw(sceneText(R"("size": [64, 64], "sky": {"night": "#0a1030d9"})",
                                   lightText({{16, 16}, 8, 8}, R"("name": "a")")));
        QCOMPARE(pixelAt(image, 16, 16)[3], 0);
        QCOMPARE(pixelAt(image, 60, 60)[3], 0xd9);
        VERIFY_NEAR(pixelAt(image, 60, 60)[2], 0x30, 1);
    }

    void cellsListTheLightsThatReachThemAndNoOthers() {
        std::vector<LightState> lights;
        for (const Lamp& lamp : scattered(60, {{-40, -40}, {360, 220}}, 40))
            lights.push_back({.position = lamp.at,
                              .color = {},
                              .innerRadius = lamp.innerRadius,
                              .fade = lamp.fade});
        CellLists cells;
        cells.build({{}, 1, artWidth, artHeight}, lights);
        const int side = 1 << cells.shift();
        for (int y = 0; y < artHeight; y += side) {
            for (int x = 0; x < artWidth; x += side) {
                const Rect cell{{double(x), double(y)}, {double(x + side), double(y + side)}};
                std::vector<int> expected;
                for (std::size_t i = 0; i < lights.size(); ++i)
                    if (cell.distanceTo(lights[i].position) <= lights[i].radius())
                        expected.push_back(int(i));
                const auto data = cells.data().begin();
                const int index = y / side * cells.columns() + x / side;
                QCOMPARE(std::vector<int>(data + data[index], data + data[index + 1]), expected);
            }
        }
    }
};

DUSKLINE_SUITE("night", NightTest, QCoreApplication)
#include "night_test.moc"
