#include "base/files.h"
#include "exchange/sync/linking.h"
#include "scene/scene_file.h"
#include "tests/package/commands.h"
#include "tests/support/maps.h"
#include "tests/support/program.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <clocale>

using namespace duskline;
using namespace duskline::test;

namespace {

QString seed(const char* name) {
    const std::string text = readFile(std::string(DUSKLINE_SOURCE_DIR "/tests/fuzz/seeds/") + name,
                                      limits::mapFileBytes);
    return QString::fromStdString(text).replace("tiles.png", "art/tiles.png");
}

/// As a Windows tool, or a person, might have saved it.
QString roughened(QString text, bool isXml) {
    for (const auto& color : QRegularExpression("#[0-9a-f]{6,8}").globalMatch(QString(text)))
        text.replace(color.captured(), color.captured().toUpper());
    return QChar(0xfeff) +
           text.replace("art/tiles.png", isXml ? R"(art\Tiles.PNG)" : R"(art\\Tiles.PNG)")
               .replace('\n', "\r\n");
}

} // namespace

class OrdinaryFilesTest : public QObject {
    Q_OBJECT

    Image pictureOf(const std::filesystem::path& file) {
        ImportLog log;
        const SourceKind kind = kindOf(file);
        saveScene(kind == SourceKind::Scene ? loadScene(file).scene
                  : kind == SourceKind::Map ? sceneOfMap(linkTo(file), log)
                                            : sceneOfSheet(file, log),
                  studio_.path("saved.dusk"));
        const World world(studio_.path("saved.dusk"));
        Renderer(HeadlessContext::loader())
            .draw(world, {{20.5, 20.5}, 1.5}, studio_.canvas.clear(96, 96));
        return studio_.canvas.read();
    }

    QString complaintAbout(const QString& name, const QString& text) {
        const QString file = QString::fromStdString(
            toUtf8(studio_.write(QFileInfo(name).fileName().toStdString(), text.toStdString())));
        std::filesystem::remove(studio_.path("out.dusk"));
        return run("duskline", name.endsWith(".dusk")
                                   ? QStringList{"check", file}
                                   : QStringList{"import", file, "-o", studio_.qtPath("out.dusk")})
            .error;
    }

    static void addKinds() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        for (const char* name : {"scene/small.dusk", "tiled/orthogonal.tmx", "tiled/hexagonal.tmj",
                                 "ldtk/level.ldtk", "sheet/aseprite.json", "sheet/cocos.plist"})
            QTest::newRow(name) << QFileInfo(name).fileName() << seed(name);
    }

    Studio studio_;

private slots:
    void initTestCase() {
        for (const char* name :
             {"art/tiles.png", "other/art/Tiles.PNG", "tiles.png", "other/tiles.png"})
            studio_.write(name, noise(32, 32));
        for (const std::string folder : {"", "other/"}) {
            studio_.write(
                folder + "tiles.tsx",
                R"(<tileset name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)");
            studio_.write(folder + "thing.tx",
                          R"(<template><object width="8.5" height="8"/></template>)");
        }
#ifndef Q_OS_WIN
        QCOMPARE(
            failureOf("localedef", {"-i", "de_DE", "-f", "UTF-8", studio_.qtPath("de_DE.UTF-8")}),
            "");
        qputenv("LOCPATH", studio_.qtPath("").toUtf8());
#endif
    }

    void howAFileWasSavedMakesNoDifference_data() {
        addKinds();
    }
    void howAFileWasSavedMakesNoDifference() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const Image clean = pictureOf(studio_.write(name.toStdString(), text.toStdString()));
        QVERIFY(clean != Image(96, 96));

        const auto restore = qScopeGuard([] { std::locale::global(std::locale::classic()); });
#ifdef Q_OS_WIN
        std::setlocale(LC_NUMERIC, "German"); // MinGW has no named std::locale.
#else
        std::locale::global(std::locale("de_DE.UTF-8"));
#endif
        QCOMPARE(*std::localeconv()->decimal_point, ',');
        QVERIFY(pictureOf(studio_.write("other/" + name.toUpper().toStdString(),
                                        roughened(text, text.startsWith('<')).toStdString())) ==
                clean);
    }

    void aSlipIsNamedWithItsLine_data() {
        addKinds();
    }
    void aSlipIsNamedWithItsLine() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const auto withSecondLine = [&](const char* line) {
            return QString(text).insert(text.indexOf('\n') + 1, line);
        };
        VERIFY_CONTAINS(
            complaintAbout(name, withSecondLine("<<<<<<< HEAD\n=======\n>>>>>>> theirs\n")),
            name + ":2: a merge conflict marker");
        VERIFY_CONTAINS(complaintAbout(name, "<<<<<<< HEAD\n" + text + "=======\n>>>>>>> theirs\n"),
                        name + ":1: a merge conflict marker");
        const QString cased =
            complaintAbout(name, QString(text).replace("art/tiles.png", "art/Tiles.png"));
