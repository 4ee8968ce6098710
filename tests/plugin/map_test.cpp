#include "scene/scene_file.h"
#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QStatusBar>
#include <QTimer>
#include <QUndoStack>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr std::uint32_t floorTile = 1;
constexpr std::uint32_t torchTile = 2;
constexpr std::uint32_t wallTile = 3;

/// 20 by 12 cells, with a wall down column 10 and torchCells in these cells.
void writeMap(Driver& driver, const std::vector<std::size_t>& torchCells,
              const QString& wallsName = "Walls") {
    Gids walls(240);
    for (std::size_t row = 0; row < 12; ++row)
        walls[row * 20 + 10] = wallTile;
    Gids decor(240);
    for (const std::size_t cell : torchCells)
        decor[cell] = torchTile;
    driver.write("town.tmx",
                 tmx(20, 12,
                     inlineTileset() + tileLayer(1, "Floor", 20, Gids(240, floorTile)) +
                         tileLayer(2, wallsName, 20, walls) + tileLayer(3, "Decor", 20, decor)));
}

void dropMap(Driver& driver) {
    driver.write("tiles.png", paint(48, 16, [](int x, int) {
                     return Rgba{240, 240 - x / 16 * 40, 240, 255};
                 }));
    writeMap(driver, {48, 181});
    driver.drop("town.tmx", {0, 0});
    driver.editor->lookAt({160, 96}, 2);
}

int redAt(const Driver& driver, QPointF point) {
    return driver.editor->grabFrame()
        .pixelColor(driver.at(point) * driver.viewport->devicePixelRatioF())
        .red();
}

void chooseFromMapMenu(const Driver& driver, QPointF point, const QString& name) {
    driver.click(point);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    QTest::mouseClick(
        menu, Qt::LeftButton, {},
        menu->actionGeometry(menu->findChild<QAction*>(name, Qt::FindDirectChildrenOnly)).center());
    QTest::qWait(1);
}

