#include "tests/package/commands.h"
#include "tests/support/scratch.h"

#include <QGuiApplication>
#include <QImage>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTest>

using namespace duskline::test;

namespace {

/// Whether a good part of the screen shows grass, as the village does and no empty window does.
bool screenShowsTheVillage() {
    const QImage screen = QGuiApplication::primaryScreen()->grabWindow(0).toImage();
    int green = 0;
    for (int y = 0; y < screen.height(); y += 10) {
        for (int x = 0; x < screen.width(); x += 10) {
            const QColor color = screen.pixelColor(x, y);
            green += color.green() > color.red() + 10 && color.green() > color.blue() + 10 ? 1 : 0;
        }
    }
    return green > 120;
}

} // namespace

class InstalledTest : public QObject {
    Q_OBJECT

    void verifyShowsTheVillage(const QString& program) {
        QTRY_VERIFY(!screenShowsTheVillage());
        QProcess process;
        process.start(program, {scratch_.qtPath("game/village.dusk")});
        QTRY_VERIFY2_WITH_TIMEOUT(screenShowsTheVillage(),
                                  process.readAllStandardError().constData(), 60000);
        process.terminate();
        QVERIFY(process.waitForFinished());
    }

    Scratch scratch_;
    const QString prefix_ = scratch_.qtPath("prefix");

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
        verifyShowsTheVillage(prefix_ + "/bin/duskline-editor");
    }

    void theExampleGameBuildsAgainstThePackageAndPlaysWithNoQt() {
        const QString build = scratch_.qtPath("build");
        QCOMPARE(failureOf(DUSKLINE_CMAKE,
                           {"-S", QString(DUSKLINE_SOURCE_DIR) + "/examples", "-B", build, "-G",
                            DUSKLINE_GENERATOR, "-DCMAKE_PREFIX_PATH=" + prefix_}),
                 "");
        QCOMPARE(failureOf(DUSKLINE_CMAKE, {"--build", build}), "");
        QCOMPARE(scratch_.read("build/lantern").find("libQt"), std::string::npos);
        verifyShowsTheVillage(build + "/lantern");
    }
};

QTEST_MAIN(InstalledTest)
#include "installed_test.moc"
