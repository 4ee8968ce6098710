#include "scene/scene_file.h"
#include "tests/plugin/driver.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

#include <QAbstractButton>
#include <QApplication>

using namespace duskline;
using namespace duskline::test;

namespace {

void dropTown(Driver& driver) {
    Town town;
    town.addTree(3, 6);
    town.addTree(19, 10);
    town.addHouse(6, 1);
    town.addHouse(13, 1);
    town.addTorch(8, 12);
    town.writeTo(driver);
    driver.drop("town.tmx", {0, 0});
    driver.editor->lookAt({192, 128}, 2);
}

void press(const Driver& driver, const QString& button) {
    auto* found = driver.find<QAbstractButton>(button);
    QTRY_VERIFY(found->isVisible());
    QTest::mouseClick(found, Qt::LeftButton, {}, {6, found->height() / 2});
}

void lightTown(Driver& driver) {
    dropTown(driver);
    press(driver, "takeAutolightOffer");
    press(driver, "autolightApply");
    driver.editor->lookAt({192, 128}, 2);
}

} // namespace

/// "Light this level", and the tools that correct it.
class StandingTest : public QObject {
    Q_OBJECT

private slots:
    void aMapIsLitInOneStepWithAPreview() {
        Driver driver;
        dropTown(driver);
        const Scene plain = driver.savedScene();
        press(driver, "takeAutolightOffer");
        QTRY_VERIFY(driver.find("autolightPanel")->isVisible());
        driver.scrub(driver.editor->hour(), 23);
        const int lit = driver.shownAt({146, 210}).red();
        press(driver, "suggestion lights torch");
        QCOMPARE_LT(driver.shownAt({146, 210}).red(), lit - 50);
        press(driver, "suggestion lights torch");
        press(driver, "autolightApply");
        QCOMPARE(driver.steps(), 1);
        QVERIFY(driver.savedScene().perspective == Perspective::ThreeQuarter);
        QVERIFY(!driver.find("autolightOffer")->isVisible());

        driver.trigger("undo");
        QVERIFY(driver.savedScene() == plain);
    }

    void cancellingLeavesNoTrace() {
        Driver driver;
        dropTown(driver);
        const Scene plain = driver.savedScene();
        Driver::key(Qt::Key_L, Qt::ControlModifier);
        press(driver, "autolightCancel");
        QCOMPARE(driver.steps(), 0);
        QVERIFY(!driver.editor->isModified());
        QVERIFY(driver.savedScene() == plain);

        Driver::key(Qt::Key_L, Qt::ControlModifier);
        QTRY_VERIFY(driver.find("autolightCancel")->isVisible());
        Driver::key(Qt::Key_Escape);
        QVERIFY(driver.savedScene() == plain);
    }

    void oneClickLaysEveryCopyFlat() {
        Driver driver;
        lightTown(driver);
        driver.editor->lookAt({192, 128}, 1);
        driver.editor->setHour(7);
        const int open = driver.shownAt({200, 200}).green();
        const std::array shadows{QPointF(54, 129), QPointF(310, 193)};
        for (const QPointF shadow : shadows)
            QCOMPARE_LT(driver.shownAt(shadow).green(), open - 15);
        Driver::key(Qt::Key_C);
        driver.click({64, 110});
        Driver::pick({"Flat"});
        QCOMPARE(driver.steps(), 2);
        for (const QPointF shadow : shadows)
            VERIFY_NEAR(driver.shownAt(shadow).green(), open, 2);
    }

    void oneClickOnAPaneLightsItOnEveryHouse() {
        Driver driver;
        lightTown(driver);
        driver.editor->setHour(21);
        const int wall = driver.shownAt({260, 56}).red();
        Driver::key(Qt::Key_W);
        driver.click({120, 56});
        QCOMPARE(driver.steps(), 2);
        QCOMPARE_GT(driver.shownAt({232, 56}).red(), 200);
        QCOMPARE_LT(driver.shownAt({260, 56}).red(), std::max(wall + 60, 200));
        QCOMPARE_GT(driver.shownAt({232, 88}).red(), driver.shownAt({360, 88}).red() + 15);
        driver.editor->setHour(12);
        QCOMPARE_LT(driver.shownAt({232, 56}).red(), 80);
    }

    void aVortexIsDraggedOutOnTiles() {
        Driver driver;
        dropTown(driver);
        Driver::key(Qt::Key_X);
        driver.drag({{128, 56}, {136, 56}, {150, 56}});
        QCOMPARE(driver.steps(), 1);
        Scene scene = driver.savedScene();
        const auto& surface = std::get<Sprite>(layerCalled(scene, "B").objects.back());
        QVERIFY(surface.fromTiles->active);
        QCOMPARE(surface.effects.size(), 1U);
    }
};

DUSKLINE_SUITE("standing", StandingTest, QApplication)
#include "standing_test.moc"
