#include "tests/plugin/driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QOpenGLWidget>
#include <QSignalSpy>
#include <QUndoStack>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr const char* artAndLamp = R"(
    {"type": "sprite", "id": 1, "image": "art.png", "position": [200, 150],
     "effects": [{"type": "vortex", "radius": 0.25, "angle": 0, "round": true}]},
    {"type": "light", "id": 2, "position": [60, 60], "glare": 30, "fade": 40, "color": "#ff2000"})";

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private slots:
    void draggingMovesTheSelectionInOneStep() {
        Driver driver;
        driver.open(artAndLamp);
        driver.drag({{62, 61}, {70, 70}, {92, 81}});
        QCOMPARE(driver.saved().position(secondObject), (Vec2{90, 80}));
        driver.click({350, 280}, Qt::ShiftModifier);
        driver.drag({{90, 80}, {95, 80}, {100, 80}});
        QCOMPARE(driver.saved().position(firstObject), (Vec2{210, 150}));
        Driver::key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(driver.saved().position(secondObject), (Vec2{100, 90}));
        QCOMPARE(driver.steps(), 3);
        for (int i = 0; i < 3; ++i)
            Driver::key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.saved().position(secondObject), (Vec2{60, 60}));
    }

    void draggingOverTheLevelSelectsAndDoesNotMoveIt() {
        Driver driver;
        driver.open(artAndLamp);
        driver.drag({{20, 20}, {50, 50}, {120, 120}});
        QVERIFY(!driver.editor->isModified());
        Driver::key(Qt::Key_Delete);
        QCOMPARE(driver.saved().objects().size(), 1U);
        QVERIFY(driver.saved().has(firstObject));
    }

    void aWobblyClickAndAnEscapedDragChangeNothing() {
        Driver driver;
        driver.open(artAndLamp);
        driver.drag({{60, 60}, {62, 61}});
        Driver::key(Qt::Key_L);
        driver.press({{300, 200}, {340, 200}});
        QCOMPARE(driver.steps(), 1);
        Driver::key(Qt::Key_Delete);
        Driver::key(Qt::Key_Escape);
        QTest::mouseRelease(driver.viewport, Qt::LeftButton);
        QCOMPARE(driver.editor->undoStack()->count(), 0);
        QVERIFY(!driver.editor->isModified());
        QCOMPARE(driver.saved().objects("light").size(), 1U);
    }

    void aHostsUndoEndsTheDrag() {
        Driver driver;
        driver.open({});
        Driver::key(Qt::Key_L);
        driver.press({{300, 200}, {340, 200}});
        driver.editor->undoStack()->undo();
        QTest::mouseMove(driver.viewport, driver.at({360, 200}));
        QTest::mouseRelease(driver.viewport, Qt::LeftButton);
        QVERIFY(driver.saved().objects().empty());
    }

    void handlesSetGlareAndFade() {
        Driver driver;
        driver.open(artAndLamp);
        driver.click({60, 60});
        driver.drag({{130, 60}, {140, 60}, {160, 60}});
        driver.drag({{30, 60}, {20, 60}, {10, 60}});
        const World world = driver.saved();
        QCOMPARE(world.get(secondObject, "fade"), PropertyValue(70.0));
        QCOMPARE(world.get(secondObject, "glare"), PropertyValue(50.0));
        QCOMPARE(driver.steps(), 2);
    }

    void handlesSetAVortexsAngleRadiusAndCentre() {
        Driver driver;
        driver.open(artAndLamp);
        driver.click({350, 280});
        // Half-way out, the picture turns by an eighth of the angle. This is three quarters round.
        driver.drag({{162.5, 150}, {170, 180}, {200, 188}, {238, 150}, {200, 112}});
        driver.drag({{275, 150}, {290, 150}, {320, 150}});
        driver.drag({{200, 150}, {180, 150}, {100, 90}});
        const World world = driver.saved();
        VERIFY_NEAR(std::get<double>(world.get(firstObject, "effects.0.angle")), 270 * 8, 15);
        QCOMPARE(world.get(firstObject, "effects.0.radius"), PropertyValue(0.4));
        QCOMPARE(world.get(firstObject, "effects.0.centre"), PropertyValue(Vec2{0.25, 0.3}));
        QCOMPARE(driver.steps(), 3);
    }

    void clicksPassThroughTransparentPixels() {
        Driver driver;
        driver.write("ring.png", paint(100, 100, [](int x, int) {
                         return Rgba{9, 9, 9, x < 50 ? 255 : 0};
                     }));
        driver.open(QString(artAndLamp) +
                    R"(, {"type": "sprite", "image": "ring.png", "position": [300, 200]})");
        driver.click({340, 240});
        Driver::key(Qt::Key_Delete);
        QVERIFY(driver.saved().objects("sprite") != std::vector{firstObject});
        QCOMPARE(driver.saved().objects("sprite").size(), 1U);
    }

    void aLaterDropLandsUnderThePointer() {
        Driver driver;
        driver.open(artAndLamp);
        driver.write("tree.png", filled(21, 20, {0, 99, 0, 255}));
        driver.drop("tree.png", {300, 200});
        const World world = driver.saved();
        const Handle tree = world.find("tree").value();
        VERIFY_NEAR(world.position(tree).x, 300, 1.5);
        QCOMPARE(std::fmod(world.position(tree).x, 1), 0.5);
        QCOMPARE(world.get(tree, "filter"), PropertyValue("nearest"));
        QCOMPARE(world.size(), (Vec2{400, 300}));
    }

    void theWheelZoomsAtTheCursorAndTheMiddleButtonPans() {
        Driver driver;
        driver.open(artAndLamp);
        const QPoint cursor = driver.at({60, 60});
        const double width = driver.editor->visibleArea().width();
        QWheelEvent wheel(cursor, driver.viewport->mapToGlobal(cursor), {}, {0, 480}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(driver.viewport, &wheel);
        QCOMPARE(driver.editor->visibleArea().width(), width / 2);
        QCOMPARE_LE((driver.at({60, 60}) - cursor).manhattanLength(), 2);

        QTest::mousePress(driver.viewport, Qt::MiddleButton, {}, cursor);
        QTest::mouseMove(driver.viewport, cursor + QPoint(50, 20));
        QTest::mouseRelease(driver.viewport, Qt::MiddleButton);
        QCOMPARE_LE((driver.at({60, 60}) - cursor - QPoint(50, 20)).manhattanLength(), 2);
        QVERIFY(!driver.editor->isModified());
    }

    void aLightsIconHasItsColour() {
        Driver driver;
        driver.open(artAndLamp);
        const QPoint icon = driver.at({60, 60}) * driver.viewport->devicePixelRatioF();
        QCOMPARE(driver.viewport->grab().toImage().pixelColor(icon), QColor("#ff2000"));
        QVERIFY(driver.editor->grabFrame().pixelColor(icon) != QColor("#ff2000"));
    }

    void playingMovesTheDayAndAPausedEditorRests() {
        Driver driver;
        driver.open(artAndLamp, R"("hour": 5)");
        Driver::key(Qt::Key_P);
        QTRY_VERIFY(driver.editor->hour() > 5.1);
        QTest::mouseClick(driver.find("playButton"), Qt::LeftButton);
        QTest::qWait(100);
        const QSignalSpy frames(driver.viewport->findChild<QOpenGLWidget*>(),
                                &QOpenGLWidget::frameSwapped);
        const double hour = driver.editor->hour();
        QTest::qWait(100);
        QCOMPARE(driver.editor->hour(), hour);
        QCOMPARE(frames.size(), 0);
        QVERIFY(!driver.editor->isModified());
    }
};

DUSKLINE_SUITE("viewport", ViewportTest, QApplication)
#include "viewport_test.moc"
