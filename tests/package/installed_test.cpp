#include "tests/package/commands.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QGuiApplication>
#include <QProcess>
#include <QRegularExpression>

using namespace duskline::test;

namespace {

/// Each block as a function, which has what the page takes a program to have already.
std::string programOf(const QStringList& blocks, const QString& surroundings,
                      const QString& opening) {
    const QRegularExpression include("^#include .*$", QRegularExpression::MultilineOption);
    QString includes;
    QString functions;
    for (QString block : blocks) {
        for (const auto& match : include.globalMatch(block))
            includes += match.captured() + '\n';
        functions += opening.arg(functions.size()) + " {\n" + block.remove(include) + "}\n";
    }
    return (includes + surroundings + '\n' + functions).toStdString();
}

} // namespace

class InstalledTest : public QObject {
    Q_OBJECT

    static void verifyShowsLamplight(const QString& program, const QString& argument) {
        QTRY_VERIFY(!screenShowsLamplight());
        QProcess process;
        process.start(program, {argument});
        QTRY_VERIFY2_WITH_TIMEOUT(screenShowsLamplight(),
                                  process.readAllStandardError().constData(), 60000);
        process.terminate();
        QVERIFY(process.waitForFinished());
    }

    QString failureOfBuild(const QString& source, const std::string& build) {
        const QString failure =
            failureOf(DUSKLINE_CMAKE, {"-S", source, "-B", scratch_.qtPath(build), "-G",
                                       DUSKLINE_GENERATOR, "-DCMAKE_PREFIX_PATH=" + prefix_});
        return failure.isEmpty() ? failureOf(DUSKLINE_CMAKE, {"--build", scratch_.qtPath(build)})
                                 : failure;
    }

    Scratch scratch_;
    const QString prefix_ = scratch_.qtPath("prefix");
    const QString village_ = scratch_.qtPath("game/village.dusk");

private slots:
    void initTestCase() {
        QCOMPARE(failureOf(DUSKLINE_CMAKE, {"--install", DUSKLINE_BINARY_DIR, "--prefix", prefix_}),
                 "");
        QCOMPARE(failureOf(prefix_ + "/bin/duskline",
                           {"export", prefix_ + "/share/duskline/samples/village/village.dusk",
                            "-o", scratch_.qtPath("game")}),
                 "");
    }

    void theInstalledEditorFindsItsPlugin() {
        verifyShowsLamplight(prefix_ + "/bin/duskline-editor", village_);
    }

    void theExamplesBuildAgainstThePackageAndTheGamesNeedNoQt() {
        QCOMPARE(failureOfBuild(DUSKLINE_SOURCE_DIR "/examples", "build"), "");
        QCOMPARE(scratch_.read("build/duskline-lantern").find("libQt"), std::string::npos);
        verifyShowsLamplight(scratch_.qtPath("build/duskline-lantern"), village_);
        verifyShowsLamplight(scratch_.qtPath("build/overlay"), {});
        verifyShowsLamplight(scratch_.qtPath("build/level-tool"), scratch_.qtPath("game"));
    }

    void theSharedLibraryExportsItsHeadersAndNoMore() {
        QString headers;
        for (const QFileInfo& header : QDir(prefix_ + "/include/duskline").entryInfoList({"*.h"}))
            headers += outputOf("cat", {header.filePath()});
        const QString symbols =
            outputOf("nm", {"-DCj", "--defined-only",
                            prefix_ + "/" DUSKLINE_LIBDIR "/duskline/libduskline.so"});
        const QRegularExpression allowed(
            R"(^(?:(duskline[A-Z]\w+)$|duskline::(?:World|Project|Renderer|Camera)::(~?\w+|operator=)[[(]|)"
            R"([a-z ]+ for duskline::(Error|BadArgument|StaleHandle)$))");
        for (const QString& symbol : symbols.split('\n', Qt::SkipEmptyParts)) {
            const QRegularExpressionMatch match = allowed.match(symbol);
            QVERIFY2(match.hasMatch() &&
                         headers.contains(match.captured(match.lastCapturedIndex())),
                     qPrintable(symbol));
        }
        for (const auto& function :
             QRegularExpression(R"((duskline[A-Z]\w+)\([^)]*\);)").globalMatch(headers))
            VERIFY_CONTAINS(symbols, function.captured(1) + '\n');
    }

