#include "base/files.h"
#include "exchange/export/export.h"
#include "scene/scene_file.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <map>

using namespace duskline;
using namespace duskline::test;
namespace fs = std::filesystem;

namespace {

/// What a game ships, which leaves out the note of whose export it is.
std::map<std::string, std::string> contentsOf(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        if (entry.is_regular_file() && entry.path().parent_path().filename() != ".duskline")
            files[toUtf8(entry.path().lexically_relative(folder))] =
                readFile(entry.path(), 1U << 20U);
    return files;
}

/// A scene whose two images share a name, one of them outside its folder.
struct Game : Studio {
    Game() {
        write("work/level/art/tile.png", filled(4, 4, {255, 0, 0, 255}));
        write("work/common/tile.png", filled(4, 4, {0, 0, 255, 255}));
        write("work/level/art/unused.png", filled(4, 4, {}));
        write("work/level/town.dusk", sceneText(R"("size": [8, 4])", R"(
            {"type": "sprite", "image": "art/tile.png", "position": [2, 2]},
            {"type": "sprite", "image": "../common/tile.png", "position": [6, 2]})"));
    }

    void exportTo(const std::string& folder, const std::string& name = "town") {
        exportScene(loadScene(path("work/level/town.dusk")).scene,
                    path("work/level/" + name + ".dusk"), path(folder));
    }
};

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void anExportStandsAloneAndCanBeMoved() {
        Game project;
        World source(project.path("work/level/town.dusk"));
        project.exportTo("out");
        QCOMPARE(contentsOf(project.path("out")).size(), 3U);
        fs::remove_all(project.path("work"));
        fs::rename(project.path("out"), project.path("moved"));
        World moved(project.path("moved/town.dusk"));
        QVERIFY(project.draw(moved) == project.draw(source));
    }

    void mapsFoundByNameCookiesAndEffectsGoAlong() {
        Game project;
        project.write("work/level/art/tile_n.png", filled(4, 4, {218, 128, 218, 255}));
        project.write("work/level/art/tile_e.png", filled(4, 4, {0, 90, 0, 255}));
        project.write("work/cookie.png", filled(4, 4, {200, 200, 200, 255}));
        project.write("work/fx/half.effect", R"({"format": "duskline-effect"})");
        project.write("work/fx/half.glsl", "vec4 effect(vec2 uv) { return source(uv) * 0.5; }");
        World source(project.write("work/level/town.dusk",
                                   sceneText(R"("size": [4, 4], "sky": {"ambient": "#000000"})", R"(
            {"type": "sprite", "image": "art/tile.png", "position": [2, 2], "glow": {"strength": 1}, "effects": [
                {"type": "custom", "source": "../fx/half.effect"}, {"type": "custom", "source": "duskline:ripple"}]},
            {"type": "light", "position": [-30, 2], "cookie": "../cookie.png"})")));
        project.exportTo("out");
        project.write("work/fx/half.glsl", "vec4 effect(vec2 uv) { return source(uv) / 2.0; }");
        project.exportTo("out");
        QCOMPARE(contentsOf(project.path("out")).size(), 7U);
        fs::remove_all(project.path("work"));
        World exported(project.path("out/town.dusk"));
        QVERIFY(project.draw(exported) == project.draw(source));
    }

    void theBytesAreTheSameEveryTime() {
        Game project;
        project.exportTo("a");
        project.exportTo("a");
        project.exportTo("b/c");
        exportScene(loadScene(project.path("a/town.dusk")).scene, "town", project.path("d"));
        QVERIFY(contentsOf(project.path("a")) == contentsOf(project.path("b/c")));
        QCOMPARE(project.read("a/.duskline/town.dusk.from"),
                 project.read("b/c/.duskline/town.dusk.from"));
        QVERIFY(contentsOf(project.path("a")) == contentsOf(project.path("d")));
    }

    void oldCopiesGoOnceNoSceneThereNeedsThem() {
        Game project;
        project.write("out/images/mine.png", "not ours");
        project.exportTo("out", "town");
        project.exportTo("out", "farm");
        project.write("work/common/tile.png", filled(4, 4, {0, 255, 0, 255}));
        project.exportTo("out", "town");
        World farm(project.path("out/farm.dusk"));
        QCOMPARE(pixelAt(project.draw(farm), 6, 2), (Rgba{0, 0, 255, 255}));
        QCOMPARE(contentsOf(project.path("out/images")).size(), 4U);
        project.exportTo("out", "farm");
        QCOMPARE(contentsOf(project.path("out/images")).size(), 3U);
        QCOMPARE(project.read("out/images/mine.png"), "not ours");
    }

    void aDesignersSceneIsNeverOverwritten() {
        Game project;
        const auto before = contentsOf(project.path("work"));
        VERIFY_CONTAINS(errorOf([&] { project.exportTo("work/level"); }), "is not from an export");
        QVERIFY(contentsOf(project.path("work")) == before);

        project.exportTo("out");
        saveScene(loadScene(project.path("out/town.dusk")).scene, project.path("out/town.dusk"));
        VERIFY_CONTAINS(errorOf([&] { project.exportTo("out"); }), "is not from an export");
    }

    void noNameLeadsOutOfTheFolder() {
#ifdef Q_OS_WIN
        QSKIP("No file here can have such a name.");
#endif
        Game project;
        project.write("work/<b>x.png", filled(4, 4, {0, 255, 0, 255}));
        project.write(
            "work/level/town.dusk",
            sceneText(
                R"("sheets": {"../x": {"images": [{"file": "../<b>x.png"}], "tile_size": [4, 4], "columns": 1, "count": 1}})",
                R"({"type": "sprite", "name": "../../x", "sheet": "../x", "frame": 0})"));
        project.exportTo("game/out");
        const auto written = contentsOf(project.path("game"));
        QCOMPARE(written.size(), 2U);
        QVERIFY(written.begin()->first.starts_with("out/images/-b-x-"));
        QVERIFY(World(project.path("game/out/town.dusk")).find("../../x"));
    }

    void aNeighbourInUpperCaseKeepsItsImages() {
        Game project;
        project.exportTo("out");
        fs::copy_file(project.path("out/town.dusk"), project.path("out/FARM.DUSK"));
        project.write("work/level/town.dusk", sceneText({}));
        project.exportTo("out");
        QCOMPARE(contentsOf(project.path("out/images")).size(), 2U);
    }

    void onlyPicturesAreCopied() {
        Game project;
        project.write("work/common/tile.png", "a private note");
        VERIFY_CONTAINS(errorOf([&] { project.exportTo("out"); }), "not a PNG or JPEG");
        QVERIFY(!fs::exists(project.path("out")));
    }

    void aFullDiskLeavesTheEarlierExportWhole() {
        Game project;
        project.exportTo("out");
        const auto before = contentsOf(project.path("out"));
        project.write("work/common/tile.png", filled(4, 4, {0, 255, 0, 255}));
        FILL_DISK_AFTER(16);
        VERIFY_CONTAINS(errorOf([&] { project.exportTo("out"); }), "cannot be written");
        QVERIFY(contentsOf(project.path("out")) == before);
    }
};

DUSKLINE_SUITE("export", ExportTest, QCoreApplication)
#include "export_test.moc"
