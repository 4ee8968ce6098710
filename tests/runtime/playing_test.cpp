#include "base/files.h"
#include "image/codecs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <duskline/duskline.h>

using namespace duskline;
using namespace duskline::test;

namespace {

QString listed(std::span<const std::string_view> names) {
    QStringList all;
    for (const std::string_view name : names)
        all << QString::fromUtf8(name);
    return all.join(' ');
}

World worldOf(const QString& objects, const QString& settings = {}) {
    return World::fromText(sceneText(settings, objects));
}

double numberOf(const World& world, Handle handle, std::string_view key) {
    return std::get<double>(world.get(handle, key));
}

constexpr auto night = R"("sky": {"night": "#000000ff"})";

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

    /// Later than the last time by the file system's clock too, however coarse that is.
    void save(const std::string& name, const auto& content) {
        std::filesystem::last_write_time(scratch_.write(name, content),
                                         std::filesystem::file_time_type::clock::now() +
                                             std::chrono::seconds(++saves_));
    }

    Scratch scratch_;
    int saves_ = 0;

private slots:
    void aReaderTakesTheDisksPlace() {
        const std::map<std::string, std::string> pack{
            {"levels/town.dusk",
             sceneText(night,
                       R"({"type": "light", "name": "Lamp", "cookie": "..\\art\\green.png"})")},
            {"art/green.png", encodePng(filled(4, 4, {0, 255, 0, 255}))}};
        const FileReader reader = [&](const std::string& path) {
            return pack.contains(path) ? std::optional(pack.at(path)) : std::nullopt;
        };
        World world("levels/town.dusk", reader);
        QCOMPARE(world.get(world.find("Lamp").value(), "cookie"),
                 PropertyValue("../art/green.png"));
        VERIFY_NEAR(world.lightAt({}).g, 1, 1e-4);
        VERIFY_NEAR(world.lightAt({}).r, 0, 1e-4);
        world.addSprite({}, "../art/green.png");
        VERIFY_CONTAINS(errorOf([&] { world.addSprite({}, "red.png"); }),
                        "levels/red.png: no such file");
        VERIFY_CONTAINS(errorOf([&] { World("other.dusk", reader); }), "other.dusk: no such file");
        QVERIFY_THROWS_EXCEPTION(BadArgument, world.reloadIfChanged());
        world.reload();
        QCOMPARE(world.objects().size(), 2U);
    }

    void textFromMemoryNamesFilesOnTheDisk() {
        scratch_.write("art.png", filled(2, 2, {1, 2, 3, 255}));
        const std::string text = sceneText({}, R"({"type": "sprite", "image": "art.png"})");
        QCOMPARE(World::fromText(text, scratch_.path("unsaved.dusk")).objects("sprite").size(), 1U);
        VERIFY_CONTAINS(errorOf([&] { World::fromText("{", "typed.dusk"); }), "typed.dusk:1:");
    }

    void momentsAreHeardOverAJumpAndOverMidnight() {
        World world =
            worldOf({}, R"("hour": 17, "moments": {"dawn": 6, "dusk": 18, "midnight": 24})");
        world.setDayLength(24);
        QCOMPARE(listed(world.advance(0.5)), "");
        QCOMPARE(listed(world.advance(0.5)), "dusk");
        QCOMPARE(listed(world.advance(0.5)), "");
        QCOMPARE(listed(world.advance(12)), "midnight dawn");
        QCOMPARE(listed(world.skipHours(48)), "dusk midnight dawn dusk midnight dawn");
        QCOMPARE(listed(world.advance(-2)), "");
        world.setPaused(true);
        QCOMPARE(listed(world.advance(5)), "");
        QCOMPARE(world.hour(), 4.5);
        QCOMPARE(world.time(), 16.5);
        QVERIFY_THROWS_EXCEPTION(BadArgument, world.skipHours(1e9));
    }

