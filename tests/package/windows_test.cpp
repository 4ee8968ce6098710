#include "image/codecs.h"
#include "tests/package/commands.h"
#include "tests/support/screen.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

#include <QDirIterator>

using namespace duskline;
using namespace duskline::test;

/// The packages for Windows, under Wine, against the programs for Linux. See scripts/check-release.
class WindowsTest : public QObject {
    Q_OBJECT

    static QString inWine(const QString& path) { return "Z:" + QString(path).replace('/', '\\'); }

    static QString package(const QString& pattern) {
        const QDir folder(qEnvironmentVariable("DUSKLINE_PACKAGES"));
        return folder.filePath(folder.entryList({pattern}).value(0));
    }

    /// Unpacks a zip, and gives the one folder that it holds.
    QString unpacked(const QString& pattern) {
        const QString zip = package(pattern);
        failureOf(DUSKLINE_CMAKE, {"-E", "tar", "xf", zip}, folder_);
        return folder_ + QFileInfo(zip).completeBaseName();
    }

    [[nodiscard]] QString onWindows(const QStringList& arguments) const {
        return outputOf("wine", QStringList{portable_ + "/duskline.exe"} + arguments, folder_);
    }
    [[nodiscard]] QString onLinux(const QStringList& arguments) const {
        return outputOf(DUSKLINE_BIN_DIR "/duskline", arguments, folder_);
    }

    [[nodiscard]] QMap<QString, QByteArray> filesIn(const QString& name) const {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(folder_ + name, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();)
            if (QFile file(each.next());
                !file.fileName().contains("/.duskline") && file.open(QIODevice::ReadOnly))
                files[QDir(folder_ + name).relativeFilePath(file.fileName())] = file.readAll();
        return files;
    }

    static QString registry(const QString& key) {
        return outputOf("wine", {"reg", "query", "HKCU\\Software\\" + key, "/s"});
    }

