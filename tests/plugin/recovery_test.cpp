#include "scene/scene_file.h"
#include "tests/plugin/driver.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>
#include <QStatusBar>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto lamp = R"({"type": "light", "name": "Lamp", "position": [200, 150]})";

/// Edits a scene, or a new one, and waits to be killed.
int playTheVictim(const QString& settings, const QString& scene) {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings);
    QWidget window;
    Editor* editor = createEditor(&window);
    editor->widget()->resize(1200, 700);
    activate(window);
    if (!scene.isEmpty())
        editor->open(scene, nullptr);
    editor->widget()->setFocus();
    Driver::key(Qt::Key_L);
    QTest::mouseClick(editor->widget()->findChild<QWidget*>("viewport"), Qt::LeftButton, {},
                      {90, 90});
    return QApplication::exec();
}

/// Presses a button of the next question, and keeps its words.
void answer(const Driver& driver, const QString& button, QString* question = nullptr) {
    driver.onDialog([=](QWidget& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (question != nullptr)
            *question = box.text();
        for (QAbstractButton* each : box.buttons())
            if (each->text().remove('&') == button)
                QTest::mouseClick(each, Qt::LeftButton);
    });
}

bool isShown(const Driver& driver, const char* words) {
    return std::ranges::any_of(
               driver.window->findChildren<QLabel*>(),
               [&](const QLabel* label) { return label->text().contains(words); }) ||
           driver.window->findChild<QStatusBar*>()->currentMessage().contains(words);
}

QStringList copiesKeptBy(const Driver& driver) {
    return QDir(driver.qtPath("settings/Duskline/recovery")).entryList({"*.dusk"});
}

