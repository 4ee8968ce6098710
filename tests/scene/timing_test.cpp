#include "scene/problems.h"
#include "scene/scene_file.h"
#include "scene/timing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <set>

using namespace duskline;
using namespace duskline::test;

namespace {

/// A scene with one light, to ask how strongly that shines.
struct Lamp {
    explicit Lamp(const QString& members)
        : scene(parseScene(sceneText(R"("moments": {"dusk": 20, "curfew": "22:30"})",
                                     R"({"type": "light", )" + members + "}"),
                           "/a.dusk")
                    .scene),
          light(std::get<Light>(scene.layers[0].objects[0])) {}

    [[nodiscard]] double at(double hour, double time = 0) const {
        return Instant{hour, time, &scene.environment.moments, zones}.gainOf(light, light.id,
                                                                             {5, 5});
    }

    Scene scene;
    Light light;
    std::vector<LocalTime> zones;
};

LocalTime zoneOf(Color ambient, ZoneTime time = ZoneTime::ByAmbient, double size = 10) {
    Zone zone;
    zone.ambient = ambient;
    zone.time = time;
    zone.points = {ringOf({{}, {size, size}})};
    LocalTime local;
    local.follow(zone, {}, 0);
    return local;
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

private slots:
    void givenHoursSwitchWithAFadeAndSpanMidnight() {
        const Lamp lamp(R"("schedule": {"on": 19, "off": "6:00", "fade": 1})");
        const std::map<double, double> levels{{12, 0}, {19, 0}, {19.5, 0.5}, {20, 1},
                                              {0, 1},  {6, 1},  {6.5, 0.5},  {7, 0}};
        for (const auto& [hour, level] : levels)
            QCOMPARE(lamp.at(hour), level);
        QCOMPARE(Lamp(R"("schedule": {"on": 19, "off": 6, "fade": 0})").at(19), 1.0);
        QCOMPARE(Lamp(R"("schedule": {"on": 0, "off": 24})").at(0), 1.0);
    }

    void momentsAreFoundByName() {
        const Lamp lamp(R"("schedule": {"off": "curfew"})");
        QCOMPARE(lamp.at(19.9), 0.0);
        QCOMPARE(lamp.at(22.4), 1.0);
        QCOMPARE(lamp.at(22.7), 0.0);
        QCOMPARE(Lamp(R"("schedule": {"on": "dusk"})").at(5.9), 1.0);

        const Lamp misspelt(R"("schedule": {"on": "dsuk"})");
        QCOMPARE(misspelt.at(12), 1.0);
        VERIFY_CONTAINS(QString::fromStdString(findProblems(misspelt.scene).at(0).message.text()),
                        "no moment called \"dsuk\"");
    }

    void aStaggeredStreetLightsUpLampByLamp() {
        Lamp lamp(R"("schedule": {"on": "dusk", "stagger": 1, "fade": 0})");
        std::map<double, int> litBy;
        for (lamp.light.id = 1; lamp.light.id <= 200; ++lamp.light.id)
            for (const double hour : {19.99, 20.25, 20.75, 21.0})
                litBy[hour] += int(lamp.at(hour));
        QCOMPARE(litBy[19.99], 0);
        VERIFY_NEAR(litBy[20.25], 50, 20);
        VERIFY_NEAR(litBy[20.75], 150, 20);
        QCOMPARE(litBy[21], 200);
    }

    void duskAndDawnRespectZonesAndGivenHoursDoNot() {
        const auto atNoonAndMidnight = [](const QString& schedule,
                                          const std::vector<LocalTime>& zones) {
            Lamp lamp(R"("schedule": )" + schedule);
            lamp.zones = zones;
            return QPointF(lamp.at(12), lamp.at(0));
        };
        const QString nightly = R"({"on": "dusk"})";
        const Color dark{0.1F, 0.1F, 0.2F};
        QCOMPARE(atNoonAndMidnight(nightly, {zoneOf(dark)}), QPointF(1, 1));
        QCOMPARE(atNoonAndMidnight(nightly, {zoneOf({})}), QPointF(0, 1));
        QCOMPARE(atNoonAndMidnight(nightly, {zoneOf({}, ZoneTime::Day)}), QPointF(0, 0));
        const QString daily = R"({"on": "dawn", "off": "dusk"})";
        QCOMPARE(atNoonAndMidnight(daily, {zoneOf(dark)}), QPointF(1, 0));
        QCOMPARE(atNoonAndMidnight(daily, {zoneOf(dark, ZoneTime::Night)}), QPointF(0, 0));
        QCOMPARE(atNoonAndMidnight(nightly, {zoneOf(dark, ZoneTime::ByAmbient, 4)}), QPointF(0, 1));
        QCOMPARE(atNoonAndMidnight(nightly, {zoneOf(dark), zoneOf(dark, ZoneTime::Clock)}),
                 QPointF(0, 1));
        QCOMPARE(atNoonAndMidnight(R"({"on": 9, "off": 17})", {zoneOf(dark)}), QPointF(1, 0));
    }

    void lightAnimationStaysInRangeAndRepeatsBySeed() {
        for (const QString type : {"flicker", "pulse", "strobe"}) {
            const QString animation =
                R"("animation": {"amount": 0.4, "rate": 2, "type": ")" + type + "\"}";
            const Lamp first(animation + R"(, "id": 1, "seed": 7)");
            const Lamp twin(animation + R"(, "id": 2, "seed": 7)");
            const Lamp other(animation + R"(, "id": 2)");
            std::set<double> levels;
            int differing = 0;
            for (int frame = 0; frame < 600; ++frame) {
                const double time = frame / 60.0;
                const double level = first.at(0, time);
                VERIFY_NEAR(level, 0.8, 0.2 + 1e-12);
                QCOMPARE(twin.at(0, time), level);
                if (type != "flicker")
                    VERIFY_NEAR(first.at(0, time + 2592000.5), level, 1e-6);
                if (type != "strobe")
                    VERIFY_NEAR(first.at(0, time + 1.0 / 60), level, 0.05);
                differing += other.at(0, time) != level ? 1 : 0;
                levels.insert(level);
            }
            QCOMPARE_GT(differing, 0);
            QCOMPARE_GT(*levels.rbegin() - *levels.begin(), 0.2);
            QCOMPARE(levels.size() == 2, type == "strobe");
        }
    }
};

DUSKLINE_SUITE("timing", TimingTest, QCoreApplication)
#include "timing_test.moc"
