#include "tests/package/commands.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

#include <QDir>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto dusklineCommand = DUSKLINE_BIN_DIR "/duskline";

constexpr auto exportPreset = R"([preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="%1/godot-template-release"
)";

QString godotSample(const QString& path) {
    return DUSKLINE_SOURCE_DIR "/resources/samples/" + path + ".dusk";
}

QStringList godotSamples() {
    return {"village/village", "dungeon/dungeon", "mine/mine",
            "street/street",   "keep/keep-lit",   "harbour/harbour-lit"};
}

} // namespace

/// What needs Godot 4 runs only where DUSKLINE_GODOT names the folder with its programs.
class GodotTest : public QObject {
    Q_OBJECT

    void mustRun(const QString& program, const QStringList& arguments) {
        if (const QString failure = failureOf(program, arguments, scratch_.qtPath(""));
            !failure.isEmpty())
            throw std::runtime_error(failure.left(3000).toStdString());
    }

    Image rendered(const QString& scene, const QStringList& options = {}) {
        mustRun(dusklineCommand, QStringList{"render", scene, "-o", "render.png"} + options);
        Image image = loadImage(scratch_.path("render.png"));
        premultiply(image); // Godot shows it on black.
        for (std::size_t i = 3; i < image.rgba.size(); i += 4)
            image.rgba[i] = 255;
        return image;
    }

    Image shown(const QString& name) {
        return loadImage(scratch_.path("shots/" + name.toStdString() + ".png"));
    }

    QString godot(const QStringList& arguments, const QString& program = {}) {
        return outputOf("timeout",
                        QStringList{"280", program.isEmpty() ? godot_ + "/godot" : program,
                                    "--audio-driver", "Dummy"} +
                            arguments,
                        scratch_.qtPath(""));
    }

    /// Shows what Godot has printed, if that tells of any trouble.
    static bool passed(const QString& log, bool mayLogErrors = false) {
        if (log.contains("PASSED") && !log.startsWith("failed") && !log.contains("leaked") &&
            !log.contains(mayLogErrors ? "SCRIPT ERROR" : "ERROR"))
            return true;
        qWarning().noquote() << log.split('\n').filter(QRegularExpression("^[^[]")).join('\n');
        return false;
    }

    QString script(const QString& name, const QStringList& arguments,
                   const QString& renderer = "gl_compatibility", const QString& project = "game") {
        return godot(QStringList{"--path", project, "--rendering-method", renderer, "-s",
                                 "res://checks/" + name + ".gd", "--"} +
                     arguments);
    }

    QStringList allSamples() {
        QStringList arguments{"scenes", scratch_.qtPath("shots")};
        for (const QString& sample : godotSamples()) {
            const Vec2 size = World(godotSample(sample).toStdString(), Load::DataOnly).size();
            arguments << "res://duskline/" + sample.section('/', 1) + ".dusk"
                      << QString::number(size.x) << QString::number(size.y);
        }
        return arguments;
    }

    void compareAllSamples() {
        for (const QString& sample : godotSamples())
            QCOMPARE_LE(
                worstDifference(shown(sample.section('/', 1)), rendered(godotSample(sample))), 3);
    }

    static void addRenderers() {
        QTest::addColumn<QString>("renderer");
        for (const char* renderer : {"gl_compatibility", "forward_plus"})
            QTest::newRow(renderer) << renderer;
    }

    void makeGame() {
        for (const QString& sample : godotSamples())
            mustRun(dusklineCommand,
                    {"export", godotSample(sample), "-o", "game", "--for", "godot"});
        mustRun(dusklineCommand,
                {"import", QString::fromStdString(writeTwoTowns(scratch_).string()), "-o",
                 "game.duskproject"});
        mustRun(dusklineCommand, {"autolight", "game.duskproject"});
        mustRun(dusklineCommand, {"export", "game.duskproject", "-o", "game", "--for", "godot"});
        const std::string settings = scratch_.read("game/project.godot");
        mustRun(DUSKLINE_SOURCE_DIR "/scripts/godot-demo", {"game", DUSKLINE_BIN_DIR "/.."});
        scratch_.write("game/project.godot", settings);
        mustRun("cp", {"-r", DUSKLINE_SOURCE_DIR "/tests/engines/godot4", "game/checks"});
        Dice dice(1);
        scratch_.write("game/noise.png", paint(64, 64, [&](int, int) {
                           return Rgba{int(dice.below(256)), int(dice.below(256)), 200, 255};
                       }));
        scratch_.write("game/art.png", paint(320, 200, [](int x, int y) {
                           return Rgba{x * 255 / 319, y, 255 - y, 255};
                       }));
        mustRun(godot_ + "/godot", {"--headless", "--path", "game", "--import"});
    }