void killAnEditorOf(const Driver& driver, const QString& scene) {
    QProcess victim;
    victim.start(QCoreApplication::applicationFilePath(),
                 {"--victim", driver.qtPath("settings"), scene});
    QTRY_VERIFY_WITH_TIMEOUT(!copiesKeptBy(driver).isEmpty(), 60000);
    activate(*driver.window);
    QVERIFY(!driver.editor->offerRecovery()); // Its editor is alive.
    victim.kill();
    victim.waitForFinished();
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void workIsOfferedBackAfterAKill() {
        Driver driver;
#ifdef Q_OS_WIN
        const char* name = "&lt;town.dusk";
#else
        const char* name = "<b>town.dusk";
#endif
        const std::string original = sceneText({}, lamp);
        driver.write(name, original);
        killAnEditorOf(driver, driver.qtPath(name));
        QCOMPARE(driver.read(name), original);

        QString question;
        answer(driver, "Ask next time", &question);
        QVERIFY(!driver.editor->offerRecovery());
        VERIFY_CONTAINS(question, name);
        answer(driver, "Recover");
        QVERIFY(driver.editor->offerRecovery());
        QVERIFY(driver.editor->isModified());
        QCOMPARE(copiesKeptBy(driver).size(), 1);
        QVERIFY(driver.editor->save());
        QCOMPARE(World(driver.path(name)).objects("light").size(), 2U);
        QTRY_VERIFY(copiesKeptBy(driver).isEmpty());
    }

    void anUntitledSceneComesBackToo() {
        Driver driver;
        killAnEditorOf(driver, {});
        answer(driver, "Recover");
        QVERIFY(driver.editor->offerRecovery());
        QCOMPARE(driver.editor->filePath(), "");
        QCOMPARE(driver.saved().objects("light").size(), 1U);
    }

    void recoveredWorkDoesNotSilentlyReplaceANewerFile() {
        Driver driver;
        driver.write("town.dusk", sceneText({}));
        killAnEditorOf(driver, driver.qtPath("town.dusk"));
        driver.write("town.dusk", sceneText({}, lamp));
        answer(driver, "Recover");
        QVERIFY(driver.editor->offerRecovery());
        answer(driver, "Cancel");
        QVERIFY(!driver.editor->save());
    }

    void onlyTheUsersWordDropsWorkWhenAnEditorGoes() {
        for (const bool isAsked : {true, false}) {
            Driver driver;
            driver.open(lamp);
            driver.drag({{200, 150}, {250, 150}});
            answer(driver, "Discard");
            QVERIFY(!isAsked || driver.editor->confirmClose());
            driver.window.reset();
            QCOMPARE(copiesKeptBy(driver).size(), isAsked ? 0 : 1);
        }
    }

    void aFileThatChangesIsReloadedUnlessThereAreEdits() {
        Driver driver;
        driver.open(lamp, R"("background": "#ff0000")");
        driver.write("scene.dusk",
                     sceneText(R"("size": [400, 300], "background": "#00ff00" )", lamp));
        QTRY_COMPARE(driver.shownAt({20, 20}), QColor(Qt::green));
        QVERIFY(!driver.editor->isModified());
        QCOMPARE(driver.editor->visibleArea().center().toPoint(), QPoint(200, 150));

        driver.drag({{200, 150}, {250, 150}});
        const std::string theirs =
            sceneText(R"("size": [400, 300], "background": "#0000ff"  )", lamp);
        driver.write("scene.dusk", theirs);
        QTRY_VERIFY(isShown(driver, "Your edits are kept"));
        QCOMPARE(driver.shownAt({20, 20}), QColor(Qt::green));
        answer(driver, "Cancel");
        Driver::key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(driver.read("scene.dusk"), theirs);
    }

    void theCopyFollowsLaterEdits() {
        Driver driver;
        driver.open(lamp);
        const auto keptPlace = [&] {
            const QStringList copies = copiesKeptBy(driver);
            if (copies.isEmpty())
                return 0.0;
            const World copy(driver.path("settings/Duskline/recovery/" + copies[0].toStdString()));
            return copy.position(copy.objects("light").at(0)).x;
        };
        driver.drag({{200, 150}, {250, 150}});
        QTRY_COMPARE_WITH_TIMEOUT(keptPlace(), 250.0, 60000);
        driver.drag({{250, 150}, {300, 150}});
        QTRY_COMPARE_WITH_TIMEOUT(keptPlace(), 300.0, 60000);
    }

    void aSceneWhoseFileIsLostIsUnsavedUntilThatComesBack() {
        Driver driver;
        driver.open(lamp);
        std::filesystem::remove(driver.path("scene.dusk"));
        QTRY_VERIFY(driver.editor->isModified());
        QTRY_VERIFY_WITH_TIMEOUT(!copiesKeptBy(driver).isEmpty(), 60000);
        driver.write("scene.dusk",
                     sceneText(R"("size": [400, 300], "background": "#00ff00")", lamp));
        QTRY_COMPARE(driver.shownAt({20, 20}), QColor(Qt::green));
        QVERIFY(!driver.editor->isModified());
    }

    void anUpdateFromTheMapIsNoEditOfTheDesigners() {
        Driver driver;
        const auto map = driver.write("town.tmx", tmx(30, 30, ""));
        Scene scene = imported(map);
        saveScene(scene, driver.path("town.dusk"));
        QVERIFY(driver.editor->open(driver.qtPath("town.dusk"), nullptr));
        driver.write("town.tmx", tmx(40, 40, ""));
        QTRY_VERIFY(driver.editor->isModified());
        scene = imported(map);
        scene.background = Color{0, 1, 0, 1};
        saveScene(scene, driver.path("town.dusk"));
        QTRY_VERIFY(!driver.editor->isModified());
        QVERIFY(driver.savedScene().background == scene.background);
    }

    void aNameWithADotStillGetsItsEnding() {
        Driver driver;
        driver.open(lamp);
        driver.answerFileDialog("level 1.2");
        Driver::key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(driver.editor->filePath(), driver.qtPath("level 1.2.dusk"));
    }

    void aFailedSaveLeavesTheFileAndTheDocumentModified() {
        Driver driver;
        driver.open(lamp);
        const std::string before = driver.read("scene.dusk");
        driver.drag({{200, 150}, {250, 150}});
        FILL_DISK_AFTER(40);
        QString said;
        answer(driver, "OK", &said);
        Driver::key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(said, "cannot be written");
        QVERIFY(driver.editor->isModified());
        QCOMPARE(driver.read("scene.dusk"), before);
    }
};

DUSKLINE_SUITE("recovery", RecoveryTest, QApplication)
const bool isVictimRegistered = registerMain("--victim", [](int argc, char** argv) {
    const QApplication application(argc, argv);
    return playTheVictim(QApplication::arguments().at(1), QApplication::arguments().at(2));
});
#include "recovery_test.moc"
