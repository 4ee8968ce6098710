#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QNativeGestureEvent>
#include <QTreeWidget>

using namespace duskline;
using namespace duskline::test;

/// What users of other editors take for granted.
class HabitsTest : public QObject {
    Q_OBJECT

    static constexpr auto art = R"({"type": "sprite", "image": "art.png", "position": [200, 150]})";

    /// How many levels the overlay changes, in all, within a square round a point.
    static int inkNear(const Driver& driver, QPointF point, int reach) {
        const QImage seen = driver.viewport->grab().toImage();
        const QImage frame = driver.editor->grabFrame();
        int sum = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const QPoint pixel = driver.at(point) + QPoint(x, y);
                sum += std::abs(seen.pixelColor(pixel).green() - frame.pixelColor(pixel).green());
            }
        }
        return sum;
    }

    static const QAction* actionOf(const Editor& editor, const QString& id) {
        for (const QAction* action : editor.editorActions())
            if (action->objectName() == id)
                return action;
        throw std::runtime_error("no action is called " + id.toStdString());
    }

    static void assign(const Driver& driver, const QString& action, Qt::Key key) {
        Driver::key(Qt::Key_F1);
        QWidget* dialog = driver.find("shortcutList");
        activate(*dialog);
        auto* list = dialog->findChild<QTreeWidget*>();
        QTreeWidgetItem* row = list->findItems(action, Qt::MatchRecursive).at(0);
        list->scrollToItem(row);
        QCoreApplication::processEvents();
        const QPoint place(100, list->visualItemRect(row).center().y());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place);
        QCOMPARE(list->currentItem(), row);
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, place);
        QVERIFY(QApplication::focusWidget()->inherits("QKeySequenceEdit"));
        Driver::key(key);
        QCoreApplication::processEvents();
        delete dialog;
        activate(*driver.window);
        driver.editor->widget()->setFocus();
    }

