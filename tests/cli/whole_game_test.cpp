#include "scene/project/sharing.h"
#include "scene/project_file.h"
#include "tests/support/program.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

#include <QDir>
#include <QRegularExpression>

using namespace duskline;
using namespace duskline::test;

/// The commands, given a project.
class WholeGameTest : public QObject {
    Q_OBJECT

    struct LitGame : Studio {
        LitGame() {
            writeTwoTowns(*this);
            if (run("duskline", {"import", qtPath("game.world"), "-o", file}).status != 0 ||
                on("autolight").status != 0)
                throw std::runtime_error("the world was not lit");
        }
        Outcome on(const QString& command, const QString& folder = {}) const {
            return run("duskline",
                       QStringList{command, file} +
                           (folder.isEmpty() ? QStringList()
                                             : QStringList{"-o", qtPath(folder.toStdString())}));
        }
        Image nightOf(const std::string& project, const char* name) {
            World level = Project(path(project)).load(name);
            return draw(level, {.hour = 23});
        }
        void makeTorchesBlue() const {
            updateProject(path("game.duskproject"), [&](ProjectData& project) {
                Commons commons = *project.commons;
                commons.presets.at("Torch").color = Color{0.25, 0.25, 1};
                followPresets(commons);
                project.commons = Shared(std::move(commons));
            });
        }
        void changeEast() {
            Town town;
            town.name = "east";
            town.addTorch(1, 8);
            town.writeTo(*this);
        }

        const QString file = qtPath("game.duskproject");
    };

private slots:
    void theExportStandsAloneAndShowsTheSamePixels() {
        LitGame game;
        const Image source = game.nightOf("game.duskproject", "east");
        VERIFY_CONTAINS(game.on("export", "out").out, "[2/2] exporting");
        QCOMPARE(QDir(game.qtPath("out/images")).entryList(QDir::Files).size(), 1);
        std::filesystem::rename(game.path("out"), game.path("shipped"));
        std::filesystem::remove(game.path("tiles.png"));
        QCOMPARE(worstDifference(game.nightOf("shipped/game.duskproject", "east"), source), 0);
    }

