#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/problems.h"
#include "scene/project/rules.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

// version2/everything.duskproject uses each key of a project, and level.dusk each of a level.
using namespace duskline;
using namespace duskline::test;

class ProjectFileTest : public QObject {
    Q_OBJECT

    struct Copies : Scratch {
        Copies() {
            for (const std::string name : {"everything.duskproject", "level.dusk"})
                write(name, readFile(DUSKLINE_SOURCE_DIR "/tests/scene/version2/" + name,
                                     limits::sceneFileBytes));
        }
        [[nodiscard]] Scene level() const { return loadScene(path("level.dusk")).scene; }

        const std::filesystem::path file = path("everything.duskproject");
    };

private slots:
    void everyKeyIsReadAndSavedAsItWas() {
        const Copies copies;
        const auto at = [&](const char* name) { return toUtf8(copies.path(name)); };
        const ProjectData project = loadProject(copies.file);
        QVERIFY(project.isExported && project.autolights && project.firstDay == "summer");
        QCOMPARE(project.sources, (std::vector{at("maps/game.world"), at("caves.ldtk")}));
        QVERIFY(project.levels.at(0) == (LevelEntry{"town",
                                                    at("level.dusk"),
                                                    at("maps/town.tmx"),
                                                    "",
                                                    "",
                                                    "game",
                                                    {-64, 32},
                                                    {{-16, -16}, {64, 48}}}));
        QVERIFY(project.levels.at(1) == (LevelEntry{.name = "Pit",
                                                    .scene = at("levels/Pit.dusk"),
                                                    .map = at("caves.ldtk"),
                                                    .level = "Pit",
                                                    .levelId = "a1",
                                                    .isGone = true}));
        QCOMPARE(QString::fromStdString(formatProject(project, copies.file)),
                 QString::fromStdString(copies.read("everything.duskproject")));
    }

    void aLevelHasItsProjectsValuesUnderItsOwn() {
        const Copies copies;
        Scene level = copies.level();
        QVERIFY(level.perspective == Perspective::ThreeQuarter);
        QCOMPARE(formatColor(level.environment.sky.ambient.at(0)), "#ffeecc");
        QCOMPARE(formatColor(level.environment.sky.night.at(0)), "#200000");
        QCOMPARE(the<Light>(level, "Old").preset, "Torch");
        QCOMPARE(the<Light>(level, "Old").fade.at(0), 120);
        QCOMPARE(the<Light>(level, "Retired").fade.at(0), 30);
        QCOMPARE(the<Light>(level, "Derived").fade.at(0), 200);
        QCOMPARE(formatColor(the<Light>(level, "Derived").color.at(0)), "#0000ff");
        QCOMPARE(level.states.at(0).name, "blackout");

        const std::vector<Object>& rules = rulesLayerOf(level)->objects;
        QCOMPARE(rules.size(), 4U); // It has no props.
        const auto& lamps = std::get<Light>(rules[0]);
        // Its image has grown from 2 columns to 4, so the second tile of the second row is 5.
        QVERIFY(lamps.forEach ==
                (Selector{.active = true, .layer = 1, .sheet = "mine", .tiles = {5}}));
        QCOMPARE(lamps.height.at(0), 7);
        QCOMPARE(std::get<Occluder>(rules[1]).height.at(0), 9);
        QCOMPARE(std::get<ThingRule>(rules[2]).formDepth, 5);
        QCOMPARE(std::get<Water>(rules[3]).glint.at(0), 0.25);

        saveScene(level, copies.path("level.dusk"));
        QVERIFY(copies.level() == level);
    }

    void aLevelWhoseProjectIsMissingSaysSoAndLosesNothing() {
        const Copies copies;
        const Scene whole = copies.level();
        std::filesystem::rename(copies.file, copies.path("away"));
        const Scene alone = copies.level();
        const std::vector<Problem> problems = findProblems(alone);
        VERIFY_CONTAINS(QString::fromStdString(problems.at(0).message.text()),
                        "everything.duskproject");
        saveScene(alone, copies.path("level.dusk"));
        std::filesystem::rename(copies.path("away"), copies.file);
        QVERIFY(copies.level() == whole);
    }

    void oneEditChangesOneLine() {
        const Copies copies;
        const QStringList before =
            QString::fromStdString(copies.read("everything.duskproject")).split('\n');
        updateProject(copies.file, [](ProjectData& project) { project.levels[0].position.x = 8; });
        QStringList after =
            QString::fromStdString(copies.read("everything.duskproject")).split('\n');
        after.removeIf([&](const QString& line) { return before.contains(line); });
        QCOMPARE(after.size(), 1);
        VERIFY_CONTAINS(after[0], "[8, 32]");
    }

    void aSaveThatFailsLeavesTheFile() {
        const Copies copies;
        const std::string before = copies.read("everything.duskproject");
        QString error;
        {
            FILL_DISK_AFTER(100);
            error = errorOf([&] {
                updateProject(copies.file, [](ProjectData& project) { project.levels.pop_back(); });
            });
        }
        VERIFY_CONTAINS(error, "everything.duskproject");
        QCOMPARE(copies.read("everything.duskproject"), before);
    }

    void aFaultNamesItsLine_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a rule for nothing") << R"("rules": [{"type": "light"}])"
                                            << "rules[0]";
        QTest::newRow("a day with a size") << R"("days": {"a": {"size": [9, 9]}})"
                                           << "size";
        QTest::newRow("one name twice")
            << R"("levels": [{"name": "a", "scene": "a.dusk"}, {"name": "a", "scene": "b.dusk"}])"
            << "levels[1].name";
        QTest::newRow("one scene twice")
            << R"("levels": [{"name": "a", "scene": "a.dusk"}, {"name": "b", "scene": "./a.dusk"}])"
            << "levels[1].scene";
        QTest::newRow("a later version") << R"("version": 2)"
                                         << "version";
    }
    void aFaultNamesItsLine() {
        QFETCH(QString, members);
        QFETCH(QString, cause);
        const QString error = errorOf([&] {
            parseProject("{\"format\": \"duskline-project\",\n" + members.toStdString() + "}",
                         "/a.duskproject", "/");
        });
        VERIFY_CONTAINS(error, "a.duskproject:2:");
        VERIFY_CONTAINS(error, cause);
    }
};

DUSKLINE_SUITE("project_file", ProjectFileTest, QCoreApplication)
#include "project_file_test.moc"