#ifdef Q_OS_WIN
        QCOMPARE(cased, complaintAbout(name, text));
#else
        VERIFY_CONTAINS(cased, "there is \"tiles.png\": the letter case differs");
        VERIFY_CONTAINS(cased, QString("%1:%2: ").arg(name).arg(
                                   1 + text.left(text.indexOf("art/tiles.png")).count('\n')));
#endif
        if (text.startsWith('<'))
            return;
        VERIFY_CONTAINS(complaintAbout(name, withSecondLine("// later\n")), name + ":2: a comment");
        VERIFY_CONTAINS(complaintAbout(name, text.trimmed().chopped(1) + ",}"),
                        QString("%1:%2: a trailing comma").arg(name).arg(text.count('\n')));
    }

    void aTilesetInAnotherCaseIsNamedWithItsLine() {
#ifdef Q_OS_WIN
        QSKIP("Either case finds the file here.");
#endif
        Scratch scratch;
        scratch.write("set.tsx", "<tileset/>");
        const auto map =
            scratch.write("cased.tmx", tmx(1, 1, "\n\n<tileset firstgid='1' source='Set.tsx'/>"));
        const std::string text = scratch.read("cased.tmx");
        const auto line = 1 + std::ranges::count(text.substr(0, text.find("Set.tsx")), '\n');
        VERIFY_CONTAINS(notesOn(map), QString("cased.tmx:%1: ").arg(line));
        VERIFY_CONTAINS(notesOn(map), "set.tsx");
    }

    // Some languages have no other kind of number to write.
    void wholeNumbersMayHaveAPoint() {
        const QString objects =
            R"({"type": "light", "id": 7.0, "channels": [2.0]}, {"type": "sprite", "frame": 3.0})";
        QVERIFY(parseScene(sceneText({}, objects), "/a.dusk").scene ==
                parseScene(sceneText({}, QString(objects).remove(".0")), "/a.dusk").scene);
    }

    void aMonthOfPlayLooksLikeItsFirstDay() {
        studio_.write("pond.png", noise(120, 80));
        World world(studio_.write(
            "month.dusk",
            sceneText(R"("size": [120, 80], "hour": 21, "sky": {"night": "#000000c0"})", R"(
            {"type": "sprite", "image": "pond.png", "origin": [0, 0], "filter": "linear", "effects": [{"type": "vortex", "speed": 90}, {"type": "custom", "source": "duskline:ripple"}]},
            {"type": "light", "position": [60, 40], "animation": {"type": "pulse", "rate": 2}})")));
        const Image first = studio_.draw(world, {.time = 0.3});
        world.setDayLength(600);
        for (int hour = 0; hour < 30 * 24; ++hour)
            world.advance(3600);
        VERIFY_NEAR(world.hour(), 21, 1e-6);
        QCOMPARE_LE(worstDifference(studio_.draw(world, {.time = world.time()}), first), 2);
    }

    void zeroSizesDrawNothingAndABowTieCastsItsShadow() {
        const QString lamp =
            R"({"type": "light", "position": [20, 80], "glare": 300, "source_radius": 0})";
        const Image bare = studio_.drawOnFloor(lamp);
        QVERIFY(
            bare ==
            studio_.drawOnFloor(
                lamp +
                R"(, {"type": "light", "glare": 0, "fade": 0}, {"type": "sprite", "image": "tiles.png", "scale": 0},
            {"type": "occluder", "shape": "box", "size": [0, 0], "position": [50, 80]}, {"type": "occluder", "shape": "circle", "radius": 0, "position": [60, 80]},
            {"type": "black_hole", "radius": 0, "core": 0}, {"type": "zone", "points": []})"));
        const Image crossed = studio_.drawOnFloor(
            lamp +
            R"(, {"type": "occluder", "points": [[100, 60], [140, 100], [140, 60], [100, 100]]})");
        QCOMPARE(levelAt(crossed, 60, 80), 1.0);
        QCOMPARE(levelAt(crossed, 200, 10), 1.0);
        for (int y = 50; y < 110; ++y)
            QCOMPARE(levelAt(crossed, 200, y), 0.0);
    }
};

DUSKLINE_SUITE("ordinary_files", OrdinaryFilesTest, QCoreApplication)
#include "ordinary_files_test.moc"
