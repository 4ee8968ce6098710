#include "tests/package/commands.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QThread>

using namespace duskline::test;

namespace {

constexpr auto game = R"(#include <duskline/duskline.h>
#include <iostream>
int main(int, char** argv) { std::cout << duskline::World(argv[1]).size().x; }
)";
constexpr auto village = DUSKLINE_SOURCE_DIR "/resources/samples/village/village.dusk";

} // namespace

class PackagesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString only(const QString& pattern) const {
        return folder_.filePath(QDir(folder_.path()).entryList({pattern}).value(0));
    }

    // With no space in its path, which pkg-config's output cannot hold.
    QTemporaryDir folder_;
    Scratch scratch_;

private slots:
    void initTestCase() {
        scratch_.write("game.cpp", game);
        QCOMPARE(failureOf(DUSKLINE_CPACK, {"--config", DUSKLINE_BINARY_DIR "/CPackConfig.cmake",
                                            "-B", folder_.path()}),
                 "");
    }

    void theDebHoldsAWholeDesktopProgram() {
        const QString root = folder_.filePath("root");
        QCOMPARE(failureOf("dpkg-deb", {"--extract", only("*.deb"), root}), "");
        VERIFY_CONTAINS(outputOf("dpkg-deb", {"--field", only("*.deb"), "Depends"}),
                        "libqt6widgets6");
        VERIFY_CONTAINS(
            outputOf(root + "/usr/bin/duskline",
                     {"check", root + "/usr/share/duskline/samples/street/street.dusk"}),
            ": ok");
        QCOMPARE(outputOf("desktop-file-validate",
                          {root + "/usr/share/applications/duskline-editor.desktop"}),
                 "");
        QVERIFY(QFileInfo::exists(root + "/usr/share/icons/hicolor/scalable/apps/duskline.svg"));
        QCOMPARE(failureOf("update-mime-database", {root + "/usr/share/mime"}), "");
        VERIFY_CONTAINS(outputOf("cat", {root + "/usr/share/mime/globs2"}),
                        "application/x-duskline-scene:*.dusk");
    }

    void pkgConfigBuildsAGameFromTheTarball() {
        QCOMPARE(
            failureOf("tar", {"-xf", only("*.tar.gz"), "--strip-components=1"}, folder_.path()),
            "");
        const QString flags =
            outputOf("pkg-config", {"--cflags", "--libs",
                                    folder_.filePath(DUSKLINE_LIBDIR "/pkgconfig/duskline.pc")});
        QCOMPARE(failureOf(DUSKLINE_CXX,
                           QStringList{"-std=c++20", "game.cpp", "-o", "game"} +
                               flags.simplified().split(' '),
                           scratch_.qtPath("")),
                 "");
        qputenv("LD_LIBRARY_PATH", folder_.filePath(DUSKLINE_LIBDIR).toUtf8());
        QCOMPARE(outputOf(scratch_.qtPath("game"), {village}), "1280");
        qunsetenv("LD_LIBRARY_PATH");
    }

    // From a repository with none of the editor in it, and with Qt hidden.
    void fetchContentBuildsASharedRuntimeAlone() {
        const QString repository = folder_.filePath("repository");
        QVERIFY(QDir().mkpath(repository + "/resources"));
        QCOMPARE(failureOf("cp",
                           {"-r", "--parents", "CMakeLists.txt", "cmake", "base", "image", "scene",
                            "frame", "render", "shaders", "effects", "runtime", "resources/effects",
                            "resources/presets", "resources/built_in_effects.h",
                            "resources/built_in_presets.h", "resources/states",
                            "resources/built_in_states.h", repository},
                           DUSKLINE_SOURCE_DIR),
                 "");
        for (const QStringList& command : QList<QStringList>{
                 {"init", "-b", "main"},
                 {"add", "."},
                 {"-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Runtime"}})
            QCOMPARE(failureOf("git", command, repository), "");
        scratch_.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
            project(Game CXX)
            include(FetchContent)
            FetchContent_Declare(Duskline GIT_REPOSITORY ${URL} GIT_TAG main)
            FetchContent_MakeAvailable(Duskline)
            add_executable(game game.cpp)
            target_link_libraries(game PRIVATE Duskline::runtime))");
        const QString build = folder_.filePath("build");
        qputenv("CCACHE_BASEDIR", build.toUtf8());
        QCOMPARE(failureOf(DUSKLINE_CMAKE,
                           {"-S", scratch_.qtPath(""), "-B", build, "-G", DUSKLINE_GENERATOR,
                            "-DURL=file://" + repository, "-DBUILD_SHARED_LIBS=ON",
                            "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
                            QString("-DCMAKE_CXX_COMPILER_LAUNCHER=") + DUSKLINE_LAUNCHER}),
                 "");
        QCOMPARE(failureOf(DUSKLINE_CMAKE, {"--build", build, "--parallel",
                                            QString::number(QThread::idealThreadCount())}),
                 "");
        QCOMPARE(outputOf(build + "/game", {village}), "1280");
        VERIFY_CONTAINS(outputOf("ldd", {build + "/game"}), "libduskline.so.0.2");
    }
};

DUSKLINE_SUITE("packages", PackagesTest, QCoreApplication)
#include "packages_test.moc"
