#include "tests/plugin/driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QUndoStack>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr Handle first{1};

QString textOf(const World& world, Handle handle, const char* key) {
    return QString::fromStdString(std::get<std::string>(world.get(handle, key)));
}

void unfold(const Driver& driver, const QString& heading) {
    for (QToolButton* button : driver.find("inspector")->findChildren<QToolButton*>())
        if (button->text() == heading)
            QTest::mouseClick(button, Qt::LeftButton);
}

} // namespace

class LightingToolsTest : public QObject {
    Q_OBJECT

private slots:
    void theOccluderToolDrawsEveryShapeInOneStepEach() {
        Driver driver;
        driver.open({});
        Driver::key(Qt::Key_O);
        driver.drag({{20, 20}, {40, 30}, {80, 60}});
        for (const QPointF point : {QPointF(200, 20), {260, 20}, {230, 90}, {201, 21}})
            driver.click(point);
        for (const QPointF point : {QPointF(20, 200), {100, 200}, {100, 150}, {100, 260}})
            driver.click(point);
        Driver::key(Qt::Key_Backspace);
        Driver::key(Qt::Key_Return);
        driver.click({300, 100});
        Driver::key(Qt::Key_Escape);
        // QTest's mouseMove cannot hold a key down.
        driver.press({{300, 200}});
        QMouseEvent move(QEvent::MouseMove, driver.at({330, 240}), QPointF(), Qt::NoButton,
                         Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(driver.viewport, &move);
        QTest::mouseRelease(driver.viewport, Qt::LeftButton);

        QCOMPARE(driver.steps(), 4);
        const World world = driver.saved();
        const std::vector<Handle> made = world.objects("occluder");
        QCOMPARE(world.get(made.at(0), "size"), PropertyValue(Vec2{60, 40}));
        QCOMPARE(textOf(world, made.at(1), "shape") + textOf(world, made.at(1), "points"),
                 "polygon[[-30, -35], [30, -35], [0, 35]]");
        QCOMPARE(textOf(world, made.at(2), "shape") + textOf(world, made.at(2), "points"),
                 "wall[[-40, 25], [40, 25], [40, -25]]");
        QCOMPARE(world.get(made.at(3), "radius"), PropertyValue(50.0));
    }

    void pointsAreMovedAddedAndRemoved() {
        Driver driver;
        driver.open(
            R"({"type": "zone", "id": 1, "position": [100, 100], "points": [[0, 0], [160, 0], [0, 100]]})");
        driver.click({100, 130});
        driver.drag({{260, 100}, {270, 100}, {300, 100}});
        driver.drag({{100, 150}, {90, 150}, {60, 150}});
        QCOMPARE(textOf(driver.saved(), first, "points"),
                 "[[0, 0], [200, 0], [0, 100], [-40, 50]]");
        QTest::mouseDClick(driver.viewport, Qt::LeftButton, {}, driver.at({100, 200}));
        QCOMPARE(textOf(driver.saved(), first, "points"), "[[0, 0], [200, 0], [-40, 50]]");
        QCOMPARE(driver.steps(), 3);
    }

    void aBoxIsResizedFromItsOppositeCorner() {
        Driver driver;
        driver.open(
            R"({"type": "occluder", "id": 1, "shape": "box", "position": [100, 100], "size": [80, 40]})");
        driver.click({120, 80});
        driver.drag({{140, 120}, {150, 130}, {160, 150}});
        QCOMPARE(driver.saved().get(first, "size"), PropertyValue(Vec2{100, 70}));
        QCOMPARE(driver.saved().position(first), (Vec2{110, 115}));
    }

    void aSpotsHandlesAimAndOpenIt() {
        Driver driver;
        driver.open(
            R"({"type": "light", "id": 1, "position": [100, 100], "shape": "spot", "glare": 0, "fade": 100, "outer_cone": 60})");
        driver.click({100, 100});
        QVERIFY(driver.find("outer_cone")->isVisible() && !driver.find("length")->isVisible());
        driver.drag({{186.6, 150}, {180, 160}, {170.7, 170.7}});
        driver.drag({{224, 100}, {200, 200}, {100, 224}});
        VERIFY_NEAR(std::get<double>(driver.saved().get(first, "outer_cone")), 90, 1);
        QCOMPARE(driver.saved().get(first, "rotation"), PropertyValue(90.0));
    }

    void zonesAndBlackHolesAreDraggedOut() {
        Driver driver;
        driver.open(R"({"type": "sprite", "image": "art.png", "position": [200, 150]})");
        Driver::key(Qt::Key_Z);
        driver.drag({{20, 20}, {40, 30}, {180, 140}});
        Driver::key(Qt::Key_B);
        driver.drag({{300, 200}, {310, 200}, {375, 200}});
        QCOMPARE(driver.steps(), 2);
        const QImage frame = driver.editor->grabFrame();
        QCOMPARE_LT(frame.pixelColor(driver.at({100, 80})).red(), 30);
        QCOMPARE(frame.pixelColor(driver.at({300, 200})), QColor(Qt::black));
        const World world = driver.saved();
        QCOMPARE(world.get(world.objects("black_hole").at(0), "radius"), PropertyValue(75.0));
    }

    void oneClickTracesASpriteAndItsShadowFollowsIt() {
        Driver driver;
        driver.write("post.png", paint(40, 40, [](int x, int) {
                         return Rgba{200, 0, 0, x >= 10 && x < 30 ? 255 : 0};
                     }));
        driver.open(R"({"type": "sprite", "id": 1, "image": "post.png", "position": [150, 150]},
                       {"type": "light", "position": [20, 150], "glare": 600})",
                    R"("background": "#ffffff", "sky": {"night": "#000000ff"})");
        const auto behind = [&] {
            return driver.editor->grabFrame().pixelColor(driver.at({300, 150})).red();
        };
        driver.click({150, 150});
        unfold(driver, "Shadow");
        QTest::mouseClick(driver.find("shadow.outline")->findChild<QToolButton*>(), Qt::LeftButton);
        QCOMPARE(textOf(driver.saved(), first, "shadow.outline"),
                 "[[30, 0], [30, 40], [10, 40], [10, 0]]");
        QCOMPARE(behind(), 0);
        driver.drag({{150, 150}, {150, 100}, {150, 50}});
        QCOMPARE(behind(), 255);
    }

    void aScheduleTakesAMomentOrATime() {
        Driver driver;
        driver.open(R"({"type": "light", "id": 1, "position": [100, 100]})", R"("hour": 21.5)");
        QTest::mouseClick(driver.find("moments")->findChild<QPushButton*>(), Qt::LeftButton);
        QTest::keyClicks(QApplication::focusWidget(), "curfew");
        Driver::key(Qt::Key_Return);
        driver.type("hour", "7:15");
        QCOMPARE(driver.saved().hour(), 7.25);
        driver.click({100, 100});
        QVERIFY(!driver.find("schedule.off")->isVisible());
        driver.type("schedule.on", "18:30");
        driver.type("schedule.off", "curfew");
        QTest::mouseClick(driver.find("channels")->findChildren<QToolButton*>().at(2),
                          Qt::LeftButton);
        const World world = driver.saved();
        QCOMPARE(world.get(first, "schedule.on"), PropertyValue(18.5));
        QCOMPARE(world.moment(std::get<std::string>(world.get(first, "schedule.off"))), 21.5);
        QCOMPARE(world.get(first, "channels"), PropertyValue(5.0));
    }

    void schedulesFollowAMomentThatIsRenamedOrRemoved() {
        Driver driver;
        driver.open(R"({"type": "light", "id": 1, "schedule": {"on": "bells"}})",
                    R"("moments": {"bells": 17})");
        driver.type("moments", "chimes");
        QCOMPARE(driver.saved().get(first, "schedule.on"), PropertyValue("chimes"));
        QTest::mouseClick(driver.find("moments")->findChild<QToolButton*>(), Qt::LeftButton);
        QCOMPARE(driver.saved().get(first, "schedule.on"), PropertyValue(17.0));
        QCOMPARE(driver.steps(), 2);
    }

    void aRedoInTheMiddleOfTypingKeepsTheHistoryWhole() {
        Driver driver;
        driver.open({}, R"("moments": {"bells": 17})");
        Driver::key(Qt::Key_L);
        driver.click({100, 100});
        Driver::key(Qt::Key_Z, Qt::ControlModifier);
        driver.find("moments")->findChild<QLineEdit*>()->setFocus();
        QTest::keyClicks(QApplication::focusWidget(), "x");
        driver.editor->undoStack()->redo();
        QCOMPARE(driver.editor->undoStack()->count(), 1);
        QCOMPARE(driver.saved().objects("light").size(), 1U);
    }

    void aHalfDrawnShapeStaysOutOfTheNextScene() {
        Driver driver;
        driver.open({});
        Driver::key(Qt::Key_O);
        driver.click({10, 10});
        driver.click({90, 10});
        driver.open({});
        Driver::key(Qt::Key_V);
        QVERIFY(!driver.editor->isModified());
    }

    void aMapThatIsSavedLaterIsFound() {
        Driver driver;
        driver.open(
            R"({"type": "sprite", "image": "art.png", "position": [200, 150]}, {"type": "light", "glare": 900})",
            R"("sky": {"night": "#000000ff"})");
        const QImage flat = driver.editor->grabFrame();
        driver.write("art_n.png", filled(4, 4, {218, 128, 218, 255}));
        QTRY_VERIFY(driver.editor->grabFrame() != flat);
    }

    void eachDayPresetIsOneStepAndKeepsTheDesignersMoments() {
        Driver driver;
        driver.open(R"({"type": "sprite", "image": "art.png", "position": [200, 150]})",
                    R"("hour": 17, "moments": {"tea": 16})");
        QList<QImage> frames{driver.editor->grabFrame()};
        for (const char* preset : {"Temperate", "Desert", "Overcast", "Alien", "Winter"}) {
            driver.choose("dayPreset", preset);
            QVERIFY(!frames.contains(driver.editor->grabFrame()));
            frames << driver.editor->grabFrame();
        }
        QCOMPARE(driver.steps(), 5);
        QCOMPARE(driver.saved().moment("dawn"), 8.0);
        QCOMPARE(driver.saved().moment("tea"), 16.0);
    }

    void aStudiosEffectShowsItsParametersAndReloadsOnSave() {
        Driver driver;
        driver.write(
            "fx.effect",
            R"({"format": "duskline-effect", "parameters": [{"key": "level", "min": 0, "max": 1}]})");
        driver.write("fx.glsl", "vec4 effect(vec2 uv) { return vec4(level, 0, 0, 1); }");
        driver.open(R"({"type": "sprite", "id": 1, "image": "art.png", "position": [200, 150]})");
        const auto shown = [&] {
            return driver.editor->grabFrame().pixelColor(driver.at({200, 150}));
        };
        const QColor plain = shown();
        driver.click({200, 150});
        driver.answerFileDialog("fx.effect");
        driver.choose("addEffect", "From a file…");
        activate(*driver.window);
        driver.type("parameters.level", "0.2");
        QCOMPARE(shown(), QColor(51, 0, 0));

        driver.write("fx.glsl", "vec4 effect(vec2 uv) {\n return oops; }");
        QTRY_VERIFY(driver.problemShown().contains("fx.glsl:2"));
        QCOMPARE(shown(), plain);
        driver.write("fx.glsl", "vec4 effect(vec2 uv) { return vec4(0, level, 0, 1); }");
        QTRY_COMPARE(driver.problemShown(), "");
        QCOMPARE(shown(), QColor(0, 51, 0));
        QCOMPARE(driver.steps(), 2);
    }

    void whatParallaxMovesIsGrabbedWhereItIsSeen() {
        Driver driver;
        driver.write("scene.dusk",
                     R"({"format": "duskline", "size": [400, 300], "layers": [{"parallax": 0.5,
            "objects": [{"type": "light", "id": 1, "position": [200, 150], "glare": 30, "fade": 30}]}]})");
        QVERIFY(driver.editor->open(driver.qtPath("scene.dusk"), nullptr));
        driver.editor->lookAt({400, 150}, 1);
        driver.drag({{300, 150}, {305, 150}, {310, 150}});
        driver.drag({{370, 150}, {380, 150}, {390, 150}});
        VERIFY_NEAR(driver.saved().position(first).x, 210, 0);
        VERIFY_NEAR(std::get<double>(driver.saved().get(first, "fade")), 50, 1);
    }
};

DUSKLINE_SUITE("lighting_tools", LightingToolsTest, QApplication)
#include "lighting_tools_test.moc"
