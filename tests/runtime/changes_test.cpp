#include "tests/support/studio.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

// What a game changes as it is played: animations, single lamps, tiles and properties.
using namespace duskline;
using namespace duskline::test;

class ChangesTest : public QObject {
    Q_OBJECT

    /// Its frames are 0.1 s each, with a red of 10, 20 and 30.
    World flipBook() {
        studio_.write("frames.png", paint(24, 8, [](int x, int) {
                          return Rgba{10 + x / 8 * 10, 0, 0, 255};
                      }));
        return World(studio_.write(
            "book.dusk",
            sceneText(
                R"("size": [8, 8], "sheets": {"s": {"images": [{"file": "frames.png"}], "tile_size": [8, 8], "columns": 3, "count": 3,
               "tiles": [{"id": 3, "name": "open", "animation": [[0, 0.1], [1, 0.1], [2, 0.1]]}]}})",
                R"({"type": "sprite", "name": "Chest", "sheet": "s", "frame": 1, "origin": [0, 0], "play": {"start": 0.15}})")));
    }
    int frameShown(World& world) {
        return pixelAt(studio_.draw(world, {.time = world.time()}), 4, 4)[0] / 10 - 1;
    }

    World nightIn(const std::filesystem::path& map, const char* perspective = "top_down") {
        imported(map);
        World world(studio_.path("scene.dusk"));
        world.set({}, "perspective", perspective);
        world.set({}, "sky.ambient", "#404050");
        world.set({}, "sun.enabled", true);
        world.setHour(9);
        world.add(
            R"({"type": "light", "name": "Torches", "for_each": {"class": "torch"}, "fade": 60, "height": 12})");
        return world;
    }

    Studio studio_;

