#include "base/files.h"
#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QTreeView>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto lamps =
    R"({"type": "light", "name": "a", "position": [60, 60], "glare": 0, "fade": 30},
    {"type": "light", "name": "b", "position": [100, 140], "glare": 0, "fade": 40, "shadows": false, "falloff": "linear"},
    {"type": "light", "name": "c", "position": [260, 100], "glare": 0, "fade": 30})";

Vec2 placeOf(Scene scene, const std::string& name) {
    return partOf<Placed>(objectCalled(scene, name))->position.at(0);
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aSpriteIsScaledAndTurnedByItsHandles() {
        Driver driver;
        driver.write("crate.png", noise(80, 80));
        driver.open(
            R"({"type": "sprite", "name": "s", "image": "crate.png", "position": [140, 140]})");
        driver.click({140, 140});
        driver.drag({{180, 180}, {220, 220}});
        Scene scene = driver.savedScene();
        QCOMPARE(the<Sprite>(scene, "s").scale.at(0), (Vec2{1.5, 1.5}));
        QCOMPARE(placeOf(scene, "s"), (Vec2{160, 160}));
        driver.drag({{220, 160}, {340, 170}});
        scene = driver.savedScene();
        QCOMPARE(the<Sprite>(scene, "s").scale.at(0), (Vec2{3, 1.5}));
        QCOMPARE(placeOf(scene, "s"), (Vec2{220, 160}));
        driver.drag({{220, 78}, {303, 84}}, Qt::ShiftModifier);
        scene = driver.savedScene();
        QCOMPARE(the<Sprite>(scene, "s").rotation.at(0), 45.0);
        QCOMPARE(driver.steps(), 3);
    }

    void aGroupIsScaledAndTurnedAsOne() {
        Driver driver;
        driver.open(
            R"({"type": "light", "name": "a", "position": [100, 100], "glare": 10, "fade": 20, "shape": "spot"},
            {"type": "zone", "name": "z", "position": [150, 150], "points": [[-10, -10], [10, -10], [10, 10]]})");
        driver.drag({{20, 20}, {300, 250}});
        driver.drag({{176, 176}, {252, 252}});
        Scene scene = driver.savedScene();
        QCOMPARE(placeOf(scene, "z"), (Vec2{200, 200}));
        QCOMPARE(the<Light>(scene, "a").fade.at(0), 40.0);
        driver.drag({{160, 66}, {260, 160}});
        scene = driver.savedScene();
        QCOMPARE(placeOf(scene, "a"), (Vec2{220, 100}));
        QCOMPARE(the<Light>(scene, "a").rotation.at(0), 90.0);
        QCOMPARE(the<Zone>(scene, "z").points.front().front(), (Vec2{20, -20}));
    }

    void movesAndShapesSnap() {
        Driver driver;
        driver.open(lamps);
        Driver::key(Qt::Key_2, Qt::ControlModifier);
        driver.drag({{61, 61}, {94, 83}});
        QCOMPARE(placeOf(driver.savedScene(), "a"), (Vec2{96, 80}));
        Driver::key(Qt::Key_Right, Qt::ShiftModifier);
        Driver::key(Qt::Key_Down);
        QCOMPARE(placeOf(driver.savedScene(), "a"), (Vec2{112, 81}));
        Driver::key(Qt::Key_O);
        driver.drag({{203, 197}, {261, 236}});
        Scene scene = driver.savedScene();
        QCOMPARE(the<Occluder>(scene, "Occluder").size.at(0), (Vec2{48, 48}));

        driver.write("tiles.png", noise(64, 64));
        driver.write(
            "m.tmx",
            tmx(4, 1, inlineTileset() + tileLayer(1, "G", 4, {1, 1, 1, 1}, R"(offsetx="3")")));
        QVERIFY(driver.editor->open(driver.qtPath("m.tmx"), nullptr));
        driver.editor->lookAt({32, 8}, 4);
        Driver::key(Qt::Key_3, Qt::ControlModifier);
        Driver::key(Qt::Key_L);
        driver.click({29, 6});
        QCOMPARE(placeOf(driver.savedScene(), "Light"), (Vec2{27, 8}));
    }

    void altDragLeavesTheOriginalAndIsOneStep() {
        Driver driver;
        driver.open(lamps);
        driver.drag({{60, 60}, {70, 200}, {80, 240}}, Qt::AltModifier);
        QCOMPARE(placeOf(driver.savedScene(), "a"), (Vec2{60, 60}));
        QCOMPARE(placeOf(driver.savedScene(), "a 2"), (Vec2{80, 240}));
        QCOMPARE(driver.steps(), 1);
    }

    void theContextMenuAlignsAndDistributes() {
        Driver driver;
        driver.open(lamps);
        Driver::key(Qt::Key_A, Qt::ControlModifier);
        driver.rightClick({100, 140});
        Driver::pick({"Align", "Space evenly across"});
        QCOMPARE(placeOf(driver.savedScene(), "b"), (Vec2{160, 140}));
        driver.rightClick({60, 60});
        Driver::pick({"Align", "Bottom edges"});
        QCOMPARE(placeOf(driver.savedScene(), "a"), (Vec2{60, 140}));
        QCOMPARE(placeOf(driver.savedScene(), "c"), (Vec2{260, 140}));
    }

    void aPasteIntoAnotherSceneLooksAsItDid() {
        Driver source;
        source.open(
            R"({"type": "sprite", "name": "s", "image": "art.png", "position": [200, 150]},
            {"type": "light", "name": "a", "preset": "Lamp", "position": [60, 60]})",
            R"("moments": {"curfew": 22}, "presets": {"Lamp": {"color": "#ff0000", "fade": 70, "schedule": {"on": "curfew"}}})");
        Driver::key(Qt::Key_A, Qt::ControlModifier);
        Driver::key(Qt::Key_C, Qt::ControlModifier);
        Driver target;
        target.open(lamps, R"("presets": {"Lamp": {"color": "#0000ff", "fade": 70}})");
        target.rightClick({140, 205});
        Driver::pick({"Paste here"});
        Scene scene = target.savedScene();
        const Light& pasted = the<Light>(scene, "a 2");
        QCOMPARE(pasted.position.at(0), (Vec2{70, 160}));
        QCOMPARE(pasted.color.at(0), (Color{1, 0, 0}));
        QCOMPARE(pasted.overrides, (Overrides{"color", "schedule.on"}));
        QCOMPARE(scene.environment.moments.at("curfew"), 22.0);
        QVERIFY(std::filesystem::equivalent(pathFromUtf8(the<Sprite>(scene, "s").image),
                                            source.path("art.png")));
        QCOMPARE(target.steps(), 1);
        QCOMPARE(target.problemShown(), "");
    }

    void aPastedLightStaysOnItsOwnLayerOfTwoWithOneName() {
        Driver driver;
        driver.write(
            "scene.dusk",
            R"({"format": "duskline", "version": 1, "layers": [{"id": 1, "name": "Props"}, {"id": 2, "name": "Props",
            "objects": [{"type": "light", "name": "a", "for_each": {"layer": 2}}]}]})");
        QVERIFY(driver.editor->open(driver.qtPath("scene.dusk"), nullptr));
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_X, Qt::Key_V})
            Driver::key(key, Qt::ControlModifier);
        Scene scene = driver.savedScene();
        QCOMPARE(the<Light>(scene, "a").forEach.layer, 2U);
        QCOMPARE(scene.layers.size(), 2U);
        QCOMPARE(driver.steps(), 2);
    }

    void lampsAreLaidEvenlyAndShareAPreset() {
        Driver driver;
        driver.open(
            R"({"type": "light", "name": "a", "position": [40, 250], "glare": 0, "fade": 50})");
        driver.click({40, 250});
        Driver::key(Qt::Key_R);
        for (const QPointF point : {QPointF(100, 50), {250, 50}, {250, 150}})
            driver.click(point);
        Driver::key(Qt::Key_Return);
        std::vector<Vec2> places;
        const Scene scene = driver.savedScene();
        for (const Object& object : scene.layers.back().objects)
            if (std::get<Light>(object).preset == "a")
                places.push_back(std::get<Light>(object).position.at(0));
        QCOMPARE(places, (std::vector<Vec2>{
                             {100, 50}, {150, 50}, {200, 50}, {250, 50}, {250, 100}, {250, 150}}));
        QCOMPARE(driver.steps(), 1);
    }

    void theTreeSearchesLocksAndSolos() {
        Driver driver;
        driver.open(
            QString(lamps) +
                R"(, {"type": "sprite", "name": "art", "image": "art.png", "position": [200, 150]})",
            R"("sky": {"ambient": "#000000"})");
        auto* tree = driver.find<QTreeView>("tree");
        const auto clickCell = [&](int row, int column) {
            QTest::mouseClick(
                tree->viewport(), Qt::LeftButton, {},
                tree->visualRect(tree->model()->index(row, column, tree->model()->index(1, 0)))
                    .center());
        };
        clickCell(1, 1);
        QCOMPARE(driver.shownAt({60, 60}), QColor(Qt::black));
        QCOMPARE_GT(driver.shownAt({260, 100}).red(), 100);
        QVERIFY(!driver.editor->isModified());
        clickCell(1, 1);
        QCOMPARE_GT(driver.shownAt({60, 60}).red(), 100);

        clickCell(3, 2);
        driver.drag({{60, 60}, {90, 90}});
        Scene scene = driver.savedScene();
        QVERIFY(the<Light>(scene, "a").locked && placeOf(scene, "a") == (Vec2{60, 60}));

        Driver::key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "LIGHT");
        QVERIFY(tree->isRowHidden(0, tree->model()->index(1, 0)));
        Driver::key(Qt::Key_Return);
        Driver::key(Qt::Key_Delete);
        QCOMPARE(driver.savedScene().layers.front().objects.size(), 1U);
    }

    void mixedValuesAreShownAndLeftAlone() {
        Driver driver;
        driver.open(lamps);
        Driver::key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(driver.find("fade")->findChild<QLineEdit*>()->text(), "");
        QCOMPARE(driver.find("glare")->findChild<QLineEdit*>()->text(), "0 px");
        QCOMPARE(driver.find("falloff")->findChild<QComboBox*>()->currentIndex(), -1);
        QCOMPARE(driver.find("shadows")->findChild<QCheckBox*>()->checkState(),
                 Qt::PartiallyChecked);
        for (const char* key : {"fade", "name", "position", "glare"})
            driver.find(key)->findChild<QLineEdit*>()->setFocus();
        QCOMPARE(driver.steps(), 0);
        driver.type("fade", "30"); // What the first of them has.
        driver.type("position", "77", 1);
        Scene scene = driver.savedScene();
        QCOMPARE(the<Light>(scene, "b").fade.at(0), 30.0);
        QCOMPARE(placeOf(scene, "b"), (Vec2{100, 77}));
        QCOMPARE(driver.find("fade")->findChild<QLineEdit*>()->text(), "30 px");
    }

    void aNumberIsDraggedFoundAndReverted() {
        Driver driver;
        driver.open(lamps);
        driver.click({60, 60});
        Driver::key(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(QApplication::focusWidget(), "fade");
        QVERIFY(driver.find("fade")->isVisible() && !driver.find("color")->isVisible());
        Driver::dragIn(driver.find("fade")->findChild<QLineEdit*>(), {{10, 8}, {20, 8}, {35, 8}});
        Scene scene = driver.savedScene();
        QCOMPARE(the<Light>(scene, "a").fade.at(0), 55.0);
        QCOMPARE(driver.steps(), 1);
        QTest::mouseClick(driver.find("fade.revert"), Qt::LeftButton);
        scene = driver.savedScene();
        QCOMPARE(the<Light>(scene, "a").fade, Light().fade);
        QVERIFY(!driver.find("fade.revert")->isVisible());
    }

    // CIE illuminant A is a body at 2,856 K, and (255, 178, 99) in sRGB.
    void aColourIsChosenByTemperature() {
        Driver driver;
        driver.open(lamps);
        driver.click({60, 60});
        QTest::mouseClick(driver.find("color")->findChild<QAbstractButton*>(), Qt::LeftButton);
        auto* picker = driver.editor->widget()->findChild<QColorDialog*>();
        activate(*picker);
        auto* slider = picker->findChild<QSlider*>("temperature");
        QTest::keyClick(slider, Qt::Key_Home);
        QCOMPARE_LT(picker->currentColor().green(), 130);
        slider->setValue(2856);
        QTest::keyClick(picker, Qt::Key_Return);
        Scene scene = driver.savedScene();
        const Color color = the<Light>(scene, "a").color.at(0);
        VERIFY_NEAR(color.g * 255, 178, 2);
        VERIFY_NEAR(color.b * 255, 99, 2);
        QCOMPARE(driver.steps(), 1);
    }
};

DUSKLINE_SUITE("editing", EditingTest, QApplication)
#include "editing_test.moc"