    void eachMomentIsHeardOnceADayWhateverTheSteps() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            World world = worldOf({}, R"("hour": 1, "moments": {"dawn": 0, "dusk": 18.1})");
            QStringList heard;
            for (double left = 5 * 24; left > 0;) {
                const double step = std::min(seed % 2 == 0 ? 0.1 : dice.between(0, 40), left);
                left -= step;
                heard << listed(world.skipHours(step));
            }
            QCOMPARE(heard.join(' ').simplified(), QString("dusk dawn ").repeated(5).trimmed());
        }
    }

    void tagsAndClassesFindObjects() {
        World world = worldOf(
            R"({"type": "light", "id": 1, "tags": ["fire", "street lamp"]}, {"type": "zone", "id": 2, "tags": "fire,wet"},
            {"type": "marker", "id": 3, "class": "fire"}, {"type": "light", "id": 4, "tags": ["fireplace"]})");
        const std::vector<Handle> all = world.objects();
        QCOMPARE(world.tagged("fire"), (std::vector{all[0], all[1], all[2]}));
        QCOMPARE(world.tagged("street lamp"), std::vector{all[0]});
        world.set({4}, "tags", " wet , cold");
        QCOMPARE(world.get({4}, "tags"), PropertyValue("wet, cold"));
        QCOMPARE(world.tagged("wet"), (std::vector{all[1], all[3]}));
        world.set(all[0], "preset", "Candle");
        QCOMPARE(world.tagged("street lamp"), std::vector{all[0]});
        QVERIFY(world.tagged("").empty());
    }

    void whatIsSpawnedShinesCastsAndGoes() {
        World world = worldOf(
            {}, night + QString(R"(, "presets": {"Torch": {"glare": 300, "source_radius": 0}})"));
        const Handle torch = world.addLight({0, 0}, "Torch");
        VERIFY_NEAR(world.brightness({200, 0}), 1, 1e-4);
        const Handle wall = world.addOccluder({100, 0}, std::array{Vec2{0, -50}, Vec2{0, 50}});
        QCOMPARE(world.brightness({200, 0}), 0.0);
        world.setPosition(wall, {100, 500});
        VERIFY_NEAR(world.brightness({200, 0}), 1, 1e-4);
        world.set(wall, "points", "[[0, -600], [0, 0]]");
        QCOMPARE(world.brightness({200, 0}), 0.0);
        world.remove(wall);
        world.set(torch, "preset", "Candle"); // One of the editor's.
        QCOMPARE(numberOf(world, torch, "glare"), 4.0);
        world.set(torch, "fade",
                  R"({"keys": [{"hour": 0, "value": 0}, {"hour": 24, "value": 2000}]})");
        QCOMPARE(numberOf(world, torch, "fade"), 1000.0);
        QCOMPARE_GT(world.brightness({600, 0}), 0.05);
        QCOMPARE(numberOf(world, world.add(R"({"type": "light", "preset": "Torch", "fade": 7})"),
                          "glare"),
                 300.0);
        QCOMPARE(world.position(world.addCopy(torch, {3, 4})), (Vec2{3, 4}));

        VERIFY_CONTAINS(errorOf([&] { world.addLight({}, "Flare"); }),
                        "no preset called \"Flare\"");
        VERIFY_CONTAINS(errorOf([&] { world.add(R"({"type": "light", "colour": 1})"); }), "colour");
        VERIFY_CONTAINS(errorOf([&] { world.add(R"({"type": "fog"})"); }), "fog");
        VERIFY_CONTAINS(errorOf([&] { world.addLight({}, {}, torch); }), "does not name a layer");
        QCOMPARE(world.objects().size(), 3U);
    }

    void theEditorsPresetsComeAtTheSizeOfTheArt() {
        World small = worldOf({}, R"("size": [640, 360])");
        World usual = worldOf({}, R"("size": [1280, 720])");
        QCOMPARE(2 * numberOf(small, small.addLight({}, "Candle"), "fade"),
                 numberOf(usual, usual.addLight({}, "Candle"), "fade"));
        VERIFY_CONTAINS(errorOf([&] { small.addLight({}, "candle"); }), "\"Campfire\", \"Candle\"");
        VERIFY_CONTAINS(errorOf([] { World::fromText("<map/>", "town.tmx"); }), "duskline import");
    }

    void aTileThatDwarfsItsImageIsRefused() {
        scratch_.write("few.png", filled(32, 32, {0, 0, 0, 255}));
        const std::string text = sceneText(
            R"("sheets": {"s": {"images": [{"file": "few.png"}], "tile_size": [16384, 16384], "columns": 1, "count": 1}})",
            R"({"type": "sprite", "sheet": "s", "frame": "0"})");
        VERIFY_CONTAINS(errorOf([&] { World::fromText(text, scratch_.path("a.dusk")); }),
                        "far larger than its image");
    }

    void aVortexIsSpawnedMovedAndRemoved() {
        scratch_.write("pond.png", filled(100, 50, {0, 0, 255, 255}));
        World world = World::fromText(sceneText({}), scratch_.path("a.dusk"));
        const Handle pond =
            world.addSprite({200, 100}, "pond.png", world.findLayer("World").value());
        const Handle first = world.addVortex(pond);
        const Handle second = world.addVortex(pond);
        world.setPosition(second, {225, 75});
        QCOMPARE(world.get(pond, "effects.1.centre"), PropertyValue(Vec2{0.75, 0}));
        world.remove(first);
        QCOMPARE(world.effects(pond), std::vector{second});
        QCOMPARE(world.position(second), (Vec2{225, 75}));
        QCOMPARE(world.get(second, "type"), PropertyValue("vortex"));
        world.remove(pond);
        QVERIFY_THROWS_EXCEPTION(StaleHandle, world.set(second, "angle", 1));
        QCOMPARE(world.layers().size(), 1U);
    }

    void handlesNameTheirOwnObjectOrNothingThroughAnyChurn() {
        Dice dice(5);
        World world = worldOf(R"({"type": "light", "id": 1, "position": [-1, 0]})");
        std::vector<std::pair<Handle, double>> alive{{world.objects()[0], -1}};
        std::vector<Handle> dead;
        for (int step = 0; step < 3000; ++step) {
            if (alive.empty() || dice.below(100) < (step / 500 % 2 == 0 ? 60U : 35U)) {
                alive.emplace_back(world.addLight({double(step), 0}, {}, world.layers()[0]), step);
            } else {
                const auto victim = alive.begin() + std::ptrdiff_t(dice.below(alive.size()));
                world.remove(dead.emplace_back(victim->first));
                alive.erase(victim);
            }
        }
        QCOMPARE(world.objects().size(), alive.size());
        for (std::size_t i = 0; i < alive.size(); ++i) {
            QCOMPARE(world.objects()[i], alive[i].first);
            QCOMPARE(world.position(alive[i].first).x, alive[i].second);
        }
        for (const Handle handle : dead) {
            QVERIFY(!world.has(handle));
            QVERIFY_THROWS_EXCEPTION(StaleHandle, world.setPosition(handle, {}));
            QVERIFY_THROWS_EXCEPTION(StaleHandle, world.remove(handle));
        }
        QVERIFY(world.warnings().empty());
    }

    void aReloadKeepsTheClockTheHandlesAndWhatWasAdded() {
        save("art.png", filled(4, 4, {255, 255, 255, 255}));
        const QString pond =
            R"({"type": "sprite", "name": "Pond", "image": "art.png", "effects": [{"type": "vortex", "angle": %1}]})";
        save(
            "live.dusk",
            sceneText(
                night,
                R"({"type": "light", "name": "Old"}, {"type": "light", "name": "Lamp", "fade": 1}, )" +
                    pond.arg(10)));
        World world(scratch_.path("live.dusk"));
        const Handle old = world.find("Old").value();
        const Handle lamp = world.find("Lamp").value();
        const Handle own = world.effects(world.find("Pond").value()).at(0);
        const Handle added = world.addVortex(world.find("Pond").value());
        const Handle lantern = world.addLight({900, 0});
        world.setHour(3);
        world.setTime(7);
        QVERIFY(!world.reloadIfChanged());

        // With no ids in the file, each object's has shifted.
        save("live.dusk",
             sceneText(night,
                       R"({"type": "light", "name": "Lamp", "fade": 2, "cookie": "art.png"}, )" +
                           pond.arg(20) + R"(, {"type": "zone"})"));
        QVERIFY(world.reloadIfChanged());
        QVERIFY(!world.reloadIfChanged());
        QCOMPARE(std::pair(world.hour(), world.time()), std::pair(3.0, 7.0));
        QCOMPARE(numberOf(world, lamp, "fade"), 2.0);
        QCOMPARE(numberOf(world, own, "angle"), 20.0);
        QCOMPARE(numberOf(world, added, "angle"), 360.0);
        VERIFY_NEAR(world.brightness(world.position(lantern)), 1, 1e-4);
        QVERIFY(!world.has(old));

        save("art.png", filled(4, 4, {0, 0, 0, 255}));
        QVERIFY(world.reloadIfChanged());
        QCOMPARE(world.brightness({}), 0.0);
    }

    void aHandleFromTheLastLevelIsStale() {
        const QString lamp = R"({"type": "light", "id": 7, "name": "Lamp"})";
        World world = worldOf(lamp);
        const std::array old{world.find("Lamp").value(), world.addLight({})};
        world = worldOf(lamp);
        world.addLight({});
        for (const Handle handle : old)
            QVERIFY_THROWS_EXCEPTION(StaleHandle, world.remove(handle));
        world.remove({7});
        QVERIFY(!world.find("Lamp"));
    }

    void anEffectKeepsItsHandleThoughAnEarlierOneWasRemoved() {
        const std::string text = sceneText({}, R"({"type": "sprite", "id": 1, "effects": [
            {"type": "vortex", "angle": 10}, {"type": "vortex", "angle": 20}]})");
        World world = World::fromText(text);
        const std::vector<Handle> swirls = world.effects({1});
        world.remove(swirls[0]);
        QVERIFY_THROWS_EXCEPTION(BadArgument, world.reload());
        world.reload(text);
        QCOMPARE(world.effects({1}).size(), 2U);
        QCOMPARE(numberOf(world, swirls[1], "angle"), 20.0);
        QVERIFY_THROWS_EXCEPTION(BadArgument, world.set({1}, "sheet", "typo"));
    }

    void imagesThatTheGameAsksForAreFollowedToo() {
        save("asked.dusk", sceneText({}));
        save("hero.png", filled(2, 2, {0, 0, 0, 255}));
        World world(scratch_.path("asked.dusk"));
        const Handle swirl = world.addVortex(world.addSprite({}, "hero.png"));
        world.set(swirl, "centre", Vec2{1, 1});
        QVERIFY(!world.reloadIfChanged());
        save("hero.png", filled(8, 8, {0, 0, 0, 255}));
        QVERIFY(world.reloadIfChanged());
        QCOMPARE(world.position(swirl), (Vec2{4, 4}));

        QVERIFY_THROWS_EXCEPTION(Error, world.addSprite({}, "soon.png"));
        save("soon.png", filled(2, 2, {0, 0, 0, 255}));
        save("asked.dusk", sceneText({}, R"({"type": "sprite", "image": "soon.png"})"));
        QVERIFY(world.reloadIfChanged());
    }

    void aBadFileLeavesTheOldSceneUntilItIsFixed() {
        save("bad.dusk", sceneText({}, R"({"type": "light", "name": "Lamp"})"));
        World world(scratch_.path("bad.dusk"));
        save("bad.dusk", std::string("{\"format\": \"duskline\",\n<<<<<<< HEAD"));
        VERIFY_CONTAINS(errorOf([&] { world.reloadIfChanged(); }), "bad.dusk:2: a merge conflict");
        QVERIFY(!world.reloadIfChanged());
        save("bad.dusk", sceneText({}, R"({"type": "sprite", "image": "late.png"})"));
        VERIFY_CONTAINS(errorOf([&] { world.reloadIfChanged(); }), "late.png: no such file");
        QVERIFY(world.find("Lamp"));
        save("late.png", filled(1, 1, {0, 0, 0, 255}));
        QVERIFY(world.reloadIfChanged());
        QVERIFY(!world.find("Lamp"));
    }
};

DUSKLINE_SUITE("playing", PlayingTest, QCoreApplication)
#include "playing_test.moc"
