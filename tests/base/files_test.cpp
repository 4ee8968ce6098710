#include "base/file_system.h"
#include "base/files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <fstream>
#include <future>
#include <thread>

using namespace duskline;
using namespace duskline::test;
using namespace std::chrono_literals;

/// What must hold on every system.
class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void namesThatWindowsRefusesAreChanged() {
        for (const auto& [given, wanted] : {std::pair("con", "con_"),
                                            {"AUX.old", "AUX_.old"},
                                            {"nul .x", "nul_ .x"},
                                            {"Com1", "Com1_"},
                                            {"lpt9", "lpt9_"},
                                            {"a:b?\t", "a-b--"},
                                            {"console", "console"},
                                            {"com10", "com10"},
                                            {"my.con", "my.con"},
                                            {"关卡 1", "关卡 1"},
                                            {"", ""}})
            QCOMPARE(portableName(given), wanted);
    }

    void aSaveWaitsForAGameThatHasTheFileOpen() {
        Scratch scratch;
        std::ifstream game(scratch.write("x.dusk", "old"));
        QVERIFY(game.is_open());
        const std::future<void> reader = std::async(std::launch::async, [&] {
            std::this_thread::sleep_for(200ms);
            game.close();
        });
        scratch.write("x.dusk", "new");
        QCOMPARE(scratch.read("x.dusk"), "new");
    }

    void aFileThatStaysOpenIsSavedOrLeftWhole() {
        Scratch scratch;
        const std::ifstream game(scratch.write("x.dusk", "old"));
        const QString error = errorOf([&] { scratch.write("x.dusk", "new"); });
        QCOMPARE(scratch.read("x.dusk"), error.isEmpty() ? "new" : "old");
        QVERIFY2(error.isEmpty() || error.contains("x.dusk: cannot be written"), qPrintable(error));
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path("")), {}), 1);
    }

    void writesWithinOneSecondAreToldApart() {
        Scratch scratch;
        QVERIFY(!versionOfFile(scratch.path("x")));
        std::optional<FileVersion> last;
        for (const char* text : {"one", "two", "six"}) {
            const std::optional<FileVersion> now = versionOfFile(scratch.write("x", text));
            QVERIFY(now && now->size == 3 && now != std::exchange(last, now));
            QVERIFY(abs(now->written - std::filesystem::file_time_type::clock::now()) < 1h);
            std::this_thread::sleep_for(30ms);
        }
    }

    void aPathMayBeLong() {
        Scratch scratch;
        const std::string part(100, 'a');
        const std::string name = part + '/' + part + '/' + part + "/x.dusk";
        QCOMPARE(withLinksFollowed(scratch.write(name, "far")), scratch.path(name));
        QCOMPARE(scratch.read(name), "far");
    }

    void aFileHasOneRealPathHoweverItIsSpelt() {
        Scratch scratch;
        const std::filesystem::path file = scratch.write("Art/Tree.png", "");
        QCOMPARE(withLinksFollowed(scratch.path("Art/../Art/./Tree.png")), file);
        QCOMPARE(withLinksFollowed(scratch.path("Art/new/x")), scratch.path("Art/new/x"));
#ifdef Q_OS_WIN
        QCOMPARE(withLinksFollowed(scratch.path("ART\\tree.PNG")), file);
        for (const char* shared : {R"(\\server\share\x.dusk)", "//server/share/x.dusk"})
            VERIFY_CONTAINS(errorOf([&] { withLinksFollowed(shared); }), "needs a drive letter");
#endif
    }
};

DUSKLINE_SUITE("files", FilesTest, QCoreApplication)
#include "files_test.moc"
