#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace duskline;
using namespace duskline::test;

/// Scenes of one name, exported or baked into one folder.
class OutputTest : public QObject {
    Q_OBJECT

    struct Game : Scratch {
        void addScene(const std::string& folder, int shade) {
            write(folder + "/art.png", filled(8, 8, {shade, 0, 0, 255}));
            write(folder + "/level.dusk",
                  sceneText(QString(R"("size": [8, 8], "sky": {"ambient": "#%1%1%1"})").arg(shade),
                            R"({"type": "sprite", "image": "art.png"})"));
        }
        Outcome put(const std::string& scene, const std::string& folder,
                    const QStringList& flags = {}) const {
            QFETCH_GLOBAL(QString, command);
            return run("duskline",
                       QStringList{command, qtPath(scene + "/level.dusk"), "-o", qtPath(folder)} +
                           flags);
        }
        [[nodiscard]] QStringList filesIn(const std::string& folder) const {
            QStringList files;
            for (QDirIterator it(qtPath(folder), QDir::Files, QDirIterator::Subdirectories);
                 it.hasNext();)
                files << it.next();
            files.sort();
            return files;
        }
    };

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("export") << "export";
        QTest::newRow("bake") << "bake";
    }

    void oneSceneNeverReplacesAnothersOutput_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("side by side") << "forest"
                                      << "cave";
        QTest::newRow("in folders of one name") << "one/cave"
                                                << "two/cave";
        QTest::newRow("one nearer the output") << "cave"
                                               << "game/cave";
    }
    void oneSceneNeverReplacesAnothersOutput() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        Game game;
        game.addScene(first.toStdString(), 20);
        game.addScene(second.toStdString(), 90);
        QCOMPARE(game.put(first.toStdString(), "game/out").error, "");
        const QStringList files = game.filesIn("game/out");
        const Outcome refused = game.put(second.toStdString(), "game/out");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.error, first.section('/', -1) + "/level.dusk");
        QCOMPARE(game.filesIn("game/out"), files);

        QCOMPARE(game.put(second.toStdString(), "game/out", {"--replace"}).error, "");
        QVERIFY(game.filesIn("game/out") != files);
        QCOMPARE(game.put(first.toStdString(), "game/out").status, 1);
    }

    void aSceneReplacesItsOwnOnATeammatesMachineToo() {
        Game game;
        game.addScene("mine/cave", 20);
        QCOMPARE(game.put("mine/cave", "mine/out").error, "");
        std::filesystem::copy(game.path("mine"), game.path("theirs"),
                              std::filesystem::copy_options::recursive);
        game.addScene("theirs/cave", 90);
        const QStringList files = game.filesIn("theirs/out");
        QCOMPARE(game.put("theirs/cave", "theirs/out").error, "");
        QVERIFY(game.filesIn("theirs/out") != files);
        QCOMPARE(game.filesIn("theirs/out").size(), files.size());
    }
};

DUSKLINE_SUITE("output", OutputTest, QCoreApplication)
#include "output_test.moc"
