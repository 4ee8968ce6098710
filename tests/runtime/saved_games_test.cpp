#include "base/files.h"
#include "runtime/world/property_values.h"
#include "scene/scene_file.h"
#include "scene/value_text.h"
#include "tests/support/samples.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

using namespace duskline;
using namespace duskline::test;

namespace {

void playSomething(World& world, Dice& dice) {
    const auto any = [&](std::string_view type) {
        const std::vector<Handle> all = world.objects(type);
        return all.at(dice.below(all.size()));
    };
    const Vec2 place{std::round(dice.between(20, 360)), std::round(dice.between(20, 240))};
    const std::array<std::function<void()>, 13> moves{
        [&] { world.advance(dice.between(0, 0.5)); },
        [&] { world.setState(dice.below(2) == 0 ? "storm" : "fog", dice.between(0, 1), 3); },
        [&] { world.addLight(place, "Torch", dice.below(2) == 0 ? Handle() : world.layers()[1]); },
        [&] { world.setPosition(any("light"), place / 8); },
        [&] { world.set(any("light"), "animation.rate", dice.between(1, 9)); },
        [&] { world.set(world.addVortex(world.addSprite(place, "tiles.png")), "speed", 200); },
        [&] { world.set(any("sprite"), "rotation", dice.between(0, 90)); },
        [&] { world.remove(world.addCopy(any("sprite"), place)); },
        [&] { world.set(world.layers()[dice.below(world.layers().size())], "tint", "#ffc0c0"); },
        [&] { world.set({}, "weather.wind", dice.between(0, 90)); },
        [&] {
            world.setTile(world.layers()[1], place, SheetTile{"tiles", 1});
        },
        [&] { world.putOut(world.lampsNear(place, 1e4).at(0)); },
        [&] { world.set(world.find("Pond").value(), "effects.0.speed", dice.between(0, 300)); }};
    moves.at(dice.below(moves.size()))();
}

} // namespace

class SavedGamesTest : public QObject {
    Q_OBJECT

    std::filesystem::path writeTown(const Town& map) {
        Scene scene = imported(map.writeTo(studio_));
        scene.perspective = Perspective::ThreeQuarter;
        scene.environment.sky.ambient = Color{0.3F, 0.3F, 0.4F};
        for (
            const char* object :
            {R"({"type": "light", "id": 500, "for_each": {"class": "torch"}, "fade": 60, "animation": {"type": "flicker"}})",
             R"({"type": "sprite", "id": 501, "name": "Pond", "image": "tiles.png", "position": [200, 60], "effects": [{"type": "vortex", "motion": "wind"}]})"})
            scene.layers.back().objects.push_back(parseObject(object, studio_.path("")));
        saveScene(scene, studio_.path("scene.dusk"));
        return studio_.path("scene.dusk");
    }

    Image pictureOf(World& world) { return studio_.draw(world, {.time = world.time()}); }

    Studio studio_;

private slots:
    void aRestoredGameLooksAndGoesOnAsTheSavedOne() {
        Town map;
        map.addHouse(3, 2);
        map.addTorch(12, 12);
        map.addTorch(18, 4);
        const std::filesystem::path file = writeTown(map);
        World restored(file); // It has each earlier game's changes in it.
        for (unsigned seed = 0; seed < 6; ++seed) {
            Dice dice(seed);
            World played(file);
            played.setDayLength(30);
            for (int i = 0; i < 40; ++i)
                playSomething(played, dice);
            const std::string saved = played.save();
            QCOMPARE(restored.restore(saved), std::vector<std::string>());
            QCOMPARE(restored.dayLength(), 30.0);
            for (int step = 0; step < 2; ++step) {
                QCOMPARE(restored.hour(), played.hour());
                QCOMPARE_LE(worstDifference(pictureOf(restored), pictureOf(played)), 2);
                played.advance(0.4);
                restored.advance(0.4);
            }
        }
    }

    void everyPropertyOfEveryTypeComesBack() {
        const std::string image = toUtf8(studio_.write("any.png", filled(2, 2, {1, 2, 3, 255})));
        saveScene(sceneWithEveryType(), studio_.path("all.dusk"));
        World played(studio_.path("all.dusk"), Load::DataOnly);
        World restored(studio_.path("all.dusk"), Load::DataOnly);
        Dice dice(1);
        std::vector<std::pair<std::size_t, std::string_view>> changed;
        const std::vector<Object> objects = sceneWithEveryType().layers.at(0).objects;
        for (std::size_t i = 0; i < objects.size(); ++i) {
            for (const Property& row : recordOf(objects[i]).table->rows) {
                if (row.kind == Kind::FrameName || row.key == "sheet" || row.key == "preset" ||
                    row.key == "name")
                    continue; // The first three must name something that the scene has.
                const Value value = otherValue(row, dice, row.keyable && i % 2 == 0, image);
                played.set(played.objects().at(i), row.key,
                           row.keyable && i % 2 == 0 ? formatValue(row, value)
                                                     : toPlain(row, value, 0, {}));
                changed.emplace_back(i, row.key);
            }
        }
        QCOMPARE(restored.restore(played.save()), std::vector<std::string>());
        QCOMPARE_GT(changed.size(), 200U);
        for (const auto& [i, key] : changed)
            QVERIFY2(restored.get(restored.objects().at(i), key) ==
                         played.get(played.objects().at(i), key),
                     key.data());
    }

