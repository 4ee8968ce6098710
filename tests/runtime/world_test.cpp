#include "tests/support/samples.h"
#include "tests/support/scratch.h"

#include "scene/scene_file.h"
#include "scene/walk.h"
#include "tests/support/suite.h"

#include <duskline/duskline.h>

using namespace duskline;
using namespace duskline::test;

class WorldTest : public QObject {
    Q_OBJECT

    World town(Load load = Load::DataOnly) {
        return World(scratch_.write("town.dusk",
                                    sceneText(R"("hour": 22, "properties": {"music": "waltz"})", R"(
            {"type": "sprite", "name": "Pond", "image": "pond.png", "effects": [{"type": "vortex", "angle": 90}]},
            {"type": "light", "name": "Lamp", "position": [100, 90], "properties": {"fuel": 3, "tags": ["a"]},
             "fade": {"keys": [{"hour": 4, "value": 40}, {"hour": 20, "value": 120}]}})")),
                     load);
    }

    Scratch scratch_;

private slots:
    void dataLoadsWithNoGlAndNoImages() {
        const World world = town();
        const Handle lamp = world.find("Lamp").value();
        QCOMPARE(world.objects("light"), std::vector{lamp});
        QCOMPARE(world.objects().size(), 2U);
        QCOMPARE(world.position(lamp), (Vec2{100, 90}));
        QCOMPARE(world.get(lamp, "fade"), PropertyValue(100.0));
        QCOMPARE(world.get(world.find("Pond").value(), "effects.0.angle"), PropertyValue(90.0));
        QCOMPARE(world.custom(lamp, "fuel"), PropertyValue(3.0));
        QCOMPARE(world.custom(lamp, "tags"), PropertyValue("[\"a\"]"));
        QCOMPARE(world.custom({}, "music"), PropertyValue("waltz"));
        QVERIFY(!world.custom(lamp, "oil") && !world.find("Moon"));
    }

    void aMissingImageIsNamedWithItsSprite() {
        const QString message = errorOf([&] { town(Load::Everything); });
        VERIFY_CONTAINS(message, "town.dusk:2: sprite \"Pond\": ");
        VERIFY_CONTAINS(message, "pond.png: no such file");
    }

    void valuesCanBeWrittenThePlainWay() {
        World world = town();
        const Handle lamp = world.find("Lamp").value();
        world.set(lamp, "fade", 2);
        world.set(lamp, "color", "#ff0000");
        QCOMPARE(world.get(lamp, "fade"), PropertyValue(2.0));
        QCOMPARE(world.get(lamp, "color"), PropertyValue(Color{1, 0, 0}));
    }

    void theClockRunsAndWraps() {
        World world = town();
        world.advance(5);
        QCOMPARE(world.hour(), 22.0);
        world.setDayLength(48);
        world.advance(10);
        QCOMPARE(world.hour(), 3.0);
        QCOMPARE(world.time(), 15.0);
        world.setHour(-1);
        QCOMPARE(world.hour(), 23.0);
    }

    void whatCannotBeDoneIsAnErrorAndChangesNothing() {
        World world = town();
        const Handle lamp = world.find("Lamp").value();
        VERIFY_CONTAINS(errorOf([&] { world.set(lamp, "fade", -1.0); }), "numbers from 0 to");
        VERIFY_CONTAINS(errorOf([&] { world.set(lamp, "fade", true); }), "takes a number");
        VERIFY_CONTAINS(errorOf([&] { world.set(lamp, "falloff", "odd"); }), "odd");
        VERIFY_CONTAINS(errorOf([&] { world.set(lamp, "size", 1.0); }), "no property");
        VERIFY_CONTAINS(
            errorOf([&] { world.set(world.find("Pond").value(), "effects.1.angle", 1.0); }),
            "no property");
        VERIFY_CONTAINS(errorOf([&] { world.setPosition({99}, {}); }), "id 99");
        VERIFY_CONTAINS(errorOf([&] {
                            world.setPosition(lamp, {std::nan(""), 0});
                        }),
                        "numbers from");
        VERIFY_CONTAINS(errorOf([&] { world.advance(std::nan("")); }), "finite");
        QCOMPARE(world.get(lamp, "fade"), PropertyValue(100.0));
        QCOMPARE(world.time(), 0.0);
    }

    void everyRowCanBeCopiedByName() {
        Dice dice(2);
        Scene varied = sceneWithEveryType();
        saveScene(varied, scratch_.write("plain.dusk", ""));
        forEachRecord(varied, [&](Id, Record record) {
            for (const Property& row : record.table->rows)
                record.set(row, otherValue(row, dice, true, "/a.png"));
        });
        saveScene(varied, scratch_.path("varied.dusk"));
        const World from(scratch_.path("varied.dusk"), Load::DataOnly);
        World to(scratch_.path("plain.dusk"), Load::DataOnly);

        Id previous = 99;
        int effect = 0;
        forEachRecord(varied, [&](Id id, Record record) {
            const bool isEffect = std::exchange(previous, id) == id;
            const std::string prefix = isEffect ? "effects." + std::to_string(effect++) + "." : "";
            for (const Property& row : record.table->rows) {
                // These must name something.
                if (row.kind == Kind::FrameName || row.key == "preset" || row.key == "sheet")
                    continue;
                const std::string key = prefix + std::string(row.key);
                QVERIFY2(to.get({id}, key) != from.get({id}, key), key.c_str());
                to.set({id}, key, from.get({id}, key));
                QVERIFY2(to.get({id}, key) == from.get({id}, key), key.c_str());
            }
        });
    }
};

DUSKLINE_SUITE("world", WorldTest, QCoreApplication)
#include "world_test.moc"
