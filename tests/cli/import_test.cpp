#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

class ImportTest : public QObject {
    Q_OBJECT

    void writeMap(const Gids& gids) {
        scratch_.write("map.tmx", tmx(2, 1,
                                      inlineTileset() + R"(<group name="All">)" +
                                          tileLayer(1, "Ground", 2, gids) + "</group>"));
    }
    Outcome import() {
        return run("duskline", {"import", scratch_.qtPath("map.tmx"), "-o", scene_});
    }
    Rgba firstPixel(const QString& scene, const QStringList& flags = {}) {
        if (const Outcome outcome = run(
                "duskline", QStringList{"render", scene, "-o", scratch_.qtPath("out.png")} + flags);
            outcome.status != 0)
            throw std::runtime_error(outcome.error.toStdString());
        return pixelAt(loadImage(scratch_.path("out.png")), 0, 0);
    }

    Scratch scratch_;
    const QString scene_ = scratch_.qtPath("scenes/level.dusk");
    const Image tiles_ = noise(32, 16);

private slots:
    void init() {
        std::filesystem::remove_all(scratch_.path("scenes"));
        scratch_.write("tiles.png", tiles_);
        writeMap({1, 2});
    }

    void aMapIsDrawnUntouchedAndExportsWithoutItself() {
        QCOMPARE(import().status, 0);
        QCOMPARE(firstPixel(scene_), pixelAt(tiles_, 0, 0));
        QCOMPARE(firstPixel(scene_, {"--hide-layer", "all"}), Rgba{});
        QCOMPARE_LT(firstPixel(scene_, {"--hour", "23"})[1], pixelAt(tiles_, 0, 0)[1]);
        QCOMPARE(run("duskline", {"export", scene_, "-o", scratch_.qtPath("game")}).status, 0);
        std::filesystem::remove(scratch_.path("map.tmx"));
        std::filesystem::remove(scratch_.path("tiles.png"));
        QCOMPARE(firstPixel(scratch_.qtPath("game/level.dusk")), pixelAt(tiles_, 0, 0));
        QCOMPARE(run("duskline", {"check", scratch_.qtPath("game/level.dusk")}).error, "");
    }

    void checkReportsAStaleSceneAndSyncFixesIt() {
        QCOMPARE(import().status, 0);
        scratch_.write(
            "map.tmx",
            QString::fromStdString(scratch_.read("map.tmx")).replace("\n", "\r\n").toStdString());
        QCOMPARE(run("duskline", {"check", scene_}).status, 0);
        VERIFY_CONTAINS(run("duskline", {"sync", scene_}).out, "up to date");

        writeMap({2, 2});
        const Outcome stale = run("duskline", {"check", scene_});
        QCOMPARE(stale.status, 1);
        VERIFY_CONTAINS(stale.error, "stale");
        VERIFY_CONTAINS(run("duskline", {"sync", scene_}).out, "updated from");
        QCOMPARE(run("duskline", {"check", scene_}).status, 0);
        QCOMPARE(firstPixel(scene_), pixelAt(tiles_, 16, 0));
    }

    void aBadMapWritesNothing() {
        writeMap({1});
        const Outcome refused = import();
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.error, "map.tmx:4:");
        QVERIFY(!std::filesystem::exists(scratch_.path("scenes")));

        writeMap({1, 2});
        QCOMPARE(import().status, 0);
        const std::string good = scratch_.read("scenes/level.dusk");
        std::filesystem::remove(scratch_.path("map.tmx"));
        QCOMPARE(run("duskline", {"sync", scene_}).status, 1);
        QCOMPARE(scratch_.read("scenes/level.dusk"), good);
        VERIFY_CONTAINS(run("duskline", {"check", scene_}).error, "map.tmx: no such file");
    }

    void importingOverASceneKeepsItsLighting() {
        scratch_.write("scenes/level.dusk",
                       sceneText(R"("hour": 3)", R"({"type": "light", "name": "Lamp"})"));
        QCOMPARE(import().status, 0);
        QCOMPARE(import().status, 0);
        const Scene scene = loadScene(scratch_.path("scenes/level.dusk")).scene;
        QCOMPARE(scene.layers.size(), 2U);
        QCOMPARE(entityOf(scene.layers[1].objects.at(0)).name, "Lamp");
        QCOMPARE(scene.hour, 3);

        scratch_.write("scenes/level.dusk", "<<<<<<< mine");
        VERIFY_CONTAINS(import().error, "not overwritten");
        QCOMPARE(scratch_.read("scenes/level.dusk"), "<<<<<<< mine");
    }
};

DUSKLINE_SUITE("import", ImportTest, QCoreApplication)
#include "import_test.moc"
