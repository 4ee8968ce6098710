#include "tests/package/commands.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"

using namespace duskline::test;

namespace {

constexpr auto redHall = R"("size": [400, 300], "background": "#ff0000")";
constexpr auto blueCellar =
    R"("size": [400, 300], "background": "#00ff00", "sky": {"night": "#0000ffff"})";

} // namespace

/// The example game, played with real keys.
class LanternTest : public QObject {
    Q_OBJECT

    static bool isMostly(const QColor& wanted) {
        return countOnScreen([&](const QColor& c) {
                   return std::abs(c.red() - wanted.red()) + std::abs(c.green() - wanted.green()) +
                              std::abs(c.blue() - wanted.blue()) <
                          30;
               }) > 3000;
    }

    static void press(const char* key) {
        QCOMPARE(failureOf("xdotool",
                           {"search", "--sync", "--name", "^Lantern, ", "windowfocus", "--sync"}),
                 "");
        QCOMPARE(failureOf("xdotool", {"key", key}), "");
    }

private slots:
    // A red hall has a door to a cellar, which is green by one lamp.
    void aLampBehindADoorStaysOutInASavedGame() {
        Scratch scratch;
        const QString door =
            R"({"type": "marker", "tags": ["door"], "position": [%1, 150], "properties": {"to": "%2.dusk"}},
            {"type": "light", "name": "Lantern", "intensity": 0})";
        scratch.write("hall.dusk", sceneText(redHall, door.arg(200).arg("cellar")));
        scratch.write("cellar.dusk",
                      sceneText(blueCellar,
                                R"({"type": "light", "name": "Lantern", "intensity": 0},
            {"type": "light", "position": [200, 140], "glare": 600})"));
        qputenv("XDG_DATA_HOME", scratch.qtPath("data").toUtf8());
        QProcess game;
        game.start(DUSKLINE_BIN_DIR "/duskline-lantern", {scratch.qtPath("hall.dusk")});
        QTRY_VERIFY_WITH_TIMEOUT(isMostly(Qt::red), 30000);
        press("e");
        QTRY_VERIFY_WITH_TIMEOUT(isMostly(Qt::green), 30000);
        press("e");
        QTRY_VERIFY_WITH_TIMEOUT(isMostly(Qt::blue), 30000);
        press("F5");
        press("Escape");
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitCode(), 0);

        game.start();
        QTRY_VERIFY_WITH_TIMEOUT(isMostly(Qt::red), 30000);
        press("F9");
        QTRY_VERIFY_WITH_TIMEOUT(isMostly(Qt::blue), 30000);
        press("e");
        QTRY_VERIFY_WITH_TIMEOUT(isMostly(Qt::green), 30000);
    }

    void itEndsWithAnEditorThatIsKilled() {
        Scratch scratch;
        scratch.write("hall.dusk", sceneText(redHall));
        qputenv("XDG_DATA_HOME", scratch.qtPath("data").toUtf8());
        const auto isRunning = [] {
            return failureOf("xdotool", {"search", "--name", "^Lantern, "}).isEmpty();
        };
        QTRY_VERIFY(!isRunning());
        QProcess editor;
        editor.start(DUSKLINE_BIN_DIR "/duskline-editor", {scratch.qtPath("hall.dusk")});
        QTRY_VERIFY_WITH_TIMEOUT(countOnScreen([](const QColor& c) { return c == Qt::red; }) > 500,
                                 30000);
        QCOMPARE(failureOf("xdotool", {"search", "--sync", "--onlyvisible", "--name", "hall",
                                       "windowfocus", "--sync"}),
                 "");
        QCOMPARE(failureOf("xdotool", {"sleep", "0.5", "key", "F5"}), "");
        QTRY_VERIFY_WITH_TIMEOUT(isRunning(), 30000);
        editor.kill();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(), 30000);
    }
};

DUSKLINE_SUITE("lantern", LanternTest, QGuiApplication)
#include "lantern_test.moc"
