#include "tests/plugin/driver.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSlider>

using namespace duskline;
using namespace duskline::test;

namespace {

/// The game opens in the middle of the screen, where this corner of it is clear of the editor.
bool gameShows(const QColor& wanted) {
    QScreen& screen = *QGuiApplication::primaryScreen();
    const QColor c =
        screen.grabWindow(0).toImage().pixelColor(screen.geometry().center() + QPoint(440, 230));
    return std::abs(c.red() - wanted.red()) + std::abs(c.green() - wanted.green()) +
               std::abs(c.blue() - wanted.blue()) <
           30;
}

} // namespace

class ShippingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("PATH", DUSKLINE_BIN_DIR ":" + qgetenv("PATH")); }

    void f5PlaysAtThePreviewsHourAndEditsShowThere() {
        Driver driver;
        driver.open(R"({"type": "light", "name": "Lantern", "intensity": 0})",
                    R"("hour": 2, "background": "#ffffff", "sky": {"ambient": {"keys": [
            {"hour": 0, "value": "#ff0000", "ease": "step"}, {"hour": 10, "value": "#ffff00", "ease": "step"}]}})");
        driver.editor->setHour(11);
        Driver::key(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(gameShows(Qt::yellow), 30000);

        activate(*driver.window);
        driver.type("background", "#00ff00");
        driver.trigger("save");
        QTRY_VERIFY_WITH_TIMEOUT(gameShows(Qt::green), 30000);
        driver.editor->newScene();
        QTRY_VERIFY(!gameShows(Qt::green));
    }

    // With an installation of its own, since the web runtime is not part of an ordinary build.
    void shareWritesOnePageOrSaysWhatTheBuildLacks() {
#ifdef Q_OS_WIN
        QSKIP("The real command lies beside the tests, and is found before this one");
#endif
        Driver driver;
        driver.open(R"({"type": "light", "name": "</script>"})");
        driver.write("own/bin/duskline", "");
        QFile::setPermissions(driver.qtPath("own/bin/duskline"),
                              QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", driver.qtPath("own/bin").toUtf8());
        QString said;
        driver.onDialog([&](QWidget& dialog) {
            const auto& box = dynamic_cast<QMessageBox&>(dialog);
            said = box.text() + box.informativeText();
            dialog.close();
        });
        driver.trigger("share");
        VERIFY_CONTAINS(said, "scripts/build-web");

        driver.write("own/lib/duskline/web/page.html", "[<!-- content -->]");
        driver.write("own/lib/duskline/web/duskline/duskline.wasm", "");
        activate(*driver.window);
        driver.answerFileDialog("day.html");
        driver.trigger("share");
        const QString page = QString::fromStdString(driver.read("day.html"));
        QCOMPARE(page.count("</script>"), 1);
        const QByteArray scene = QByteArray::fromBase64(
            QRegularExpression("scene.dusk\": \"([^\"]+)").match(page).captured(1).toLatin1());
        QVERIFY(
            World::fromText(qUncompress(QByteArray(4, 0) + scene).toStdString()).find("</script>"));
    }

    void aGameThatFailsSaysWhy() {
        Driver driver;
        driver.open(R"({"type": "sprite", "name": "<b>Pond", "image": "gone.png"})");
        QString said;
        driver.onDialog([&](QWidget& dialog) {
            said = dynamic_cast<QMessageBox&>(dialog).text();
            dialog.close();
        });
        Driver::key(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(!said.isEmpty(), 30000);
        VERIFY_CONTAINS(said, "sprite \"<b>Pond\"");
        VERIFY_CONTAINS(said, "gone.png: no such file");
    }

    void theDialogPreviewsAndBakes() {
        Driver driver;
        driver.open(
            R"({"type": "sprite", "image": "art.png", "origin": [0, 0]}, {"type": "light", "position": [100, 100], "fade": 40})",
            R"("sky": {"ambient": "#000000"})");
        driver.onDialog([](QWidget& dialog) {
            const auto* preview = dialog.findChild<QLabel*>("bakePreview");
            const auto besideTheLamp = [&] {
                return preview->pixmap().isNull()
                           ? -1
                           : preview->pixmap().toImage().pixelColor(172, 105).blue();
            };
            auto* hours = dialog.findChild<QLineEdit*>("bakeHours");
            auto* bake = dialog.findChild<QAbstractButton*>("bake");
            QTRY_COMPARE_WITH_TIMEOUT(besideTheLamp(), 0, 30000);
            QTest::keyClick(dialog.findChild<QSlider*>("bakeBounce"), Qt::Key_End);
            QTRY_VERIFY_WITH_TIMEOUT(besideTheLamp() > 8, 30000);
            hours->selectAll();
            QTest::keyClicks(hours, "6, dus");
            QVERIFY(!bake->isEnabled());
            QTest::keyClicks(hours, "k");
            QTest::mouseClick(bake, Qt::LeftButton);
        });
        Driver::key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        const QString index = QString::fromStdString(driver.read("baked/scene.light.json"));
        VERIFY_CONTAINS(index, R"("bounce": 2)");
        VERIFY_CONTAINS(index, "scene.light/1800-0-light-");
        QCOMPARE(index.count("\"hour\""), 2);
    }

    void aShaderThatDoesNotCompileIsNotExported() {
        Driver driver;
        driver.write("bad.effect", R"({"format": "duskline-effect", "version": 1})");
        driver.write("bad.glsl", "vec4 effect(vec2 uv) { return nonsense; }");
        driver.open(
            R"({"type": "sprite", "image": "art.png", "effects": [{"type": "custom", "source": "bad.effect"}]})");
        QString error;
        QVERIFY(!driver.editor->exportTo(driver.qtPath("out"), &error));
        VERIFY_CONTAINS(error, "bad.glsl:1");
        QVERIFY(!std::filesystem::exists(driver.path("out")));
    }

    void tagsAreTypedWithCommas() {
        Driver driver;
        driver.open(R"({"type": "light", "position": [200, 150], "tags": ["old"]})");
        driver.click({200, 150});
        driver.type("tags", "fire, street lamp,");
        QCOMPARE(driver.saved().tagged("street lamp").size(), 1U);
        QVERIFY(driver.saved().tagged("old").empty());
    }

    void anExportAsksBeforeItReplacesAnotherScenes() {
        Driver driver;
        driver.open(R"({"type": "light", "name": "Forest"})");
        QVERIFY(driver.editor->exportTo(driver.qtPath("out"), nullptr));
        const std::string exported = driver.read("out/scene.dusk");
        driver.write("cave/scene.dusk", sceneText(R"("hour": 3)"));
        QVERIFY(driver.editor->open(driver.qtPath("cave/scene.dusk"), nullptr));
        QString error;
        QVERIFY(!driver.editor->exportTo(driver.qtPath("out"), &error));
        VERIFY_CONTAINS(error, "another scene");
        for (const bool replaces : {false, true}) {
            QCOMPARE(driver.read("out/scene.dusk"), exported);
            activate(*driver.window);
            driver.onDialog([&](QWidget& dialog) {
                driver.onDialog([&](QWidget& question) {
                    const auto& box = dynamic_cast<QMessageBox&>(question);
                    for (QAbstractButton* button : box.buttons())
                        if ((box.buttonRole(button) == QMessageBox::DestructiveRole) == replaces)
                            QTest::mouseClick(button, Qt::LeftButton);
                });
                auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
                name->setText(driver.qtPath("out"));
                QTest::keyClick(name, Qt::Key_Return);
            });
            Driver::key(Qt::Key_E, Qt::ControlModifier);
        }
        QVERIFY(driver.read("out/scene.dusk") != exported);
    }
};

DUSKLINE_SUITE("shipping", ShippingTest, QApplication)
#include "shipping_test.moc"