    void whatHasNotChangedIsSkipped_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"autolight", "check", "export", "bake"})
            QTest::newRow(command) << command;
    }
    void whatHasNotChangedIsSkipped() {
        QFETCH(QString, command);
        LitGame game;
        const QString folder = command == "export" || command == "bake" ? "out" : "";
        writeWorld(game, {"west", "", "", "", "", "east"});
        QCOMPARE(game.on("sync").status, 0);
        QCOMPARE(game.on(command, folder).status, 0);
        VERIFY_CONTAINS(game.on(command, folder).out, "2 unchanged");
        game.write("levels/east.dusk", QString::fromStdString(game.read("levels/east.dusk"))
                                           .replace(R"("size": [384)", R"("hour": 9, "size": [384)")
                                           .toStdString());
        VERIFY_CONTAINS(game.on(command, folder).out, "1 unchanged");
    }

    void whatHasChangedIsNot() {
        LitGame game;
        const auto isUpToDate = [&] {
            return game.on("export", "out").status == 0 &&
                   worstDifference(game.nightOf("out/game.duskproject", "west"),
                                   game.nightOf("game.duskproject", "west")) == 0;
        };
        QVERIFY(isUpToDate());
        const std::vector<std::function<void()>> changes{[&] { game.makeTorchesBlue(); },
                                                         [&] {
                                                             game.changeEast();
                                                             game.on("sync");
                                                         },
                                                         [&] {
                                                             game.write("tiles.png",
                                                                        noise(128, 64));
                                                             game.on("sync");
                                                         }};
        for (const auto& change : changes) {
            const Image before = game.nightOf("out/game.duskproject", "west");
            change();
            QVERIFY(isUpToDate());
            QCOMPARE_GT(worstDifference(game.nightOf("out/game.duskproject", "west"), before), 5);
        }
        std::filesystem::remove(game.path("out/west.dusk"));
        QVERIFY(isUpToDate());
    }

    // In a side view it keeps the sun off, from farther than any lamp reaches.
    void aLevelIsBakedAgainWhenAnotherIsMovedHighOverIt() {
        const LitGame game;
        const auto bakeWithEastAt = [&](Vec2 place) {
            updateProject(game.path("game.duskproject"), [&](ProjectData& project) {
                std::ranges::find(project.levels, "east", &LevelEntry::name)->position = place;
            });
            return game.on("bake", "out").out;
        };
        bakeWithEastAt({9000, -3500});
        VERIFY_CONTAINS(bakeWithEastAt({9000, -3500}), "2 unchanged");
        QVERIFY(!bakeWithEastAt({0, -3500}).contains(QRegularExpression("[12] unchanged")));
    }

    void oneBadMapIsReportedAndTheRestGoOn() {
        LitGame game;
        game.write("bad.tmx", "<map>\n<layer");
        writeWorld(game, {"west", "bad", "east"});
        for (const QString command : {"sync", "check", "autolight", "export", "bake"}) {
            const Outcome outcome =
                game.on(command, command == "export" || command == "bake" ? command : "");
            QVERIFY2(outcome.status == 1, qPrintable(command));
            VERIFY_CONTAINS(outcome.error, command == "sync" ? "bad.tmx:2" : "bad");
            VERIFY_CONTAINS(outcome.error, "1 level has failed");
        }
        QCOMPARE(Project(game.path("export/game.duskproject")).levels().size(), 2U);
    }

    void anExportOverTheLevelsThemselvesIsRefusedWhole() {
        const LitGame game;
        QCOMPARE(game.on("export", "levels").status, 1);
        QCOMPARE(QDir(game.qtPath("levels")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"east.dusk", "west.dusk"}));
    }

    void aLevelWhoseProjectIsMissingIsNotExportedUnlit() {
        const LitGame game;
        std::filesystem::remove(game.path("game.duskproject"));
        const Outcome refused =
            run("duskline", {"export", game.qtPath("levels/west.dusk"), "-o", game.qtPath("out")});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.error, "game.duskproject");
    }

    void aKillAtAnyMomentLosesNothing() {
        LitGame game;
        QStringList names;
        for (int i = 0; i < 30; ++i) {
            names << QString("m%1").arg(i);
            game.write(names.back().toStdString() + ".tmx", game.read("west.tmx"));
        }
        writeWorld(game, names);
        // Each run is killed once it has reported so many levels.
        const auto killAfter = [&](const QStringList& arguments, qint64 lines) {
            QProcess victim;
            victim.start(DUSKLINE_BIN_DIR "/duskline", arguments);
            while (victim.bytesAvailable() < 20 * lines && victim.waitForReadyRead(-1)) {
            }
            victim.kill();
            victim.waitForFinished();
        };
        const auto loadAll = [&](const char* file) {
            Project project(game.path(file));
            for (const Project::Level& level : project.levels())
                (void)project.load(level.name);
            return project.levels().size();
        };
        for (const int lines : {1, 9, 40})
            killAfter({"sync", game.file}, lines);
        QCOMPARE(game.on("sync").status, 0);
        QCOMPARE(game.on("autolight").status, 0);
        killAfter({"export", game.file, "-o", game.qtPath("out")}, 3);
        QCOMPARE(game.on("export", "out").status, 0);
        for (const int lines : {1, 5, 20}) {
            game.write("tiles.png", noise(128, 64, unsigned(lines)));
            killAfter({"export", game.file, "-o", game.qtPath("out")}, lines);
            QCOMPARE(loadAll("out/game.duskproject"), 30U);
            // Its rules still find their tileset.
            World level = Project(game.path("out/game.duskproject")).load("m29");
            QCOMPARE(level.objects("light").size(),
                     Project(game.path("game.duskproject")).load("m29").objects("light").size());
            level = Project(game.path("out/game.duskproject")).load("m0");
            QCOMPARE(level.objects("light").size(),
                     Project(game.path("game.duskproject")).load("m0").objects("light").size());
        }
        QCOMPARE(game.on("export", "out").status, 0);
        QCOMPARE(worstDifference(game.nightOf("out/game.duskproject", "m7"),
                                 game.nightOf("game.duskproject", "m7")),
                 0);
    }
};

DUSKLINE_SUITE("whole_game", WholeGameTest, QCoreApplication)
#include "whole_game_test.moc"