    void aSaveOutlastsTheDesignersEdits() {
        const auto level = [](const QString& objects) { return sceneText({}, objects); };
        World world = World::fromText(level(R"(
            {"type": "light", "name": "Hall", "fade": 10}, {"type": "light", "id": 7, "name": "Porch", "position": [1, 1]},
            {"type": "marker", "name": "Chest", "properties": {"gold": 5}}, {"type": "marker", "name": "Key"},
            {"type": "light", "id": 20, "name": "Torch"}, {"type": "light", "id": 21, "name": "Torch", "position": [9, 9]})"));
        for (const Handle light : {world.find("Hall").value(), Handle{7}, Handle{20}})
            world.set(light, "intensity", 0.25);
        world.setCustom(world.find("Chest").value(), "gold", 0.0);
        world.remove(world.find("Key").value());
        const std::string saved = world.save();

        // Ids have shifted, a light has another name, and one of the two torches has gone.
        World later = World::fromText(level(R"(
            {"type": "light", "name": "New"}, {"type": "marker", "name": "Key"}, {"type": "light", "name": "Hall", "fade": 99},
            {"type": "light", "id": 7, "name": "Gate", "position": [1, 1]},
            {"type": "marker", "name": "Chest", "properties": {"gold": 50, "trap": true}},
            {"type": "light", "id": 21, "name": "Torch", "position": [9, 9]})"));
        const Handle hall = later.find("Hall").value();
        QCOMPARE(later.restore(saved),
                 std::vector<std::string>{"light \"Torch\": it is no longer in the scene"});
        const auto numberOf = [&](const char* name, const char* key) {
            return std::get<double>(later.get(later.find(name).value(), key));
        };
        QCOMPARE(std::tuple(numberOf("Hall", "intensity"), numberOf("Hall", "fade"),
                            numberOf("Gate", "intensity"), numberOf("New", "intensity"),
                            numberOf("Torch", "intensity")),
                 std::tuple(0.25, 99.0, 0.25, 1.0, 1.0));
        QVERIFY(later.has(hall) && !later.find("Key"));
        QVERIFY(later.custom(later.find("Chest").value(), "gold") == PropertyValue(0.0));
        QVERIFY(later.custom(later.find("Chest").value(), "trap") == PropertyValue(true));
        later.reset(hall, "intensity");
        QCOMPARE(numberOf("Hall", "intensity"), 1.0);
    }

    void aRepaintedMapKeepsWhatItCan() {
        Town map;
        map.addTorch(2, 2);
        World world(writeTown(map));
        const SheetTile grass{"tiles", 0};
        world.putOut(world.lampsNear({}, 100).at(0));
        for (const Vec2 point : {Vec2{100, 100}, Vec2{200, 200}})
            world.setTile(world.layers()[1], point, grass);
        const std::string saved = world.save();
        Town repainted;
        repainted.addTorch(12, 12);
        writeTown(repainted);
        const std::vector<std::string> notes = world.restore(saved);
        QCOMPARE(notes.size(), 2U);
        VERIFY_CONTAINS(notes[0].c_str(), "1 of the cells");
        VERIFY_CONTAINS(notes[1].c_str(), "1 of the lamps");
        QVERIFY(world.tileAt(world.layers()[1], {100, 100}) == grass);
        QVERIFY(world.tileAt(world.layers()[1], {200, 200}) == (SheetTile{"tiles", 1}));
    }

    void aSaveMovesWithTheGame() {
        Scratch elsewhere;
        for (Scratch* folder : {static_cast<Scratch*>(&studio_), &elsewhere}) {
            folder->write("art/coin.png", filled(2, 2, {1, 2, 3, 255}));
            folder->write("empty.dusk", sceneText({}));
        }
        World world(studio_.path("empty.dusk"));
        world.addSprite({}, "art/coin.png");
        const std::string saved = world.save();
        VERIFY_CONTAINS(saved.c_str(), R"("image": "art/coin.png")");
        World moved(elsewhere.path("empty.dusk"));
        QCOMPARE(moved
                     .restore("\xef\xbb\xbf" +
                              QString::fromStdString(saved).replace("\n", "\r\n").toStdString())
                     .size(),
                 0U);
        QCOMPARE(moved.objects("sprite").size(), 1U);
    }

    void aBadSaveChangesNothing() {
        World world = World::fromText(sceneText({}, R"({"type": "light"})"));
        const Handle added = world.addLight({});
        const std::string saved = world.save();
        VERIFY_CONTAINS(errorOf([&] { world.restore(saved.substr(0, saved.size() / 2)); }),
                        "the saved game:");
        VERIFY_CONTAINS(errorOf([&] { world.restore(sceneText({})); }),
                        "expected \"duskline-save\"");
        VERIFY_CONTAINS(
            errorOf([&] {
                world.restore(
                    R"({"format": "duskline-save", "hour": 1, "changes": [{"type": "light", "set": {"fade": "far"}}]})");
            }),
            "fade");
        QVERIFY(world.has(added));
        QCOMPARE(world.save(), saved);
    }
};

DUSKLINE_SUITE("saved_games", SavedGamesTest, QCoreApplication)
#include "saved_games_test.moc"
