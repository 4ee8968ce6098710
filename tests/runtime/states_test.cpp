#include "base/files.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <duskline/duskline_c.h>

using namespace duskline;
using namespace duskline::test;

class StatesTest : public QObject {
    Q_OBJECT

    static std::string text() {
        return R"({"format": "duskline", "version": 2, "size": [240, 160], "background": "#ffffff", "hour": 6, "sun": {"enabled": true},
        "sky": {"ambient": {"keys": [{"hour": 0, "value": "#000040"}, {"hour": 12, "value": "#808080"}]}},
        "presets": {"Lamp": {"intensity": 2}},
        "layers": [{"objects": [
            {"type": "light", "name": "a", "position": [60, 60], "preset": "Lamp"},
            {"type": "light", "name": "b", "position": [180, 60], "tags": ["street"], "intensity": {"keys": [{"hour": 0, "value": 0}, {"hour": 12, "value": 1}]}},
            {"type": "light", "name": "far", "position": [5000, 60], "fade": 10, "visible": false}]}],
        "states": [
            {"name": "dim", "fade_in": 2, "fade_out": 4, "changes": [{"all_lights": true, "scale": "intensity", "by": 0.5}, {"scale": "sky.ambient", "by": "#ff8080"}]},
            {"name": "boss", "changes": [{"preset": "Lamp", "set": "intensity", "to": 4}, {"tag": "street", "set": "color", "to": "#ff0000"},
                {"object": "far", "set": "visible", "to": true}, {"object": "far", "set": "position", "to": [120, 140]}]},
            {"name": "die", "length": 2, "fade_out": 1, "events": {"start": 0, "pop": 1.25}, "changes": [
                {"object": "a", "scale": "intensity", "by": {"keys": [{"second": 0.5, "value": 1}, {"second": 1.5, "value": 0}]}}]}]})";
    }
    static double intensityOf(const World& world, const char* name) {
        return std::get<double>(world.get(world.find(name).value(), "intensity"));
    }

    Studio studio_;

