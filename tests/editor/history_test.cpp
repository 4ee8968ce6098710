#include "editor/commands/arrange.h"
#include "editor/commands/clipboard.h"
#include "editor/commands/create.h"
#include "editor/commands/presets.h"
#include "editor/commands/transform.h"
#include "editor/timeline/tracks.h"
#include "scene/scene_file.h"
#include "scene/walk.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::editor;
using namespace duskline::test;

namespace {

std::vector<Address> addressesIn(const Scene& scene) {
    std::vector<Address> addresses;
    forEachRecord(scene, [&](Id id, ConstRecord) {
        Address next{id};
        if (!addresses.empty() && addresses.back().id == id)
            next.effect = addresses.back().effect ? *addresses.back().effect + 1 : 0;
        addresses.push_back(next);
    });
    return addresses;
}

QString order(const Scene& scene) {
    QString names;
    for (const Layer& layer : scene.layers) {
        names += QString::fromStdString(layer.name) + ':';
        for (const Object& object : layer.objects)
            names += QString::fromStdString(entityOf(object).name);
    }
    return names;
}

void makeRandomEdit(Workspace& workspace, Dice& dice) {
    const Scene& scene = workspace.document.scene();
    const std::vector<Address> addresses = addressesIn(scene);
    const Address address = addresses[dice.below(addresses.size())];
    workspace.selection.set({});
    for (std::size_t count = dice.below(4); count > 0; --count)
        if (const Id id = addresses[dice.below(addresses.size())].id; id != sceneId)
            workspace.selection.toggle(id);

    const std::vector<Property>& rows = workspace.content().record(address)->table->rows;
    const Property& picked = rows[dice.below(rows.size())];
    const Property& row =
        picked.key == "preset" ? rows.front() : picked; // It has its own commands.
    const std::string preset = std::array{"Torch", "Neon", "Own", "Renamed"}.at(dice.below(4));
    workspace.document.setEditsPresets(dice.below(2) == 0);
    const std::vector<Object> types = knownTypes<Object>();
    const std::vector<std::function<void()>> edits{
        [&] { addObject(workspace, types[dice.below(types.size())], "add"); },
        [&] { addLayer(workspace); },
        [&] { deleteSelection(workspace); },
        [&] {
            duplicateSelection(workspace, {3, 4});
        },
        [&] {
            placePreset(workspace, preset, {dice.between(0, 99), 5});
        },
        [&] { applyPreset(workspace, preset); },
        [&] { makePreset(workspace, "Own"); },
        [&] { renamePreset(workspace, preset, dice.below(2) == 0 ? "" : "Renamed"); },
        [&] { pushOverrides(workspace); },
        [&] { revertToPreset(workspace); },
        [&] {
            layLamps(workspace, lightLikeSelected(workspace, 1), {{1, 2}, {3, 4}});
        },
        [&] { alignSelection(workspace, Axis::Down, 0.5); },
        [&] { distributeSelection(workspace, Axis::Across); },
        [&] { toggleLocked(workspace, workspace.selection.ids()); },
        [&] {
            const Reshaping reshaping(workspace, workspace.selection.ids());
            const Gesture gesture = workspace.document.newGesture();
            for (int step = 0; step < 3; ++step)
                workspace.document.edit(
                    "turn", reshaping.about({}, dice.between(0, 90), dice.between(0.5, 2)),
                    gesture);
        },
        [&] {
            for (const Track& track : tracksOf(workspace, address.id))
                if (track.property != nullptr)
                    track.bindingIn(workspace).commitChange([&](const Value& old) {
                        const Value more = withKeyAdded(old, double(dice.below(24)));
                        return withKeysShifted(more, keyHoursOf(more), 1.5);
                    });
        },
        [&] { restackSelection(workspace, dice.below(2) == 0); },
        [&] {
            MoveGesture(workspace, Gesture::Single).moveBy({dice.between(-9, 9), 1});
        },
        [&] {
            if (workspace.content().find<Sprite>(address.id) != nullptr)
                addEffect(workspace, address.id, startingVortex());
        },
        [&] {
            if (workspace.content().object(address.id) == nullptr)
                return;
            const Layer& layer = scene.layers[dice.below(scene.layers.size())];
            moveObjectsTo(workspace, {address.id}, layer.id, dice.below(layer.objects.size() + 1));
        },
        [&] {
            const Value value = otherValue(row, dice, dice.below(2) == 0, "/a.png");
            workspace.document.edit("set", {SetValue{address, std::string(row.key), value}});
        }};
    edits[std::min(dice.below(edits.size() + 8), edits.size() - 1)]();
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    static void open(Workspace& workspace, const Scene& scene) {
        workspace.document.take({scene, {}});
    }

private slots:
    void everyRowIsSetKeyedAndUndone() {
        Workspace workspace;
        Document& document = workspace.document;
        const Scene start = sceneWithEveryType();
        open(workspace, start);
        Dice dice(1);
        for (const Address& address : addressesIn(start)) {
            for (const Property& row : workspace.content().record(address)->table->rows) {
                for (const bool keyed : {false, true}) {
                    const Value value = otherValue(row, dice, keyed, "/a.png");
                    document.edit("set", {SetValue{address, std::string(row.key), value}});
                    QVERIFY2(workspace.content().record(address)->get(row) == value,
                             row.key.data());
                    QVERIFY(document.isModified());
                    document.undoStack().undo();
                    QVERIFY2(document.scene() == start && !document.isModified(), row.key.data());
                }
            }
        }
    }

    void randomEditsUndoAndRedoExactly() {
        for (unsigned seed = 0; seed < 5; ++seed) {
            Workspace workspace;
            QUndoStack& stack = workspace.document.undoStack();
            open(workspace, sceneWithEveryType());
            const auto text = [&] { return formatScene(workspace.document.scene(), "/a.dusk"); };
            const std::string first = text();
            Dice dice(seed);
            for (int i = 0; i < 500; ++i)
                makeRandomEdit(workspace, dice);
            const std::string last = text();
            QCOMPARE_GT(stack.count(), 150);
            QVERIFY(parseScene(last, "/a.dusk").scene == workspace.document.scene());
            stack.setIndex(0);
            QVERIFY(text() == first);
            stack.setIndex(stack.count());
            QVERIFY(text() == last);
        }
    }

    void aRenamedPresetCannotCloseACircle() {
        Workspace workspace;
        open(workspace,
             parseScene(sceneText(R"("presets": {"A": {"preset": "B"}})"), "/a.dusk").scene);
        renamePreset(workspace, "A", "B");
        QVERIFY(workspace.document.scene().presets.contains("B 2"));
    }

    void aGestureIsOneStepAndOneThatChangesNothingIsNone() {
        Workspace workspace;
        const QUndoStack& stack = workspace.document.undoStack();
        const Id id = addObject(workspace, Light(), "add");
        MoveGesture first(workspace, workspace.document.newGesture());
        first.moveBy({1, 0});
        first.moveBy({5, 0});
        QCOMPARE(stack.count(), 2);
        MoveGesture thereAndBack(workspace, workspace.document.newGesture());
        thereAndBack.moveBy({3, 3});
        QCOMPARE(stack.count(), 3);
        thereAndBack.moveBy({});
        QCOMPARE(stack.count(), 2);
        workspace.document.edit("set", {SetValue{{id}, "fade", Animated(-5.0)}});
        QCOMPARE(workspace.content().find<Light>(id)->fade, Animated(0.0));
    }

    void restackingKeepsTheOrderOfWhatMoves() {
        Workspace workspace;
        open(workspace, parseScene(sceneText({}, R"({"type": "light", "id": 1, "name": "a"},
            {"type": "light", "id": 2, "name": "b"}, {"type": "light", "id": 3, "name": "c"},
            {"type": "light", "id": 4, "name": "d"})"),
                                   "/a.dusk")
                            .scene);
        const Scene& scene = workspace.document.scene();
        workspace.selection.set({1, 2, 4});
        restackSelection(workspace, true);
        QCOMPARE(order(scene), "World:cabd");
        restackSelection(workspace, true);
        QCOMPARE(workspace.document.undoStack().count(), 1);
        addLayer(workspace);
        moveObjectsTo(workspace, {4, 3}, scene.layers[1].id, 0);
        QCOMPARE(order(scene), "World:abLayer:cd");
        moveLayerTo(workspace, scene.layers[0].id, 2);
        QCOMPARE(order(scene), "Layer:cdWorld:ab");
    }
};

DUSKLINE_SUITE("history", HistoryTest, QCoreApplication)
#include "history_test.moc"