    Scratch scratch_;
    const QString folder_ = scratch_.write("关卡.txt", "").parent_path().c_str() + QString('/');
    QString portable_;

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("DUSKLINE_PACKAGES"))
            QSKIP("DUSKLINE_PACKAGES is not set");
        portable_ = unpacked("duskline-?.*-windows.zip");
    }

    void theSamplesAreWithinOneLevelOfLinuxs_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QStringList>("options");
        for (const char* sample : {"village/village", "dungeon/dungeon", "street/street",
                                   "mine/mine", "keep/keep-lit", "harbour/harbour-lit"}) {
            QTest::addRow("%s at noon", sample) << sample << QStringList{"--hour=12"};
            QTest::addRow("%s in a storm", sample)
                << sample << QStringList{"--hour=22", "--state=storm", "--time=3"};
        }
    }
    void theSamplesAreWithinOneLevelOfLinuxs() {
        QFETCH(const QString, sample);
        QFETCH(const QStringList, options);
        const QString scene = portable_ + "/share/duskline/samples/" + sample + ".dusk";
        QCOMPARE(onWindows(QStringList{"render", inWine(scene), "-o", "窗.png"} + options), "");
        QCOMPARE(onLinux(QStringList{"render", scene, "-o", "linux.png"} + options), "");
        QCOMPARE_LE(worstDifference(loadImage(scratch_.path("窗.png")),
                                    loadImage(scratch_.path("linux.png"))),
                    1);
    }

    void messagesNameFilesInUnicode() {
        VERIFY_CONTAINS(onWindows({"check", "没有.dusk"}), "没有.dusk: no such file");
    }

    void aProjectIsTheSameBytesOnBothSystems() {
        const QString world = QFileInfo(writeTwoTowns(scratch_).c_str()).fileName();
        const auto steps = [&](const QString& name) {
            return QList<QStringList>{{"import", world, "-o", name + "/game.duskproject"},
                                      {"autolight", name + "/game.duskproject"},
                                      {"export", name + "/game.duskproject", "-o", name + "/out"}};
        };
        QVERIFY(QDir(folder_).mkdir("a") && QDir(folder_).mkdir("b"));
        for (const QStringList& step : steps("a")) {
            const QString said = onWindows(step);
            QVERIFY2(!said.startsWith("failed"), qPrintable(said));
        }
        for (const QStringList& step : steps("b"))
            QVERIFY(!onLinux(step).startsWith("failed"));
        const QMap<QString, QByteArray> made = filesIn("a");
        QCOMPARE_GT(made.size(), 5);
        const QMap<QString, QByteArray> madeOnLinux = filesIn("b");
        QCOMPARE(madeOnLinux.keys(), made.keys());
        for (const QString& name : made.keys())
            QVERIFY2(madeOnLinux[name] == made[name], qPrintable(name));

        QVERIFY(!onLinux({"sync", "a/game.duskproject"}).startsWith("failed"));
        QVERIFY(!onWindows({"sync", "B\\GAME.duskproject"}).startsWith("failed"));
        QVERIFY(filesIn("a") == made && filesIn("b") == made);
    }

    void exportsCarryTheRuntimesOfAllSystems() {
        const QString scene = inWine(portable_ + "/share/duskline/samples/street/street.dusk");
        for (const char* engine : {"love", "godot", "web"})
            QVERIFY(
                !onWindows({"export", scene, "-o", engine, "--for", engine}).startsWith("failed"));
        for (const char* file :
             {"love/duskline/duskline.dll", "love/duskline/libduskline.so",
              "love/duskline/LICENSE-libraries.txt", "web/duskline/duskline.wasm",
              "godot/addons/duskline/bin/duskline_godot.dll",
              "godot/addons/duskline/bin/libduskline_godot.so"})
            QVERIFY2(QFileInfo::exists(folder_ + file), file);
        VERIFY_CONTAINS(onWindows({"share", scene, "-o", "街.html"}), "Wrote 街.html");
    }

    void gamesLinkTheDllFromCAndTheArchiveFromCpp() {
        const QString sdk = unpacked("duskline-sdk-*-windows.zip");
        scratch_.write("game.c", R"(#include <windows.h>
            #include <duskline/duskline_c.h>
            #include <stdio.h>
            int main(void) {
                DusklineWorld* world = dusklineWorldCreate();
                if (dusklineLoad(world, "none.dusk", NULL) == DusklineOk)
                    return 1;
                puts(dusklineWorldMessage(world));
                return dusklineLoad(world, SCENE, NULL) != DusklineOk ||
                    !GetProcAddress(LoadLibraryA("duskline_godot.dll"), "dusklineGodotMain");
            })");
        QVERIFY(QFile::copy(sdk + "/shared/duskline.dll", folder_ + "duskline.dll"));
        QVERIFY(
            QFile::copy(portable_ + "/lib/duskline/godot/addons/duskline/bin/duskline_godot.dll",
                        folder_ + "duskline_godot.dll"));
        QCOMPARE(failureOf("x86_64-w64-mingw32-gcc-posix",
                           {"game.c", "-I" + sdk + "/include", sdk + "/shared/duskline.lib", "-o",
                            "game.exe", "-DSCENE=\"Z:" + sdk + "/samples/village/village.dusk\""},
                           folder_),
                 "");
        const QString said = outputOf("wine", {"game.exe"}, folder_);
        QCOMPARE(said.trimmed(), "none.dusk: no such file");

        scratch_.write("cpp/game.cpp", R"(#include <windows.h>
            #include <duskline/duskline.h>
            #include <iostream>
            int main() { std::cout << duskline::World(u8"" SCENE).size().x; })");
        scratch_.write("cpp/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
            project(Game CXX)
            find_package(Duskline REQUIRED)
            add_executable(game game.cpp)
            target_compile_definitions(game PRIVATE SCENE="Z:${CMAKE_FIND_ROOT_PATH}/samples/village/village.dusk")
            target_link_libraries(game PRIVATE Duskline::runtime -static))");
        const QString toolchain = DUSKLINE_SOURCE_DIR "/cmake/windows/Mingw.cmake";
        QCOMPARE(
            failureOf(DUSKLINE_CMAKE,
                      {"-S", "cpp", "-B", "cpp", "-G", DUSKLINE_GENERATOR, "--toolchain", toolchain,
                       "-DCMAKE_FIND_ROOT_PATH=" + sdk, "-DCMAKE_PREFIX_PATH=" + sdk},
                      folder_),
            "");
        QCOMPARE(failureOf(DUSKLINE_CMAKE, {"--build", "cpp"}, folder_), "");
        QCOMPARE(outputOf("wine", {"cpp/game.exe"}, folder_), "1280");
    }

    void theInstallerOpensScenesAndTakesAwayOnlyItsOwn() {
        const QString setup = package("*-setup.exe");
        const QString home = qEnvironmentVariable("WINEPREFIX") + "/drive_c/users/" +
                             outputOf("id", {"-un"}).trimmed() + "/AppData/Local/Programs/Duskline";
        QCOMPARE(failureOf("wine", {setup, "/S"}), "");
        QFile own(home + "/share/duskline/samples/mine.txt");
        QVERIFY(own.open(QIODevice::WriteOnly));
        QCOMPARE(failureOf("wine", {setup, "/S"}), ""); // As an upgrade would.
        VERIFY_CONTAINS(registry("Classes\\Duskline.project"), "duskline-editor.exe");

        const QString scene = portable_ + "/share/duskline/samples/village/village.dusk";
        // Windows lays a user's file types over the machine's, and Wine does not.
        QCOMPARE(failureOf("wine", {"reg", "copy", R"(HKCU\Software\Classes)",
                                    R"(HKLM\Software\Classes)", "/s", "/f"}),
                 "");
        QVERIFY(!screenShowsLamplight());
        QVERIFY(QProcess::startDetached("wine", {"start", "/unix", scene}));
        QTRY_VERIFY_WITH_TIMEOUT(screenShowsLamplight(), 120000);
        QVERIFY(!failureOf("wine", {setup, "/S"}).isEmpty()); // Not under an open editor.
        QCOMPARE(failureOf("wine", {"taskkill", "/f", "/im", "duskline-editor.exe"}), "");
        QTRY_VERIFY(!screenShowsLamplight());

        QCOMPARE(failureOf("wine", {home + "/uninstall.exe", "/S"}), "");
        const QString entry = R"(Microsoft\Windows\CurrentVersion\Uninstall\Duskline)";
        QTRY_VERIFY_WITH_TIMEOUT(registry(entry).startsWith("failed"), 60000);
        QVERIFY(registry("Classes\\.dusk").startsWith("failed"));
        QCOMPARE(outputOf("find", {home, "-type", "f"}).trimmed(), own.fileName());
    }
};

DUSKLINE_SUITE("windows", WindowsTest, QGuiApplication)
#include "windows_test.moc"