private slots:
    void anAnimationStartsFromItsFirstFrame() {
        World world = flipBook();
        world.advance(7.13);
        world.play(world.find("Chest").value(), "open");
        for (const int frame : {0, 1, 2, 0, 1}) {
            QCOMPARE(frameShown(world), frame);
            world.advance(0.101);
            QVERIFY(world.endedAnimations().empty());
        }
    }

    void playedOnceItStopsOnItsLastAndSaysSo() {
        World world = flipBook();
        const Handle chest = world.find("Chest").value();
        world.play(chest, "open", Playing::Once);
        std::vector<std::size_t> ended;
        for (const int frame : {0, 0, 1, 2, 2, 2, 2}) {
            QCOMPARE(frameShown(world), frame);
            world.advance(0.08);
            ended.push_back(world.endedAnimations().size());
        }
        QCOMPARE(ended, (std::vector<std::size_t>{0, 0, 0, 1, 0, 0, 0}));
        world.set(chest, "play.speed", -2);
        world.play(chest, "open", Playing::Once);
        QCOMPARE(frameShown(world), 2);
        world.advance(0.2);
        QCOMPARE(std::vector(world.endedAnimations().begin(), world.endedAnimations().end()),
                 std::vector{chest});
        QCOMPARE(frameShown(world), 0);
        VERIFY_CONTAINS(errorOf([&] { world.play(chest, "shut"); }), "a frame called \"shut\"");
    }

    void oneCopyOfALightIsPutOut() {
        Town map;
        map.addTorch(4, 8);
        World alone = nightIn(map.writeTo(studio_));
        const double dark = alone.brightness({300, 140});
        map.addTorch(18, 8);
        World world = nightIn(map.writeTo(studio_));
        const Image both = studio_.draw(world);
        const std::vector<LightCopy> lamps = world.lampsNear({290, 130}, 300);
        QCOMPARE(lamps.size(), 2U);
        QCOMPARE(lamps[0].position, (Vec2{296, 136}));
        QCOMPARE(world.lampsNear({290, 130}, 50).size(), 1U);

        world.putOut(lamps[0]);
        QCOMPARE(world.brightness({300, 140}), dark);
        QCOMPARE(world.brightness({80, 140}), alone.brightness({80, 140}));
        QCOMPARE(pixelAt(studio_.draw(world), 310, 140), pixelAt(studio_.draw(alone), 310, 140));
        QVERIFY(world.lampsNear({290, 130}, 50).at(0).isPutOut);
        world.putOut(lamps[0], false);
        QCOMPARE_LE(worstDifference(studio_.draw(world), both), 1);
    }

    // Each is compared with a map that was painted so.
    void editedTilesLookAsIfTheyHadBeenPainted_data() {
        QTest::addColumn<QString>("attributes");
        QTest::newRow("orthogonal") << "";
        QTest::newRow("tall tiles") << R"(tilewidth="16" tileheight="10")";
        QTest::newRow("isometric") << R"(orientation="isometric" tilewidth="16" tileheight="8")";
        QTest::newRow("hexagonal")
            << R"(orientation="hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd")";
    }
    void editedTilesLookAsIfTheyHadBeenPainted() {
        QFETCH(QString, attributes);
        constexpr int side = 24;
        studio_.write("tiles.png", noise(64, 16));
        const auto worldOf = [&](const Gids& gids) {
            World world = nightIn(studio_.write(
                "map.tmx",
                tmx(side, side,
                    inlineTileset(R"(<tile id="1" type="torch"/><tile id="2" type="wall"/>)") +
                        tileLayer(1, "A", side, gids),
                    attributes)));
            world.add(R"({"type": "occluder", "shape": "whole", "for_each": {"class": "wall"}})");
            return world;
        };
        // A torch in each cell says where that is.
        Gids gids(std::size_t{side} * side);
        const auto middleOf = [&](std::size_t cell) {
            Gids one(gids.size());
            one[cell] = 2;
            return worldOf(one).lampsNear({}, 1e4).at(0).position + Vec2{0, 3};
        };
        Dice dice(2);
        for (std::uint32_t& gid : gids)
            gid = std::array{0U, 0U, 1U, 1U, 1U, 3U}.at(dice.below(6));
        World world = worldOf(gids);
        const Handle layer = world.findLayer("A").value();
        for (int edit = 0; edit < 12; ++edit) {
            if (edit % 3 == 0)
                (void)studio_.draw(world);
            const std::size_t cell = dice.below(gids.size());
            const Vec2 point = middleOf(cell);
            const auto tileOf = [](std::uint32_t gid) {
                return gid > 0 ? std::optional(SheetTile{"tiles", gid - 1}) : std::nullopt;
            };
            QVERIFY(world.tileAt(layer, point) == tileOf(gids[cell]));
            gids[cell] = std::uint32_t(dice.below(5));
            world.setTile(layer, point, tileOf(gids[cell]));
            QVERIFY(world.tileAt(layer, point) == tileOf(gids[cell]));
        }
        const Image edited = studio_.draw(world);
        World painted = worldOf(gids);
        QCOMPARE_LE(worstDifference(edited, studio_.draw(painted)), 2);
    }

    void aFelledTreeTakesItsShadowWithIt() {
        Town map;
        map.addHouse(3, 2);
        World without = nightIn(map.writeTo(studio_), "three_quarter");
        const Vec2 foot = map.addTree(14, 6);
        World world = nightIn(map.writeTo(studio_), "three_quarter");
        const Image before = studio_.draw(world);
        for (const char* name : {"B", "C"})
            for (int cell = 0; cell < 6; ++cell)
                world.setTile(world.findLayer(name).value(),
                              foot + Vec2{cell < 3 ? -8.0 : 8.0, -8.0 - 16 * (cell % 3)},
                              std::nullopt);
        QCOMPARE_LE(worstDifference(studio_.draw(world), studio_.draw(without)), 1);
        for (const Handle tiles : world.objects("tiles"))
            world.reset(tiles, "grid");
        QCOMPARE_LE(worstDifference(studio_.draw(world), before), 1);
        VERIFY_CONTAINS(errorOf([&] {
                            world.setTile(world.layers()[0], foot, SheetTile{"tiles", 99});
                        }),
                        "with a tile 99");
        VERIFY_CONTAINS(errorOf([&] { (void)world.tileAt(world.layers().back(), foot); }),
                        "a layer of tiles");
    }

    void aPropertyIsGivenBackToTheFile() {
        World world = World::fromText(sceneText(
            R"("hour": 12, "sky": {"night": {"keys": [{"hour": 0, "value": "#000000ff", "ease": "step"}, {"hour": 6, "value": "#00000000"}]}},
               "states": [{"name": "dim", "fade_in": 0, "changes": [{"tag": "fire", "set": "intensity", "to": 0.1}]}])",
            R"({"type": "light", "name": "Lamp", "tags": ["fire"], "position": [4, 5], "intensity": 2},
               {"type": "sprite", "name": "Pond", "effects": [{"type": "vortex", "angle": 10}, {"type": "vortex", "angle": 20}]})"));
        world.set({}, "sky.night", "#ff0000ff");
        QVERIFY(world.keys({}, "sky.night").empty());
        world.reset({}, "sky.night");
        const std::vector<PropertyKey> keys = world.keys({}, "sky.night");
        QCOMPARE(keys.size(), 2U);
        QVERIFY(keys[0].ease == "step" && keys[1].hour == 6 &&
                keys[1].value == PropertyValue(Color{0, 0, 0, 0}));

        // What a state has laid on it must not be taken for the file's.
        const Handle lamp = world.find("Lamp").value();
        world.setState("dim");
        QCOMPARE(std::get<double>(world.get(lamp, "intensity")), 0.1);
        world.setPosition(lamp, {9, 9});
        world.set(lamp, "preset", "Torch");
        world.setState("dim", 0, 0);
        world.reset(lamp, "preset");
        QCOMPARE(std::get<double>(world.get(lamp, "intensity")), 2.0);
        QCOMPARE(world.position(lamp), (Vec2{9, 9}));
        world.reset(lamp, "position");
        QCOMPARE(world.position(lamp), (Vec2{4, 5}));

        const Handle pond = world.find("Pond").value();
        world.remove(world.effects(pond)[0]);
        world.set(pond, "effects.0.angle", 99);
        world.reset(pond, "effects.0.angle");
        QCOMPARE(std::get<double>(world.get(pond, "effects.0.angle")), 20.0);
        VERIFY_CONTAINS(errorOf([&] { world.reset(world.addLight({}), "fade"); }),
                        "the game has added");
    }

    void tagsAndCustomPropertiesAreSet() {
        World world = World::fromText(sceneText(
            {},
            R"({"type": "marker", "name": "Chest", "tags": ["loot", "wood"], "properties": {"gold": 5}})"));
        const Handle chest = world.find("Chest").value();
        world.setTag(chest, "open");
        world.setTag(chest, "loot", false);
        QVERIFY(world.tagged("open") == std::vector{chest} && world.tagged("wood").size() == 1 &&
                world.tagged("loot").empty());
        world.setCustom(chest, "gold", std::nullopt);
        world.setCustom(chest, "key", std::string("brass"));
        world.setCustom({}, "spawn", Vec2{1, 2});
        QVERIFY(!world.custom(chest, "gold"));
        QVERIFY(world.custom(chest, "key") == PropertyValue(std::string("brass")));
        QVERIFY(world.custom({}, "spawn") == PropertyValue(std::string("[1, 2]")));
        world.reset(chest, "properties");
        QVERIFY(world.custom(chest, "gold") == PropertyValue(5.0));
    }

    void aSnapshotHoldsWhatMattersToAnArea() {
        const World world = World::fromText(sceneText(
            R"("hour": 22, "sky": {"ambient": "#ff0000", "night": "#00000080"})",
            R"({"type": "light", "position": [10, 20], "color": "#00ff00", "intensity": -2, "glare": 5, "fade": 50, "shape": "spot", "rotation": 90},
               {"type": "light", "position": [900, 20]}, {"type": "light", "schedule": {"on": 6, "off": 9}},
               {"type": "occluder", "position": [60, 0], "points": [[0, 0], [10, 0], [10, 10]], "height": 7},
               {"type": "occluder", "shape": "box", "position": [2000, 0]})"));
        Snapshot snapshot;
        world.snapshot({0, 0}, {100, 100}, snapshot);
        QCOMPARE(snapshot.sky.ambient, (Color{1, 0, 0}));
        QCOMPARE(snapshot.lights.size(), 1U);
        const Snapshot::Light& light = snapshot.lights[0];
        QCOMPARE(std::tuple(light.position, light.color.g, light.innerRadius, light.fade),
                 std::tuple(Vec2{10, 20}, -2.0F, 5.0, 50.0));
        VERIFY_NEAR(light.axis.y, 1, 1e-9);
        QCOMPARE(snapshot.occluders.size(), 1U);
        QCOMPARE(snapshot.occluders[0].height, 7.0);
        QCOMPARE(snapshot.points, (std::vector<Vec2>{{60, 0}, {70, 0}, {70, 10}}));

        Town map;
        const Vec2 foot = map.addHouse(3, 2);
        nightIn(map.writeTo(studio_), "three_quarter").snapshot({}, {384, 256}, snapshot);
        QCOMPARE(snapshot.occluders.size(), 1U);
        QVERIFY(snapshot.occluders[0].stands &&
                boundsOf(snapshot.points).contains(foot - Vec2{0, 5}));
    }
};

DUSKLINE_SUITE("changes", ChangesTest, QCoreApplication)
#include "changes_test.moc"
