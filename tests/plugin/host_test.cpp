#include "plugin/host/hand_over.h"
#include "plugin/host/host_window.h"
#include "tests/plugin/driver.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

#include <future>

using namespace duskline;
using namespace duskline::host;
using namespace duskline::test;

namespace {

/// Those that take the focus and have nothing for a screen reader to say.
QStringList namelessIn(QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isPart =
            widget->objectName().startsWith("qt_") || widget->focusProxy() != nullptr;
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
            widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            nameless << widget->metaObject()->className() +
                            (" in " + widget->parentWidget()->objectName());
    }
    return nameless;
}

} // namespace

class HostTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void init() {
        keepSettingsIn(scratch_);
        hostSettings().clear();
        scratch_.write("a.dusk", sceneText({}, R"({"type": "light"})"));
        scratch_.write("b.dusk", sceneText({}));
    }

    void eachSceneGetsOneTab() {
        HostWindow window(loadPlugin());
        activate(window);
        const auto* tabs = window.findChild<QTabWidget*>();
        for (const char* name : {"a.dusk", "b.dusk", "a.dusk"})
            window.openAlso(scratch_.qtPath(name));
        QCOMPARE(tabs->count(), 2);
        QCOMPARE(window.windowTitle(), "a.dusk[*] – Duskline");
        Driver::key(Qt::Key_A, Qt::ControlModifier);
        Driver::key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(tabs->tabText(0), "a.dusk*");
        Driver::key(Qt::Key_N, Qt::ControlModifier);
        Driver::key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(tabs->tabText(2), "Untitled*");
        Driver::key(Qt::Key_Z, Qt::ControlModifier);
        Driver::key(Qt::Key_W, Qt::ControlModifier);
        QTRY_COMPARE(tabs->count(), 2);

        QTimer::singleShot(0, [] { QApplication::activeModalWidget()->close(); });
        QVERIFY(!window.close());
        QCOMPARE(tabs->currentIndex(), 0);
    }

    void closingTwiceAtOnceAsksOnce() {
        HostWindow window(loadPlugin());
        activate(window);
        for (const char* name : {"b.dusk", "a.dusk"})
            window.openAlso(scratch_.qtPath(name));
        Driver::key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        for (int press = 0; press < 2; ++press)
            for (QAction* action : window.menuBar()->actions().front()->menu()->actions())
                if (action->shortcut() == QKeySequence("Ctrl+W"))
                    action->trigger();
        QTimer::singleShot(100, [] {
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())
                ->button(QMessageBox::Discard)
                ->click();
        });
        QTRY_COMPARE(window.windowTitle(), "b.dusk[*] – Duskline");
    }

    void anotherStartHandsItsFileOver() {
        const QTemporaryDir runtime;
        qputenv("XDG_RUNTIME_DIR", runtime.path().toUtf8());
        QVERIFY(!handOver("a"));
        QObject owner;
        QString taken;
        takeHandOvers(&owner, [&](const QString& file) { taken = file; });
        // A Windows pipe takes no bytes until this thread reads them.
        auto isHanded = std::async(std::launch::async, handOver, scratch_.qtPath("two\nlines.tmx"));
        QTRY_COMPARE(taken, scratch_.qtPath("two\nlines.tmx"));
        QVERIFY(isHanded.get());
    }

    void aSampleOpensAsACopy() {
        Driver driver;
        driver.editor->showWelcome(DUSKLINE_SOURCE_DIR "/resources/samples");
        QTest::mouseClick(driver.find("street"), Qt::LeftButton);
        QTRY_VERIFY(driver.editor->widget()->findChild<QWidget*>("welcome") == nullptr);
        QCOMPARE(driver.editor->filePath(), "");
        QVERIFY(driver.editor->likelyFilePath().endsWith("/street.dusk"));
        QVERIFY(!driver.editor->likelyFilePath().contains("/samples/"));
    }

    void recentFilesAndTheLayoutAreRemembered() {
        {
            HostWindow first(loadPlugin());
            activate(first);
            first.open(scratch_.qtPath("a.dusk"));
            QTest::mouseClick(first.findChild<QDockWidget*>("treeDock")
                                  ->findChild<QAbstractButton*>("qt_dockwidget_closebutton"),
                              Qt::LeftButton);
            Driver::key(Qt::Key_T);
        }
        HostWindow second(loadPlugin());
        activate(second);
        QVERIFY(!second.findChild<QWidget*>("tree")->isVisible());
        QVERIFY(!second.findChild<QWidget*>("tracks")->isVisible());
        Driver::key(Qt::Key_V, Qt::AltModifier);
        Driver::pick({"&Panels", "Reset the layout"});
        QVERIFY(second.findChild<QWidget*>("tree")->isVisible());
        QVERIFY(second.findChild<QWidget*>("tracks")->isVisible());
        Driver::key(Qt::Key_F, Qt::AltModifier);
        Driver::pick({"Open &recent", QDir::toNativeSeparators(scratch_.qtPath("a.dusk"))});
        QTRY_COMPARE(second.windowTitle(), "a.dusk[*] – Duskline");
    }

    void allFitsASmallScreenAndHasAName() {
        Driver driver;
        QVERIFY(driver.editor->open(DUSKLINE_SOURCE_DIR "/resources/samples/street/street.dusk",
                                    nullptr));
        auto* tree = driver.find<QTreeView>("tree");
        tree->setFocus();
        for (int row = 0; row < 40; ++row) {
            QCOMPARE(namelessIn(*driver.window).join(", "), "");
            Driver::key(Qt::Key_Down);
        }
        const QSize least = driver.window->minimumSizeHint();
        QVERIFY(least.width() <= 1000 && least.height() <= 600);
    }

    void everyShortcutIsListedAndMeansOneThing() {
        Driver driver;
        Driver::key(Qt::Key_F1);
        const auto* list = driver.find("shortcutList")->findChild<QTreeWidget*>();
        QSet<QKeySequence> taken;
        for (const QAction* action : driver.editor->editorActions()) {
            for (const QKeySequence& keys : action->shortcuts())
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
            taken.insert(action->shortcut());
            QVERIFY(action->shortcut().isEmpty() ||
                    !list->findItems(action->shortcut().toString(QKeySequence::NativeText),
                                     Qt::MatchRecursive, 1)
                         .isEmpty());
        }
    }
};

DUSKLINE_SUITE("host", HostTest, QApplication)
#include "host_test.moc"