    const QString godot_ = qEnvironmentVariable("DUSKLINE_GODOT");
    Scratch scratch_;

private slots:
    void initTestCase() {
        for (const char* home : {"XDG_DATA_HOME", "XDG_CACHE_HOME"})
            qputenv(home, scratch_.qtPath("home").toUtf8());
        QVERIFY(QDir().mkpath(scratch_.qtPath("home")));
        qputenv("PATH", DUSKLINE_BIN_DIR ":" + qgetenv("PATH"));
        if (!godot_.isEmpty())
            makeGame();
    }

    void init() {
        if (godot_.isEmpty() && !QByteArray(QTest::currentTestFunction()).startsWith("anExport"))
            QSKIP("DUSKLINE_GODOT is not set");
        QDir(scratch_.qtPath("shots")).removeRecursively();
        QVERIFY(QDir().mkpath(scratch_.qtPath("shots")));
    }

    void anExportTouchesNoFileOfAProject() {
        for (const char* name : {"own/project.godot", "own/main.tscn", "own/addons/other/a.gd"})
            scratch_.write(name, "Mine");
        mustRun(dusklineCommand,
                {"export", godotSample("street/street"), "-o", "own", "--for", "godot"});
        for (const char* name : {"own/project.godot", "own/main.tscn", "own/addons/other/a.gd"})
            QCOMPARE(scratch_.read(name), "Mine");
        QCOMPARE(QDir(scratch_.qtPath("own")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"addons", "duskline", "main.tscn", "project.godot"}));
        QCOMPARE(World(scratch_.path("own/duskline/street.dusk")).size(), (Vec2{640, 360}));
        QCOMPARE(outputOf("nm", {"-Dj", "--defined-only",
                                 scratch_.qtPath("own/addons/duskline/bin/libduskline_godot.so")}),
                 "dusklineGodotMain\n");
    }

    void aNewProjectRunsAsItIsAndItsNamesStayText_data() { addRenderers(); }
    void aNewProjectRunsAsItIsAndItsNamesStayText() {
        QFETCH(QString, renderer);
        const QString name = "a\" id=\"b @NAME@ 夜.dusk";
        scratch_.write(name.toStdString(), sceneText(R"("size": [300, 200], "background": "#a0c080",
                                    "sky": {"night": "#102040e0"})",
                                                     R"({"type": "light", "position": [80, 60]})"));
        mustRun(dusklineCommand, {"export", name, "-o", renderer, "--for", "godot"});
        const QString log =
            godot({"--path", renderer, "--rendering-method", renderer, "--quit-after", "2",
                   "--write-movie", scratch_.qtPath("shots/f.png")});
        QVERIFY(passed(log + "PASSED"));
        QCOMPARE_LE(worstDifference(shown("f00000001"), rendered(name)), 3);
    }

    void theSamplesAreWhatRenderDraws_data() { addRenderers(); }
    void theSamplesAreWhatRenderDraws() {
        QFETCH(QString, renderer);
        QVERIFY(passed(script("pictures", allSamples(), renderer)));
        compareAllSamples();
    }

    void soTheyAreFromAnExportedPack() {
        mustRun("cp", {"-r", "game", "packed"});
        scratch_.write("packed/export_presets.cfg",
                       QString(exportPreset).arg(godot_).toStdString());
        // A release build takes no script from its command line.
        scratch_.write("packed/main_loop.gd",
                       "class_name Pictures\nextends \"checks/pictures.gd\"\n");
        scratch_.write("packed/project.godot",
                       scratch_.read("game/project.godot") +
                           "[application]\nrun/main_loop_type=\"Pictures\"\n");
        QDir().mkpath(scratch_.qtPath("shipped"));
        const QString log = godot({"--headless", "--path", "packed", "--export-release", "Linux",
                                   scratch_.qtPath("shipped/game")});
        QVERIFY(passed(log + "PASSED"));
        QDir(scratch_.qtPath("packed")).removeRecursively();
        QVERIFY(passed(godot(QStringList{"--"} + allSamples() +
                                 QStringList{"res://harbour.dusk", "1280", "640",
                                             "res://duskline/game.duskproject", "384", "256"},
                             scratch_.qtPath("shipped/game"))));
        compareAllSamples();
        QCOMPARE_LE(worstDifference(shown("harbour"),
                                    rendered("game/harbour.dusk", {"--view", "0,0,1280,640"})),
                    3);
        QCOMPARE_LE(worstDifference(shown("game"), rendered("game/duskline/west.dusk")), 3);
    }

    void itFollowsCamerasAndStretchModes_data() { addRenderers(); }
    void itFollowsCamerasAndStretchModes() {
        QFETCH(QString, renderer);
        QVERIFY(passed(script("pictures", {"cameras", scratch_.qtPath("shots")}, renderer)));
        const QString village = godotSample("village/village");
        const Image close = rendered(village, {"--view", "300,200,640,360", "--scale", "2"});
        for (const char* name : {"zoomed", "turned", "stretched"})
            QCOMPARE_LE(worstDifference(shown(name), close), 3);
        QCOMPARE_LE(
            worstDifference(shown("small"), rendered(village, {"--view", "300,200,640,360"})), 3);
    }

    void itLightsWhatGodotDraws_data() { addRenderers(); }
    void itLightsWhatGodotDraws() {
        QFETCH(QString, renderer);
        scratch_.write("game/lit.dusk", sceneText(R"("size": [320, 200],
            "sky": {"ambient": "#a0a0e0", "night": "#102040c0"})",
                                                  R"(
            {"type": "sprite", "image": "art.png", "position": [160, 100]},
            {"type": "occluder", "shape": "box", "position": [150, 70]},
            {"type": "light", "position": [90, 60], "color": "#ffc080", "halo": {"strength": 0.5}})"));
        QVERIFY(passed(script("pictures", {"light_only", scratch_.qtPath("shots")}, renderer)));
        QCOMPARE_LE(worstDifference(shown("lit"), rendered("game/lit.dusk")), 3);
    }

    void aGamePlays_data() {
        QTest::addColumn<QString>("renderer");
        QFile source(DUSKLINE_SOURCE_DIR "/tests/engines/godot4/playing.gd");
        QVERIFY(source.open(QIODevice::ReadOnly));
        for (const auto& match : QRegularExpression(R"(func (?!with_no|guide)(\w+)\(\) -> bool)")
                                     .globalMatch(source.readAll()))
            for (const char* renderer : {"gl_compatibility", "forward_plus"})
                QTest::addRow("%s %s", qPrintable(match.captured(1)), renderer) << renderer;
    }
    void aGamePlays() {
        QFETCH(QString, renderer);
        const QString name = QString(QTest::currentDataTag()).section(' ', 0, 0);
        const QString log = script("playing", {name}, renderer);
        QVERIFY(passed(log, name.contains("error")));
        if (name.contains("error"))
            for (const char* cause : {"no property \"colour\"", "gone.png", "night.dusk:1"})
                VERIFY_CONTAINS(log, cause);
    }

    void withNoLibraryTheGameGoesOn() {
        mustRun("cp", {"-r", "game", "bare"});
        QVERIFY(QDir(scratch_.qtPath("bare/addons/duskline/bin")).removeRecursively());
        QVERIFY(passed(
            script("playing", {"with_no_library_the_game_goes_on"}, "gl_compatibility", "bare"),
            true));
    }

    void theGuidesCodeRuns() {
        const QStringList blocks = codeIn("docs/godot.md", "gdscript");
        QCOMPARE(blocks.size(), 1);
        scratch_.write("game/guide.gd", blocks.front().toStdString());
        QVERIFY(passed(script("playing", {"guide", "res://guide.gd"})));
    }

    void aMapShowsWhatGodotDraws() {
        constexpr int count = 24;
        QDir().mkpath(scratch_.qtPath("game/maps"));
        scratch_.write("game/maps/.gdignore", "");
        QVERIFY(passed(script("maps", {"write_levels", QString::number(count)})));
        for (int i = 0; i < count; ++i) {
            const QString stem = QString("game/maps/%1").arg(i);
            mustRun(dusklineCommand, {"import", stem + ".tmj", "-o", stem + ".dusk"});
            QVERIFY2(worstDifference(loadImage(scratch_.path(stem.toStdString() + ".png")),
                                     rendered(stem + ".dusk", {"--view=-160,-120,480,320"})) == 0,
                     qPrintable(stem));
        }
    }

    void theButtonLightsASceneAndSavesKeepItInStep() {
        mustRun(DUSKLINE_SOURCE_DIR "/scripts/godot-demo", {"edited", DUSKLINE_BIN_DIR "/.."});
        const std::string scene = "it's $(a) `b`";
        scratch_.write("edited/" + scene + ".tscn",
                       QString::fromStdString(scratch_.read("edited/harbour.tscn"))
                           .remove(QRegularExpression(R"(\[node name="DusklineLevel"[^\[]*)"))
                           .toStdString());
        scratch_.write("edited/addons/designer/plugin.cfg",
                       "[plugin]\nname=\"\"\ndescription=\"\"\nauthor=\"\"\nversion=\"\"\n"
                       "script=\"designer.gd\"\n");
        mustRun("cp", {DUSKLINE_SOURCE_DIR "/tests/engines/godot4/designer.gd",
                       "edited/addons/designer"});
        mustRun(godot_ + "/godot", {"--headless", "--path", "edited", "--import"});
        scratch_.write("edited/project.godot",
                       scratch_.read("edited/project.godot") +
                           "[editor_plugins]\nenabled=[\"res://addons/designer/plugin.cfg\"]\n");
        scratch_.write("bin/duskline-editor", "#!/bin/sh\nprintf %s \"$3\" >\"$0.opened\"\n");
        mustRun("chmod", {"+x", "bin/duskline-editor"});
        qputenv("PATH", scratch_.qtPath("bin").toUtf8() + ':' + qgetenv("PATH"));
        QVERIFY(passed(godot({"--editor", "--path", "edited", "--resolution", "1800x1000",
                              QString::fromStdString("res://" + scene + ".tscn")})));

        const std::filesystem::path lighting = scratch_.path("edited/" + scene + ".dusk");
        QCOMPARE(scratch_.read("bin/duskline-editor.opened"), lighting.string());
        VERIFY_CONTAINS(QString::fromStdString(scratch_.read("edited/" + scene + ".tscn")),
                        "name=\"DusklineLevel\"");
        const auto hasTheNewTree = [](const World& world) {
            return world.tileAt(world.findLayer("Things").value(), {672, 352}).has_value();
        };
        QVERIFY(!hasTheNewTree(World(scratch_.path("edited/first.dusk"))));
        QVERIFY(hasTheNewTree(World(lighting)));
    }

    void aBakePlaysWithNoLibrary() {
        scratch_.write("still.dusk", sceneText(R"("size": [1280, 720], "sky": {"night": {"keys":
            [{"hour": 12, "value": "#10204000"}, {"hour": 22, "value": "#102040e0"}]}})",
                                               R"(
            {"type": "sprite", "image": "game/art.png", "position": [640, 360], "scale": [4, 4]},
            {"type": "light", "position": [690, 300], "color": "#ffc080", "intensity": 2})"));
        mustRun(dusklineCommand, {"bake", "still.dusk", "-o", "game", "--for", "godot", "--hours",
                                  "12,22", "--tile", "700", "--quality", "high"});
        scratch_.write("game/unlit.png", rendered("still.dusk", {"--unlit"}));
        mustRun(godot_ + "/godot", {"--headless", "--path", "game", "--import"});
        QVERIFY(passed(script("pictures", {"baked", scratch_.qtPath("shots")})));
        Image halfway = rendered("still.dusk", {"--hour", "12", "--quality", "high"});
        const Image night = rendered("still.dusk", {"--hour", "22", "--quality", "high"});
        QCOMPARE_LE(worstDifference(shown("baked22"), night), 3);
        std::ranges::transform(halfway.rgba, night.rgba, halfway.rgba.begin(),
                               [](int a, int b) { return std::uint8_t((a + b) / 2); });
        QCOMPARE_LE(worstDifference(shown("baked5"), halfway), 4);
    }
};

DUSKLINE_SUITE("godot", GodotTest, QCoreApplication)
#include "godot_test.moc"