private slots:
    void aShortcutIsChangedEverywhereAndRemembered() {
        Driver driver;
        const auto keysOf = [](Editor& editor, const char* id) {
            return actionOf(editor, id)->shortcut().toString();
        };
        QWidget elsewhere;
        Editor* open = createEditor(&elsewhere);
        assign(driver, "Light", Qt::Key_Z);
        Driver::key(Qt::Key_L);
        QVERIFY(actionOf(*driver.editor, "selectTool")->isChecked());
        Driver::key(Qt::Key_Z);
        QVERIFY(actionOf(*driver.editor, "lightTool")->isChecked());
        assign(driver, "Light", Qt::Key_Space); // The viewport pans with it.
        for (Editor* editor : {driver.editor, open, createEditor(&elsewhere)}) {
            QCOMPARE(keysOf(*editor, "lightTool"), "Z");
            QCOMPARE(keysOf(*editor, "zoneTool"), "");
            QCOMPARE(keysOf(*editor, "zoomIn"), "+");
            QCOMPARE(keysOf(*editor, "lastMoment"), ",");
        }
    }

    void twoFingersPanAndAPinchZooms() {
        Driver driver;
        driver.open(art);
        const QPointF at = driver.at({100, 100});
        const auto scroll = [&](QPoint pixels, Qt::ScrollPhase phase) {
            QWheelEvent event(at, at, pixels, pixels * 2, {}, {}, phase, false);
            QApplication::sendEvent(driver.viewport, &event);
        };
        const QRectF before = driver.editor->visibleArea();
        scroll({0, 30}, Qt::ScrollUpdate);
        QCOMPARE(driver.editor->visibleArea(), before.translated(0, -30));
        scroll({0, -30}, Qt::ScrollUpdate);

        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, at, at, at, 1, {});
        QApplication::sendEvent(driver.viewport, &pinch);
        QCOMPARE(driver.editor->visibleArea().size(), before.size() / 2);
        QCOMPARE_LE((driver.at({100, 100}) - at).manhattanLength(), 2);
        scroll({0, -240}, Qt::NoScrollPhase); // A wheel still zooms.
        QCOMPARE(driver.editor->visibleArea().size(), before.size());
    }

    void aHandleNamesItselfAndASelectedIconHidesNoArt() {
        Driver driver;
        driver.open(QString(art) +
                    R"(, {"type": "light", "position": [100, 200], "glare": 40, "fade": 60})");
        QCOMPARE_GT(inkNear(driver, {100, 200}, 4), 1000);
        driver.click({100, 200});
        QCOMPARE(inkNear(driver, {100, 200}, 4), 0);
        QCOMPARE(inkNear(driver, {235, 180}, 8), 0);
        QTest::mouseMove(driver.viewport, driver.at({200, 200}));
        QTRY_COMPARE_GT(inkNear(driver, {235, 180}, 8), 5000);
    }

    void markersAreFaintUntilWantedAndHideApartFromIcons() {
        Driver driver;
        driver.open(
            QString(art) +
            R"(, {"type": "marker", "position": [100, 100]}, {"type": "light", "position": [300, 200]})");
        const int faint = inkNear(driver, {100, 100}, 5);
        QCOMPARE_GT(faint, 0);
        Driver::key(Qt::Key_O);
        QCOMPARE_GT(inkNear(driver, {100, 100}, 5), 2 * faint);
        Driver::key(Qt::Key_G, Qt::ShiftModifier);
        QCOMPARE(inkNear(driver, {100, 100}, 5), 0);
        QCOMPARE_GT(inkNear(driver, {300, 200}, 4), 1000);
    }

    void aLampRowIsOneRowOfTheTree() {
        Driver driver;
        driver.open(art);
        Driver::key(Qt::Key_R);
        driver.drag({{40, 40}, {360, 260}});
        const auto* tree = driver.find<QTreeView>("tree");
        const QModelIndex row = tree->model()->index(1, 0);
        QCOMPARE(row.data().toString(), "Light row");
        QVERIFY(!tree->isExpanded(row));
        QCOMPARE(tree->currentIndex(), row);
        const std::size_t laid = driver.savedScene().layers.at(1).objects.size();
        QCOMPARE_GT(laid, 3U);

        Driver::key(Qt::Key_Escape);
        Driver::key(Qt::Key_L);
        driver.click({200, 150});
        QCOMPARE(driver.savedScene().layers.at(1).objects.size(), laid);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualRect(tree->model()->index(1, 0)).center());
        driver.trigger("duplicate");
        driver.trigger("hide");
        driver.trigger("lower");
        const Scene twice = driver.savedScene();
        QCOMPARE(twice.layers.at(1).objects.size(), laid);
        QCOMPARE(twice.layers.at(2).objects.size(), laid);
        QVERIFY(!twice.layers.at(1).visible && twice.layers.at(2).visible);
        driver.trigger("delete");
        QCOMPARE(driver.savedScene().layers.size(), 2U);
    }

    void artWithNoNameIsFoundByItsImagesAndAnEmptySearchSaysSo() {
        Driver driver;
        driver.open(art);
        const auto* tree = driver.find<QTreeView>("tree");
        QCOMPARE(tree->model()->index(0, 0, tree->model()->index(1, 0)).data().toString(), "art");
        const auto isBlankBelowTheFirstRow = [&] {
            const QImage shown =
                tree->viewport()->grab(QRect(0, 30, tree->viewport()->width(), 80)).toImage();
            QImage blank = shown;
            blank.fill(shown.pixel(0, 0));
            return shown == blank;
        };
        QTest::keyClicks(driver.find("treeSearch"), "zebra");
        QVERIFY(!tree->indexBelow(tree->model()->index(0, 0)).isValid());
        QVERIFY(!isBlankBelowTheFirstRow());
        QVERIFY(!driver.find("noPropertyFound")->isVisible());
        QTest::keyClicks(driver.find("inspectorSearch"), "zebra");
        QVERIFY(driver.find("noPropertyFound")->isVisible());
    }

    void theRepeatFieldKeepsItsHeight() {
        Driver driver;
        driver.open(
            R"({"type": "marker"}, {"type": "occluder", "name": "walls", "shape": "whole", "for_each": {}})");
        QTest::keyClicks(driver.find("treeSearch"), "walls");
        QTest::keyClick(driver.find("treeSearch"), Qt::Key_Return);
        const QWidget* field = driver.find("for_each");
        QTRY_COMPARE(field->height(), field->sizeHint().height());
        QCOMPARE(field->parentWidget()->height(), field->parentWidget()->sizeHint().height());
    }

    void aPausedStrobeShowsWhileItIsSelected() {
        Driver driver;
        int dark = 0;
        for (int seed = 1; seed <= 6; ++seed) {
            driver.open(
                QString(art) +
                    QString(
                        R"(, {"type": "light", "position": [100, 100], "seed": %1, "animation": {"type": "strobe", "amount": 1}})")
                        .arg(seed),
                R"("sky": {"night": "#000000ff"})");
            dark += driver.shownAt({100, 100}).red() == 0 ? 1 : 0;
            driver.click({100, 100});
            QCOMPARE(driver.shownAt({100, 100}).red(), 120);
        }
        QCOMPARE_GT(dark, 0);
    }

    void oneKeySavesTheViewAsAPicture() {
        Driver driver;
        driver.open(QString(art) + R"(, {"type": "light", "position": [100, 100]})");
        driver.answerFileDialog("view.png");
        Driver::key(Qt::Key_F12);
        QCOMPARE(toImage(QImage(driver.qtPath("view.png"))).rgba,
                 toImage(driver.editor->grabFrame()).rgba);
    }
};

DUSKLINE_SUITE("habits", HabitsTest, QApplication)
#include "habits_test.moc"