void pickRow(QWidget& dialog, int row) {
    auto* list = dialog.findChild<QListView*>();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(row, 0)).center());
    QTest::keyClick(list, Qt::Key_Return);
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedMapIsLitAndShadedInFourClicks() {
        Driver driver;
        dropMap(driver);
        QCOMPARE(redAt(driver, {120, 40}), 240);
        QVERIFY(!driver.editor->isModified());

        Driver::key(Qt::Key_M);
        chooseFromMapMenu(driver, {136, 40}, "lightAlike");
        QCOMPARE(driver.editor->hour(), 21);
        const int dark = redAt(driver, {300, 180});
        QCOMPARE_GT(redAt(driver, {24, 150}), dark + 100);
        QCOMPARE_GT(redAt(driver, {180, 40}), dark + 15);
        chooseFromMapMenu(driver, {168, 100}, "shadeAlike");
        VERIFY_NEAR(redAt(driver, {180, 40}), dark, 2);
        QCOMPARE(driver.steps(), 2);

        // Dragging one copy moves them all, by the same offset from their tiles.
        Driver::key(Qt::Key_V);
        driver.drag({{24, 152}, {26, 148}, {28, 146}});
        Scene scene = driver.savedScene();
        QCOMPARE(scene.layers.back().name, "Lighting");
        QCOMPARE(the<Light>(scene, "Light on tile 1").position.at(0), (Vec2{4, -6}));

        driver.drag({{60, 100}, {70, 100}, {90, 120}});
        QCOMPARE(driver.steps(), 3);
    }

    void theMenuSaysWhatIsLitAlready() {
        Driver driver;
        dropMap(driver);
        Driver::key(Qt::Key_M);
        chooseFromMapMenu(driver, {136, 40}, "lightAlike");
        for (const auto& [place, words] :
             {std::pair{QPointF(136, 40), "Add a second light"}, {{168, 100}, "Light every"}}) {
            driver.click(place);
            QWidget* menu = QApplication::activePopupWidget();
            VERIFY_CONTAINS(menu->findChild<QAction*>("lightAlike")->text(), words);
            QTest::keyClick(menu, Qt::Key_Escape);
        }
    }

    void aSavedMapComesInAsOneStep() {
        Driver driver;
        dropMap(driver);
        Driver::key(Qt::Key_M);
        chooseFromMapMenu(driver, {136, 40}, "lightAlike");
        const int dark = redAt(driver, {296, 152});

        writeMap(driver, {48, 181, 198}, "Stone");
        QTRY_COMPARE(driver.steps(), 2);
        QCOMPARE_GT(redAt(driver, {296, 152}), dark + 100);
        QCOMPARE(driver.savedScene().layers[1].name, "Stone");

        Driver::key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(redAt(driver, {296, 152}), dark);
        QTRY_VERIFY(driver.problemShown().contains("out of date with town.tmx"));
        QCOMPARE(driver.steps(), 1);
        Driver::key(Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE(driver.steps(), 2);
        QCOMPARE(driver.problemShown(), "");

        driver.write("town.tmx", driver.read("town.tmx").substr(0, 400));
        QTRY_VERIFY(driver.problemShown().contains("last good state"));
        QCOMPARE_GT(redAt(driver, {296, 152}), dark + 100);
        writeMap(driver, {48}, "Stone");
        QTRY_COMPARE(driver.steps(), 3);
        QCOMPARE(driver.problemShown(), "");

        driver.editor->setHour(12);
        driver.write("tiles.png", filled(48, 16, {50, 0, 0, 255}));
        QTRY_COMPARE(redAt(driver, {296, 152}), 50);
    }

    // As when Godot's add-on runs it after each save of the level.
    void aSyncFromOutsideIsNoConflictWithUnsavedLights() {
        Driver driver;
        dropMap(driver);
        QVERIFY(driver.editor->saveAs(driver.qtPath("town.dusk"), nullptr));
        Driver::key(Qt::Key_M);
        chooseFromMapMenu(driver, {136, 40}, "lightAlike");
        writeMap(driver, {48, 181, 198}, "Stone");
        QCOMPARE(
            QProcess::execute(DUSKLINE_BIN_DIR "/duskline", {"sync", driver.qtPath("town.dusk")}),
            0);
        QTRY_COMPARE(driver.steps(), 2);
        QTimer refusal; // Until the editor has read the file, it must still ask.
        refusal.callOnTimeout([] {
            if (QWidget* question = QApplication::activeModalWidget())
                QTest::keyClick(question, Qt::Key_Escape);
        });
        refusal.start(20);
        QTRY_VERIFY(driver.editor->save());
        const World saved(driver.path("town.dusk"));
        QVERIFY(saved.findLayer("Stone") && saved.objects("light").size() == 1);
    }

    void openingAMapAgainFindsItsLighting() {
        Driver driver;
        dropMap(driver);
        Driver::key(Qt::Key_L);
        driver.click({60, 60});
        QVERIFY(driver.editor->saveAs(driver.qtPath("town.dusk"), nullptr));
        driver.editor->newScene();

        writeMap(driver, {}, "Stone");
        QVERIFY(driver.editor->open(driver.qtPath("town.tmx"), nullptr));
        QCOMPARE(driver.editor->filePath(), driver.qtPath("town.dusk"));
        QTRY_COMPARE(driver.steps(), 1);
        QCOMPARE(driver.saved().objects("light").size(), 1U);
    }

    void theInspectorRepeatsALightOnChosenTiles() {
        Driver driver;
        dropMap(driver);
        Driver::key(Qt::Key_L);
        driver.click({60, 60});
        auto* what = driver.find("for_each")->findChild<QComboBox*>();
        QTest::keyClick(what, Qt::Key_End);
        driver.onDialog([](QWidget& dialog) { pickRow(dialog, 1); });
        QTest::keyClick(driver.find("for_each")->findChild<QPushButton*>(), Qt::Key_Space);
        QCOMPARE(driver.find("for_each")->findChild<QLabel*>()->text(), "2 matches");
        Scene scene = driver.savedScene();
        QCOMPARE(the<Light>(scene, "Light").forEach,
                 (Selector{.active = true, .sheet = "tiles", .tiles = {1}}));
        QCOMPARE(the<Light>(scene, "Light").position.at(0), Vec2());
    }

    void aDroppedSheetOffersItsFramesAndIsFollowed() {
        Driver driver;
        driver.open({});
        driver.write("fx.png", paint(40, 20, [](int x, int) {
                         return Rgba{x < 20 ? 30 : 220, 0, 0, 255};
                     }));
        const auto writeSheet = [&](int firstX) {
            driver.write(
                "fx.json",
                QString(R"({"frames": {"dim": {"frame": {"x": %1, "y": 0, "w": 20, "h": 20}},
                "bright": {"frame": {"x": 20, "y": 0, "w": 20, "h": 20}}}})")
                    .arg(firstX)
                    .toStdString());
        };
        writeSheet(0);
        driver.onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        driver.drop("fx.json", {100, 100});
        QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(driver.steps(), 0);

        driver.onDialog([](QWidget& dialog) { pickRow(dialog, 1); });
        driver.drop("fx.json", {100, 100});
        QCOMPARE(driver.steps(), 1);
        QCOMPARE(redAt(driver, {100, 100}), 220);

        driver.onDialog([](QWidget& dialog) { pickRow(dialog, 0); });
        QTest::mouseClick(driver.find("frame")->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(redAt(driver, {100, 100}), 30);
        QTest::qWait(50);
        writeSheet(20);
        QTRY_COMPARE(redAt(driver, {100, 100}), 220);
    }

    void aLevelsSceneIsKnownByTheLevelsIdAndNotItsName() {
        Driver driver;
        const auto writeLevels = [&](const QList<std::pair<QString, QString>>& levels) {
            QStringList listed;
            for (const auto& [name, id] : levels)
                listed
                    << QString(
                           R"({"identifier": "%1", "iid": "%2", "pxWid": 64, "pxHei": 64, "layerInstances": []})")
                           .arg(name, id);
            driver.write(
                "game.ldtk",
                (R"({"defs": {"layers": [], "entities": [], "tilesets": []}, "levels": [)" +
                 listed.join(',') + "]}")
                    .toStdString());
        };
        const auto openFirst = [&] {
            return driver.editor->open(driver.qtPath("game.ldtk"), nullptr);
        };
        writeLevels({{"L0", "cave"}, {"L1", "town"}});
        QVERIFY(openFirst());
        const QString cave = driver.editor->likelyFilePath();
        QVERIFY(cave.endsWith("game-L0.dusk") && driver.editor->saveAs(cave, nullptr));

        writeLevels({{"Cellar", "cave"}});
        QVERIFY(openFirst());
        QCOMPARE(driver.editor->filePath(), cave);

        writeLevels({{"L0", "town"}});
        QTRY_VERIFY(driver.problemShown().contains("has left the project"));
        QVERIFY(openFirst());
        QVERIFY(driver.editor->likelyFilePath().endsWith("game-L0-2.dusk"));
    }

    void anLdtkProjectAsksForItsLevel() {
        Driver driver;
        driver.write("game.ldtk",
                     R"({"defs": {"layers": [], "entities": [], "tilesets": []}, "levels": [
            {"identifier": "A", "pxWid": 64, "pxHei": 64, "layerInstances": []}, {"identifier": "B", "pxWid": 96, "pxHei": 64, "layerInstances": []}]})");
        driver.onDialog([](QWidget& dialog) { pickRow(dialog, 2); });
        driver.drop("game.ldtk", {0, 0});
        QCOMPARE(driver.savedScene().map.value().level, "B");
    }

    void aMapLeadsToItsSceneWhereverThatWasSaved() {
        Driver driver;
        dropMap(driver);
        Driver::key(Qt::Key_L);
        driver.click({40, 40});
        const Scratch elsewhere;
        std::filesystem::create_directories(elsewhere.path(""));
        std::filesystem::create_directories(driver.path("data/lights"));
        for (const QString& file :
             {driver.qtPath("data/lights/night.dusk"), elsewhere.qtPath("other.dusk")}) {
            QVERIFY(driver.editor->saveAs(file, nullptr));
            driver.editor->newScene();
            driver.drop("town.tmx", {0, 0});
            QCOMPARE(driver.editor->filePath(), file);
        }
        // As for a teammate, who has never had it open.
        keepSettingsIn(elsewhere);
        driver.write("broken.dusk", R"({"map": "town.tmx)");
        driver.editor->newScene();
        driver.drop("town.tmx", {0, 0});
        QCOMPARE(driver.editor->filePath(), driver.qtPath("data/lights/night.dusk"));
    }
};

DUSKLINE_SUITE("map", MapTest, QApplication)
#include "map_test.moc"
