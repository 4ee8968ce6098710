#include "tests/plugin/driver.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLayout>
#include <QMessageBox>
#include <QSignalSpy>
#include <QStyle>
#include <QSurfaceFormat>

using namespace duskline;
using namespace duskline::test;

namespace {

void placeALight(const Driver& driver) {
    driver.viewport->setFocus();
    Driver::key(Qt::Key_L);
    driver.click({100, 100});
}

void answerWith(const Driver& driver, QMessageBox::StandardButton button) {
    driver.onDialog([=](QWidget& dialog) {
        QTest::mouseClick(qobject_cast<QMessageBox*>(&dialog)->button(button), Qt::LeftButton);
    });
}

} // namespace

class EmbeddingTest : public QObject {
    Q_OBJECT

private slots:
    void applicationGlobalsAreLeftAlone() {
        const auto globals = [] {
            return std::tuple(QApplication::style(), QApplication::palette(), QApplication::font(),
                              qApp->styleSheet(), QSurfaceFormat::defaultFormat(), QLocale(),
                              QCoreApplication::applicationName(),
                              QCoreApplication::organizationName());
        };
        const auto before = globals();
        const Driver driver;
        placeALight(driver);
        QVERIFY(globals() == before);
    }

    void twoEditorsShareAWindowAndNotTheirKeys() {
        Driver driver;
        Editor* second = createEditor(driver.window.get());
        driver.window->layout()->addWidget(second->widget());
        QCoreApplication::processEvents();
        placeALight(driver);
        QVERIFY(driver.editor->isModified() && !second->isModified());

        second->widget()->setFocus();
        Driver::key(Qt::Key_Z, Qt::ControlModifier);
        Driver::key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(second->isModified());
        QCOMPARE(driver.steps(), 1);

        const QImage frame = second->grabFrame();
        QVERIFY(frame != driver.editor->grabFrame());
        delete second->widget();
        QVERIFY(!driver.editor->grabFrame().isNull());
    }

    void signalsAndActionsReachTheHost() {
        Driver driver;
        QWidget* widget = driver.editor->widget();
        const QSignalSpy modified(widget, SIGNAL(modifiedChanged(bool)));
        const QSignalSpy path(widget, SIGNAL(filePathChanged(QString)));
        const QSignalSpy changed(widget, SIGNAL(sceneChanged()));
        const QSignalSpy hour(widget, SIGNAL(hourChanged(double)));
        for (QAction* action : driver.editor->editorActions())
            if (action->objectName() == "addLayer")
                action->trigger();
        driver.editor->setHour(27);
        driver.saved();
        QCOMPARE(QList<QVariantList>(modified), (QList<QVariantList>{{true}, {false}}));
        QCOMPARE(path.value(0), QVariantList{driver.qtPath("scene.dusk")});
        QCOMPARE(changed.size(), 1);
        QCOMPARE(hour.value(0), QVariantList{3.0});
    }

    void aBadFileLeavesTheOpenSceneAsItWas() {
        Driver driver;
        driver.open({});
        placeALight(driver);
        driver.write("bad.dusk", sceneText({}, R"({"type": "light", "fade": "far"})"));
        QString error;
        QVERIFY(!driver.editor->open(driver.qtPath("bad.dusk"), &error));
        VERIFY_CONTAINS(error, "bad.dusk:1: layers[0].objects[0].fade");
        QVERIFY(!driver.editor->saveAs(driver.qtPath("no/such/folder.dusk"), &error));
        QVERIFY(driver.editor->isModified());
        QCOMPARE(driver.editor->filePath(), driver.qtPath("scene.dusk"));
        QCOMPARE(driver.saved().objects("light").size(), 1U);
    }

    void aFileThatWasChangedElsewhereIsNotSavedOverUnasked() {
        Driver driver;
        driver.open({});
        placeALight(driver);
        driver.write("scene.dusk", "pulled");
        answerWith(driver, QMessageBox::Cancel);
        QVERIFY(!driver.editor->save());
        QCOMPARE(driver.read("scene.dusk"), "pulled");
        answerWith(driver, QMessageBox::Save);
        QVERIFY(driver.editor->save());
        QVERIFY(driver.editor->save());
    }

    void workIsNeverLostWithoutAsking() {
        Driver driver;
        driver.open({});
        QVERIFY(driver.editor->confirmClose());
        placeALight(driver);
        answerWith(driver, QMessageBox::Cancel);
        Driver::key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(driver.editor->isModified());

        activate(*driver.window);
        answerWith(driver, QMessageBox::Save);
        Driver::key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(driver.editor->filePath().isEmpty());
        QCOMPARE(World(driver.path("scene.dusk")).objects("light").size(), 1U);

        activate(*driver.window);
        placeALight(driver);
        answerWith(driver, QMessageBox::Discard);
        driver.drop("scene.dusk", {});
        QCOMPARE(driver.editor->filePath(), driver.qtPath("scene.dusk"));
    }
};

DUSKLINE_SUITE("embedding", EmbeddingTest, QApplication)
#include "embedding_test.moc"