private slots:
    void aStateFadesAtItsOwnPaceOverTheDaysKeys() {
        World world = World::fromText(text());
        world.setState("dim");
        world.advance(0.5);
        world.setState("dim"); // As a game may in every frame.
        world.advance(0.5);
        QCOMPARE(world.state("dim"), 0.5);
        QCOMPARE(intensityOf(world, "a"), 2 * 0.75);
        world.advance(5);
        for (const double hour : {3.0, 9.0, 18.0}) {
            world.setHour(hour);
            VERIFY_NEAR(intensityOf(world, "b"), 0.5 * (1 - std::abs(hour - 12) / 12), 1e-9);
        }
        world.setState("dim", 0);
        world.advance(1);
        QCOMPARE(world.state("dim"), 0.75);
    }

    void theyStackInTheFilesOrderWhicheverCameOnFirst() {
        for (const auto& [first, second] : {std::pair("dim", "boss"), {"boss", "dim"}}) {
            World world = World::fromText(text());
            world.setState(first, 1, 0);
            world.setState(second, 1, 0);
            QCOMPARE(intensityOf(world, "a"), 4);
            QCOMPARE_GT(levelAt(studio_.draw(world), 120, 140), 0.6);
        }
        QVERIFY(World::fromText(text()).states() ==
                (std::vector<std::string>{"rain", "storm", "snow", "fog", "dim", "boss", "die"}));
    }

    void whatTheGameSetsOrAddsLiesUnderThem() {
        World world = World::fromText(text());
        world.setState("dim", 1, 0);
        QCOMPARE(intensityOf(world, "a"), 1);
        world.set(world.find("a").value(), "intensity", 3);
        const Handle added = world.addCopy(world.find("a").value(), {9, 9});
        QCOMPARE(std::get<double>(world.get(added, "intensity")), 1.5);
        world.reload(text());
        QCOMPARE(intensityOf(world, "a"), 1);
        world.setState("dim", 0, 0);
        QCOMPARE(std::get<double>(world.get(added, "intensity")), 3);
    }

    void aClockThatIsPutBackLeavesThemAsTheyWere() {
        World world = World::fromText(text());
        world.setTime(10);
        world.setState("rain", 1, 0);
        world.setState("dim");
        world.setTime(0.3);
        QCOMPARE(world.state("rain"), 1);
        world.advance(1);
        QCOMPARE(world.state("dim"), 0.5);
    }

    void aChangeStaysOnItsEffect() {
        World world =
            World::fromText(R"({"format": "duskline", "version": 2, "layers": [{"objects": [
            {"type": "sprite", "name": "s", "effects": [{"type": "vortex"}, {"type": "vortex"}]}]}], "states": [{"name": "a", "changes": [
            {"object": "s", "effect": 0, "set": "angle", "to": 10}, {"object": "s", "effect": 1, "set": "radius", "to": 0.5}]}]})");
        const std::vector<Handle> effects = world.effects(world.find("s").value());
        world.setState("a", 1, 0);
        world.remove(effects[0]);
        QVERIFY(world.get(effects[1], "angle") == PropertyValue(360.0) &&
                world.get(effects[1], "radius") == PropertyValue(0.5));
    }

    void aCueRunsInSecondsAndTellsItsEventsOnce() {
        World world = World::fromText(text());
        world.advance(100);
        world.playCue("die");
        QStringList heard;
        for (int frame = 1; frame <= 32; ++frame) {
            world.advance(0.125);
            const double t = frame * 0.125;
            const double keyed = std::clamp(1.5 - t, 0.0, 1.0);
            VERIFY_NEAR(intensityOf(world, "a"),
                        2 * std::lerp(keyed, 1.0, std::clamp(t - 2, 0.0, 1.0)), 1e-9);
            for (const std::string_view event : world.events())
                heard << QString("%1@%2").arg(QString::fromUtf8(event)).arg(t);
        }
        QCOMPARE(heard.join(' '), "start@0.125 pop@1.375");
        VERIFY_CONTAINS(errorOf([&] { world.playCue("dim"); }), "is not a cue");
        VERIFY_CONTAINS(errorOf([&] { world.setState("Storm"); }), R"(there are "rain", "storm")");
        VERIFY_CONTAINS(errorOf([&] { world.setState("dim", 2); }), "from 0 to 1");
    }

    void anySequenceGivesBackTheFirstPicture() {
        World fresh = World::fromText(text());
        const Image first = studio_.draw(fresh, {.time = 500});
        for (unsigned seed = 0; seed < 8; ++seed) {
            Dice dice(seed);
            World world = World::fromText(text());
            const std::vector<std::string> names = world.states();
            std::vector<Handle> added;
            for (int step = 0; step < 60; ++step) {
                world.setState(names[dice.below(names.size())], dice.between(0, 1),
                               dice.between(0, 1));
                world.advance(dice.between(0, 0.5));
                if (dice.below(4) == 0)
                    added.push_back(world.addLight({dice.between(0, 240), 80}, "Lamp"));
                (void)world.brightness({60, 60});
            }
            QCOMPARE_GT(worstDifference(first, studio_.draw(world, {.time = world.time()})), 20);
            for (const Handle light : added)
                world.remove(light);
            for (const std::string& name : names)
                world.setState(name, 0);
            QCOMPARE(worstDifference(first, studio_.draw(world, {.time = 500})), 0);
        }
    }

    void lightningIsHeardAndStaysUnderThreeFlashesASecond() {
        World world = World::fromText(
            sceneText(R"("sky": {"night": "#000000ff"}, "weather": {"lightning": 1})"));
        std::vector<double> flashes;
        std::size_t strikes = 0;
        double before = 0;
        for (int frame = 0; frame < 60 * 40; ++frame) {
            world.advance(1.0 / 60);
            strikes += world.events().size();
            if (const double now = world.brightness({}); now > std::exchange(before, now) + 0.1)
                flashes.push_back(world.time());
        }
        QCOMPARE(strikes, 10U);
        QCOMPARE(flashes.size(), 20U);
        for (std::size_t i = 2; i < flashes.size(); ++i)
            QCOMPARE_GT(flashes[i] - flashes[i - 2], 1);
    }

    void theCInterfaceHasThemToo() {
        const std::unique_ptr<DusklineWorld, void (*)(DusklineWorld*)> world(dusklineWorldCreate(),
                                                                             dusklineWorldDestroy);
        QCOMPARE(
            dusklineLoad(world.get(), toUtf8(studio_.write("a.dusk", text())).c_str(), nullptr),
            DusklineOk);
        QCOMPARE(dusklineSetState(world.get(), "dim", 1, -1), DusklineOk);
        QCOMPARE(dusklinePlayCue(world.get(), "die"), DusklineOk);
        QCOMPARE(dusklineAdvance(world.get(), 0.5, nullptr), DusklineOk);
        double weight = 0;
        DusklineTexts texts{};
        QVERIFY(dusklineState(world.get(), "dim", &weight) == DusklineOk && weight == 0.25);
        QVERIFY(dusklineEvents(world.get(), &texts) == DusklineOk && texts.count == 1);
        QCOMPARE(texts.items[0], "start");
        QVERIFY(dusklineStates(world.get(), &texts) == DusklineOk && texts.count == 7);
        QCOMPARE(dusklineSetState(world.get(), "none", 1, 0), DusklineBadArgument);
        QCOMPARE(dusklineSetFlashing(world.get(), 2), DusklineBadArgument);
    }
};

DUSKLINE_SUITE("states", StatesTest, QCoreApplication)
#include "states_test.moc"
