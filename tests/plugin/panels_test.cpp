#include "tests/plugin/driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTreeView>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr const char* objects = R"(
    {"type": "sprite", "id": 1, "image": "art.png", "position": [200, 150]},
    {"type": "light", "id": 2, "name": "<b>Lamp", "position": [60, 60], "properties": {"fuel": 1}},
    {"type": "light", "id": 3, "position": [300, 200]})";
constexpr Handle otherLamp{3};

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void typingUpdatesLiveAndIsOneStep() {
        Driver driver;
        driver.open(objects, R"("sky": {"night": "#000000ff"})");
        driver.click({60, 60});
        const QImage before = driver.editor->grabFrame();
        driver.find("fade")->findChild<QLineEdit*>()->setFocus();
        Driver::key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "25,5");
        QVERIFY(driver.editor->grabFrame() != before);
        Driver::key(Qt::Key_Return);
        QCOMPARE(driver.steps(), 1);
        QCOMPARE(driver.saved().get(secondObject, "fade"), PropertyValue(25.5));
        Driver::key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.editor->grabFrame() == before);
        QCOMPARE(driver.find("fade")->findChild<QLineEdit*>()->text(), "112 px");
        Driver::key(Qt::Key_L);
        driver.click({200, 100});
        driver.find("fade")->findChild<QLineEdit*>()->setFocus();
        Driver::key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(driver.saved().objects("light").size(), 4U);
    }

    void eachSliderDragIsOneStepForTheWholeSelection() {
        Driver driver;
        driver.open(objects);
        driver.click({60, 60});
        driver.click({300, 200}, Qt::ShiftModifier);
        auto* slider = driver.find("intensity")->findChild<QSlider*>();
        for (const int end : {-20, slider->width() + 20}) {
            QTest::mousePress(slider, Qt::LeftButton);
            QTest::mouseMove(slider, {slider->width() / 3, 5});
            QTest::mouseMove(slider, {end, 5});
            QTest::mouseRelease(slider, Qt::LeftButton, {}, {end, 5});
        }
        driver.type("position", "7", 1);
        QCOMPARE(driver.steps(), 3);
        const World world = driver.saved();
        QCOMPARE(world.get(secondObject, "intensity"), PropertyValue(3.0));
        QCOMPARE(world.get(otherLamp, "intensity"), PropertyValue(3.0));
        QCOMPARE(world.position(secondObject), (Vec2{60, 7}));
        QCOMPARE(world.position(otherLamp), (Vec2{300, 7}));
    }

    void aKeyedPropertyIsEditedAtThePreviewsHour() {
        Driver driver;
        driver.open(objects, R"("hour": 6)");
        driver.click({60, 60});
        QTest::mouseClick(driver.find("glare.key"), Qt::LeftButton);
        driver.editor->setHour(18);
        driver.type("glare", "40");
        driver.editor->setHour(12);
        QCOMPARE(driver.find("glare")->findChild<QLineEdit*>()->text(), "28 px");
        driver.scrub(12, 6.1); // Near enough for the key to catch it.
        QTest::mouseClick(driver.find("glare.key"), Qt::LeftButton);
        QCOMPARE(driver.saved().get(secondObject, "glare"), PropertyValue(40.0));
    }

    void theColourPickerIsLiveAndCancelTakesItBack() {
        Driver driver;
        driver.open(objects);
        const QImage before = driver.editor->grabFrame();
        QTest::mouseClick(driver.find("sky.ambient")->findChild<QPushButton*>(), Qt::LeftButton);
        auto* dialog = driver.find("sky.ambient")->findChild<QDialog*>();
        activate(*dialog);
        const QList<QLineEdit*> boxes = dialog->findChildren<QLineEdit*>();
        QLineEdit* hex = *std::ranges::find(boxes, "#ffffff", &QLineEdit::text);
        hex->selectAll();
        QTest::keyClicks(hex, "#204080");
        QVERIFY(driver.editor->grabFrame() != before);
        QTest::keyClick(dialog, Qt::Key_Escape);
        QVERIFY(driver.editor->grabFrame() == before);
        QVERIFY(!driver.editor->isModified());
    }

    void effectsAreAddedEditedAndRemoved() {
        Driver driver;
        driver.open(objects);
        driver.click({200, 280});
        driver.choose("addEffect", "Vortex");
        driver.type("angle", "-200");
        QTest::keyClick(driver.find("motion")->findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(driver.saved().get(firstObject, "effects.0.angle"), PropertyValue(-200.0));
        QCOMPARE(driver.saved().get(firstObject, "effects.0.motion"), PropertyValue("wind"));
        QTest::mouseClick(driver.find("removeEffect"), Qt::LeftButton);
        VERIFY_CONTAINS(errorOf([&] { (void)driver.saved().get(firstObject, "effects.0.angle"); }),
                        "no property");
    }

    void gameDataStillBeingTypedIsSaved() {
        Driver driver;
        driver.open(objects);
        driver.click({60, 60});
        QTest::mouseClick(driver.find("properties")->findChild<QPushButton*>(), Qt::LeftButton);
        QTest::keyClicks(QApplication::focusWidget(), "cost");
        Driver::key(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "12.5");
        Driver::key(Qt::Key_S, Qt::ControlModifier);
        const World world(driver.path("scene.dusk"));
        QCOMPARE(world.custom(secondObject, "cost"), PropertyValue(12.5));
        QCOMPARE(world.custom(secondObject, "fuel"), PropertyValue(1.0));
    }

    void theTreeSelectsRenamesHidesAndReorders() {
        Driver driver;
        driver.open(objects);
        auto* tree = driver.find<QTreeView>("tree");
        const auto cell = [&](int row, int column) {
            return tree->model()->index(row, column, tree->model()->index(1, 0));
        };
        const auto clickCell = [&](int row, int column) {
            tree->setFocus();
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                              tree->visualRect(cell(row, column)).center());
        };
        driver.click({60, 60});
        QCOMPARE(tree->currentIndex().data().toString(), "<b>Lamp");

        clickCell(0, 0);
        Driver::key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Fxl");
        Driver::key(Qt::Key_Return);
        QCOMPARE(driver.find("name")->findChild<QLineEdit*>()->text(), "Fxl");
        clickCell(2, 3);
        Driver::key(Qt::Key_BracketLeft, Qt::ControlModifier);
        const World world = driver.saved();
        QCOMPARE(world.get(firstObject, "visible"), PropertyValue(false));
        QCOMPARE(world.objects().size(), 3U);
        QCOMPARE(world.position(world.objects()[1]), world.position(otherLamp));
        QCOMPARE(world.position(world.objects()[2]), world.position(secondObject));
    }

    void aSceneWithAMissingImageOpensAndSaysSo() {
        Driver driver;
        driver.open(
            R"({"type": "sprite", "name": "<b>x", "image": "gone.png", "position": [50, 50]})");
        QTRY_VERIFY(driver.find("problemCount")->isVisible());
        QCOMPARE(driver.problemShown(), R"(sprite "<b>x": gone.png: no such file)");
        driver.click({50, 50});
        Driver::key(Qt::Key_Delete);
        QTRY_COMPARE(driver.problemShown(), "");
    }
};

DUSKLINE_SUITE("panels", PanelsTest, QApplication)
#include "panels_test.moc"