    void theManualLinksOnlyToWhatIsInstalled() {
        const QDir manual(prefix_ + "/share/doc/duskline/docs");
        const QRegularExpression link(R"(\]\(([^)#:]+)[)#])");
        QCOMPARE_GT(manual.entryList({"*.md"}).size(), 20);
        QFileInfoList pages = manual.entryInfoList({"*.md"});
        pages << QFileInfo(manual, "../README.md");
        for (const QFileInfo& page : pages)
            for (const auto& match : link.globalMatch(outputOf("cat", {page.filePath()})))
                QVERIFY2(page.dir().exists(match.captured(1)),
                         qPrintable(page.fileName() + ": " + match.captured(1)));
    }

    void theCocosGuidesCodeIsItsExamples() {
        const QString example =
            outputOf("cat", {DUSKLINE_SOURCE_DIR "/engines/cocos2d-x/example/main.cpp"});
        const QStringList blocks = codeIn("docs/cocos2d-x.md", "cpp");
        QCOMPARE(blocks.size(), 3);
        for (const QString& block : blocks)
            VERIFY_CONTAINS(example, block);
    }

    void theManualsCodeBuilds() {
        const QStringList game = codeIn("README.md", "cpp") + codeIn("docs/runtime.md", "cpp");
        const QStringList inC = codeIn("docs/runtime.md", "c");
        const QStringList host = codeIn("docs/embedding.md", "cpp");
        QVERIFY(game.size() > 4 && !inC.empty() && !host.empty());
        scratch_.write("manual/game.cpp", programOf(game, R"(#include <iostream>
            extern duskline::World& level; extern duskline::Renderer& painter;
            duskline::World& world = level; duskline::Renderer& renderer = painter;
            duskline::Camera camera; duskline::Target target; duskline::Vec2 player; double seconds; int width, height; unsigned screenTexture, heroTexture, myProgram; std::string myShader;
            void* SDL_GL_GetProcAddress(const char*); void drawMyWorld(); void drawMyCharacters(duskline::LightMap); void lockTheGates(); void raiseTheAlarm();
            std::optional<std::string> readFromArchive(const std::string&);)",
                                                    "void block%1()"));
        scratch_.write("manual/plain/main.c", programOf(inC, R"(#include <stdio.h>
            void* SDL_GL_GetProcAddress(const char* name) { return (void*)name; } double seconds; int width, height; DusklinePoint player;
            int main(void) { return dusklineHas(NULL, 1); })",
                                                        "void block%1(void)"));
        scratch_.write(
            "manual/host.cpp",
            programOf(host, "#include <QtWidgets>\nQString prefix; void showPlainText(QString);",
                      "struct Host%1 : QWidget { QLayout* layout; void start(); }; void "
                      "Host%1::start()"));
        scratch_.write("manual/CMakeLists.txt", (R"(cmake_minimum_required(VERSION 3.25)
            project(Manual CXX)
            add_library(game OBJECT game.cpp)
            add_library(host OBJECT host.cpp)
            )" + codeIn("docs/runtime.md", "cmake").at(0) +
                                                 codeIn("docs/embedding.md", "cmake").at(0))
                                                    .toStdString());
        scratch_.write("manual/plain/CMakeLists.txt",
                       ("cmake_minimum_required(VERSION 3.25)\nproject(Plain "
                        "C)\nset(CMAKE_C_STANDARD 99)\nadd_executable(game main.c)\n" +
                        codeIn("docs/runtime.md", "cmake").at(0))
                           .toStdString());
        QCOMPARE(failureOfBuild(scratch_.qtPath("manual"), "manual/build"), "");
        QCOMPARE(failureOfBuild(scratch_.qtPath("manual/plain"), "manual/plain/build"), "");
        QCOMPARE(failureOf(scratch_.qtPath("manual/plain/build/game"), {}), "");
    }
};

DUSKLINE_SUITE("installed", InstalledTest, QGuiApplication)
#include "installed_test.moc"
