#include "base/files.h"
#include "exchange/project/project_autolight.h"
#include "exchange/project/project_sync.h"
#include "scene/project/own_parts.h"
#include "scene/project/rules.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

#include <duskline/project.h>

using namespace duskline;
using namespace duskline::test;

class WorldsTest : public QObject {
    Q_OBJECT

    struct Maps : Scratch {
        void add(const std::string& name) {
            Town town;
            town.addTorch(12, 12);
            town.name = name;
            town.writeTo(*this);
        }
        void start(const std::string& source) const {
            addSource(file, path(source));
            syncProject(file);
        }
        /// "NAME WORLD X Y" for each level that is not gone.
        [[nodiscard]] QString listed() const {
            QStringList lines;
            for (const LevelEntry& level : loadProject(file).levels)
                if (!level.isGone)
                    lines << QString::fromStdString(level.name + ' ' + level.world) +
                                 QString(" %1 %2").arg(level.position.x).arg(level.position.y);
            lines.sort();
            return lines.join(", ");
        }
        [[nodiscard]] std::filesystem::path sceneOf(const char* name) const {
            return pathFromUtf8(loadProject(file).levelNamed(name)->scene);
        }
        void mark(const char* name) const {
            Scene scene = loadScene(sceneOf(name)).scene;
            scene.environment.sky.shafts = 0.125;
            saveScene(scene, sceneOf(name));
        }
        [[nodiscard]] bool isMarked(const char* name) const {
            return loadScene(sceneOf(name)).scene.environment.sky.shafts.at(0) == 0.125;
        }
        [[nodiscard]] bool hasLitTorch(const char* name) const {
            World level = Project(file).load(name);
            level.setHour(23);
            return level.brightness(torchOfTowns + Vec2{0, 20}) > level.brightness({380, 4}) + 0.2;
        }
        void writeLdtk(const QString& layout, const QStringList& levels) {
            QStringList texts;
            for (const QString& level : levels) {
                const QStringList parts = level.split(' ');
                texts
                    << QString(
                           R"({"identifier": "%1", "iid": "%2", "worldX": %3, "worldY": 0, "worldDepth": %4,
                    "pxWid": 64, "pxHei": 48, "layerInstances": []})")
                           .arg(parts[0], parts[1], parts[2], parts.value(3, "0"));
            }
            write("game.ldtk", QString(R"({"jsonVersion": "1.5.3", "worldLayout": "%1",
                "defs": {"tilesets": [], "layers": [], "entities": []}, "levels": [%2]})")
                                   .arg(layout, texts.join(','))
                                   .toStdString());
        }

        const std::filesystem::path file = path("game.duskproject");
    };

private slots:
    void aTiledWorldsPatternsPlaceItsMaps() {
        Maps maps;
        for (const char* name : {"p0-0", "p2--1", "other"})
            maps.add(name);
        maps.write("game.world",
                   R"({"type": "world", "patterns": [{"regexp": "p(\\d+)-(-?\\d+)\\.tmx",
            "multiplierX": 384, "multiplierY": 256, "offsetX": 10}]})");
        maps.start("game.world");
        QCOMPARE(maps.listed(), "p0-0 game 10 0, p2--1 game 778 -256");
        maps.add("p1-0");
        syncProject(maps.file);
        VERIFY_CONTAINS(maps.listed(), "p1-0 game 394 0");
    }

    void aFolderOrATiledProjectGivesEachMapOnce_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("folder") << ".";
        QTest::newRow("project") << "game.tiled-project";
    }
    void aFolderOrATiledProjectGivesEachMapOnce() {
        QFETCH(QString, source);
        Maps maps;
        writeTwoTowns(maps);
        maps.add("cellar");
        maps.write("package.json", "{}");
        maps.write("rules.tmx",
                   tmx(1, 1, tileLayer(1, "input_A", 1, {0}) + tileLayer(2, "output_A", 1, {0})));
        maps.write("game.tiled-project", R"({"folders": ["."]})");
        maps.start(source.toStdString());
        QCOMPARE(maps.listed(), "cellar  0 0, east game 384 0, west game 0 0");
    }

    void anLdtkLevelKeepsItsLightingWhateverBecomesOfIt() {
        Maps maps;
        maps.writeLdtk("Free", {"A a 0", "B b 64"});
        maps.start("game.ldtk");
        QCOMPARE(maps.listed(), "A game 0 0, B game 64 0");
        maps.mark("B");
        maps.writeLdtk("Free", {"B a 0", "Cave b 128", "New c 640"});
        QCOMPARE(syncProject(maps.file).tally.failed, 0U);
        QCOMPARE(maps.listed(), "B game 0 0, Cave game 128 0, New game 640 0");
        QVERIFY(maps.isMarked("Cave") && !maps.isMarked("B"));
        maps.writeLdtk("LinearHorizontal", {"B a -1"});
        syncProject(maps.file);
        QCOMPARE(maps.listed(), "B  0 0");
        maps.writeLdtk("Free", {"B a 0", "Cave b 64"});
        syncProject(maps.file);
        QVERIFY(maps.isMarked("Cave"));
    }

    void soDoesATiledMap() {
        Maps maps;
        writeTwoTowns(maps);
        maps.start("game.world");
        maps.mark("east");
        std::filesystem::rename(maps.path("east.tmx"), maps.path("port.tmx"));
        writeWorld(maps, {"port", "", "west"});
        QCOMPARE(syncProject(maps.file).tally.failed, 0U);
        QCOMPARE(maps.listed(), "port game 0 0, west game 768 0");
        QVERIFY(maps.isMarked("port"));
    }

    void aSourceThatIsHalfWrittenTakesNoLevelAway() {
        Maps maps;
        writeTwoTowns(maps);
        maps.start("game.world");
        maps.write("game.world", R"({"maps": [)");
        QCOMPARE(syncProject(maps.file).failures.size(), 1U);
        QCOMPARE(maps.listed(), "east game 384 0, west game 0 0");
    }

    void aPerspectiveThatIsCorrectedIsCorrectedForAll() {
        Maps maps;
        writeTwoTowns(maps);
        maps.start("game.world");
        autolightProject(maps.file, {}, {});
        autolightProject(maps.file, {.perspective = Perspective::Side}, {});
        for (const char* name : {"west", "east"}) {
            const Scene level = loadScene(maps.sceneOf(name)).scene;
            QVERIFY(level.perspective == Perspective::Side);
            QVERIFY(!ownPartsOf(level).dayKeys.contains("perspective"));
        }
    }

    void aTilesetIsTaughtOnceAndLightsTomorrowsMap() {
        Maps maps;
        writeTwoTowns(maps);
        maps.start("game.world");
        QCOMPARE(autolightProject(maps.file, {}, {}).done, 2U);
        const std::vector<Object> rules = loadProject(maps.file).commons->rules;
        QVERIFY(!rules.empty());
        for (const Object& rule : rules)
            QCOMPARE(std::ranges::count_if(
                         rules, [&](const Object& other) { return areTwins(rule, other); }),
                     1);
        maps.add("north");
        writeWorld(maps, {"west", "east", "north"});
        syncProject(maps.file);
        for (const char* name : {"west", "east", "north"})
            QVERIFY2(maps.hasLitTorch(name), name);
        QVERIFY(loadProject(maps.file).commons->rules == rules);
        QCOMPARE(loadScene(maps.sceneOf("north")).scene.project.value().day,
                 loadScene(maps.sceneOf("west")).scene.project.value().day);
    }
};

DUSKLINE_SUITE("worlds", WorldsTest, QCoreApplication)
#include "worlds_test.moc"
