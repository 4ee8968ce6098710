#include "frame/checks/light_problems.h"
#include "frame/queries/probe.h"
#include "scene/scene_file.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

Scene sceneOf(const QString& objects,
              const QString& settings = R"("sky": {"ambient": "#000000"})") {
    return parseScene(sceneText(settings, objects), "/a.dusk").scene;
}

Probe probeIn(const Scene& scene, Vec2 point, double hour = 12) {
    return probeAt(scene, Assets(), {{{}, 1, int(stageSize.x), int(stageSize.y)}, hour, 0, {}},
                   scene.layers.front(), point);
}

QString randomLightAmongWalls(Dice& dice) {
    const std::array shapes{"point", "spot", "line"};
    const std::array falloffs{"smooth", "linear", "inverse_square"};
    QString objects =
        QString(
            R"({"type": "light", "position": [%1, 80], "fade": 130, "intensity": 0.5, "shape": "%2", "falloff": "%3",
        "rotation": %4, "outer_cone": 200, "length": 40, "source_radius": %5})")
            .arg(dice.between(100, 140))
            .arg(shapes.at(dice.below(3)), falloffs.at(dice.below(3)))
            .arg(dice.between(0, 360))
            .arg(dice.between(3, 9));
    for (int wall = 0; wall < 4; ++wall) {
        const Vec2 place =
            Vec2{120, 80} + direction(wall * 90 + dice.between(0, 30)) * dice.between(55, 70);
        objects +=
            QString(
                R"(, {"type": "occluder", "shape": "box", "position": [%1, %2], "size": [22, 12], "rotation": %3, "height": %4, "light_depth": 20})")
                .arg(place.x)
                .arg(place.y)
                .arg(dice.between(0, 90))
                .arg(wall == 0 ? 8 : 500);
    }
    return objects;
}

QString problemsOf(const QString& objects) {
    QStringList lines;
    for (const Problem& problem : lightProblems(sceneOf(objects), Assets()))
        lines << QString::fromStdString(problem.message.text());
    return lines.join('\n');
}

} // namespace

class ProbeTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    // On a white floor in a black night, a pixel is as bright as the light on it.
    void itSaysWhatIsDrawn() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            Dice dice(seed);
            const QString objects = randomLightAmongWalls(dice);
            const Image picture = studio_.drawOnFloor(objects);
            const Scene scene = sceneOf(objects);
            std::vector<double> errors;
            int blocked = 0;
            for (int i = 0; i < 300; ++i) {
                const auto x = int(dice.below(240));
                const auto y = int(dice.below(160));
                const Probe probe = probeIn(scene, {x + 0.5, y + 0.5});
                const double light = probe.beams.empty() ? 0 : probe.beams.front().arriving();
                blocked += !probe.beams.empty() && probe.beams.front().passing < 0.5 ? 1 : 0;
                errors.push_back(std::abs(light - levelAt(picture, x, y)));
            }
            std::ranges::sort(errors);
            QCOMPARE_GT(blocked, 3);
            QCOMPARE_LE(errors[errors.size() * 98 / 100], 0.02);
        }
    }

    void itSaysWhatTheSkyGives() {
        const QString sunny =
            R"("sky": {"ambient": "#c0c0c0"}, "sun": {"enabled": true, "elevation": 45, "softness": 0})";
        const QString objects =
            R"({"type": "occluder", "id": 7, "shape": "box", "position": [60, 40], "size": [40, 20], "height": 40},
            {"type": "zone", "id": 8, "ambient": "#402010", "feather": 20, "points": [[150, 0], [240, 0], [240, 160], [150, 160]]})";
        const Image picture = studio_.drawOnFloor(objects, {.hour = 12}, sunny);
        const Scene scene = sceneOf(objects, sunny);
        for (const auto& [x, y] : {std::pair(60, 70), {60, 120}, {60, 40}, {140, 100}, {200, 80}})
            VERIFY_NEAR(probeIn(scene, {x + 0.5, y + 0.5}).sky.r, levelAt(picture, x, y), 0.01);
        QCOMPARE(probeIn(scene, {60, 70}).skyBlocker, 7U);
        QVERIFY(!probeIn(scene, {60, 120}).skyBlocker);
        QCOMPARE(probeIn(scene, {200, 80}).zone, 8U);
    }

    void itNamesLightsAndWhatBlocksThem() {
        const Probe probe =
            probeIn(sceneOf(R"({"type": "light", "id": 1, "position": [20, 80], "glare": 200},
            {"type": "light", "id": 2, "position": [120, 30], "glare": 200, "intensity": 0.25},
            {"type": "light", "id": 3, "position": [120, 80], "channels": [2], "intensity": 0.5},
            {"type": "light", "id": 4, "position": [120, 400]},
            {"type": "occluder", "id": 9, "shape": "box", "position": [70, 80], "size": [10, 60]})"),
                    {120, 80});
        QCOMPARE(probe.beams.size(), 3U);
        QCOMPARE(probe.beams[0].light, 2U);
        QCOMPARE(probe.beams[0].arriving(), 0.25);
        QCOMPARE(probe.beams[1].light, 1U);
        QCOMPARE(probe.beams[1].blockers, std::vector<Id>{9});
        VERIFY_NEAR(probe.beams[1].arriving(), 0, 1e-6);
        QVERIFY(probe.beams[2].isOnOtherChannel);
    }

    void lightsThatAreNeverOnAreTold() {
        VERIFY_CONTAINS(problemsOf(R"({"type": "light", "intensity": 0})"),
                        "never on: its intensity is 0");
        VERIFY_CONTAINS(problemsOf(R"({"type": "light", "color": "#000000"})"),
                        "its colour is black");
        VERIFY_CONTAINS(problemsOf(R"({"type": "light", "channels": [3]})"), "shares a channel");
        VERIFY_CONTAINS(
            problemsOf(R"({"type": "light", "schedule": {"on": 10, "off": 14}, "intensity":
            {"keys": [{"hour": 0, "value": 1}, {"hour": 8, "value": 0}, {"hour": 16, "value": 0}]}})"),
            "its keys leave it dark");
        VERIFY_CONTAINS(
            problemsOf(R"({"type": "light", "position": [9, 5], "schedule": {"on": "dusk"}},
            {"type": "zone", "lamps": "day", "points": [[0, 0], [50, 0], [50, 50], [0, 50]]})"),
            "the zone that it stands in");
        QCOMPARE(problemsOf(R"({"type": "light", "schedule": {"on": 3.1, "off": 3.2}},
            {"type": "light", "intensity": 0, "visible": false})"),
                 "");
    }

    void aLightIsBuriedJustWhenNoneOfItComesOut() {
        for (const int depth : {-10, 4, 30, 60, 70, 100}) {
            const QString objects =
                QString(R"({"type": "light", "position": [%1, 80], "glare": 0, "fade": 120},
                {"type": "occluder", "shape": "box", "position": [500, 80], "size": [800, 800]})")
                    .arg(100 + depth);
            const bool isDark = levelAt(studio_.drawOnFloor(objects), 96, 80) == 0;
            QCOMPARE(problemsOf(objects).contains("buried in a wall"), isDark);
            QCOMPARE(isDark, depth > 64);
        }
    }
};

DUSKLINE_SUITE("probe", ProbeTest, QCoreApplication)
#include "probe_test.moc"
