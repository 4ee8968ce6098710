#include "base/files.h"
#include "base/limits.h"
#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <duskline/duskline_c.h>

#include <QFile>
#include <QThread>

#include <atomic>

using namespace duskline;
using namespace duskline::test;

class ProjectTest : public QObject {
    Q_OBJECT

    /// "a" and "b" touch, "far" lies 1,900 below them, and "cellar" stands alone.
    struct FourLevels : Studio {
        FourLevels() {
            write("floor.png", filled(100, 100, {255, 255, 255, 255}));
            write("game.duskproject", R"({"format": "duskline-project",
                "days": {"day": {"sky": {"night": "#000000ff"}}}, "presets": {"Torch": {"fade": 90}},
                "states": [{"name": "blackout", "fade_in": 2, "changes": [{"all_lights": true, "scale": "intensity", "by": 0}]}],
                "levels": [{"name": "a", "scene": "a.dusk", "world": "w", "size": [100, 100]},
                    {"name": "b", "scene": "b.dusk", "world": "w", "position": [100, 0], "size": [100, 100]},
                    {"name": "far", "scene": "far.dusk", "world": "w", "position": [0, 2000], "size": [100, 100]},
                    {"name": "cellar", "scene": "cellar.dusk", "size": [100, 100]},
                    {"name": "old", "scene": "old.dusk", "gone": true}]})");
            for (const std::string name : {"a", "b", "far", "cellar"})
                write(
                    name + ".dusk",
                    sceneText(
                        R"("size": [100, 100], "project": {"file": "game.duskproject", "day": "day"})",
                        QString(
                            R"({"type": "sprite", "image": "floor.png", "position": [50, 50]})") +
                            (name == "a"
                                 ? R"(, {"type": "light", "preset": "Torch", "position": [90, 50]})"
                                 : "")));
        }
        const std::filesystem::path file = path("game.duskproject");
    };

private slots:
    void itKnowsWhereEachLevelLies() {
        const FourLevels game;
        Project project(game.file);
        QCOMPARE(project.levels().size(), 4U);
        QCOMPARE(project.level("b").position, (Vec2{100, 0}));
        QCOMPARE(project.levelAt("a", {150, 50})->name, "b");
        QCOMPARE(project.levelAt("b", {-1, 2050})->name, "far");
        QCOMPARE(project.levelAt("cellar", {150, 50}), nullptr);
        QCOMPARE(project.neighbours("a"), std::vector<std::string>{"b"});
        QCOMPARE(project.neighbours("a", 1900), (std::vector<std::string>{"b", "far"}));
        VERIFY_CONTAINS(errorOf([&] { (void)project.load("old"); }), "old");
    }

    void theClockAndTheStatesGoOnInTheNextLevel() {
        const FourLevels game;
        Project project(game.file);
        World first = project.load("a");
        first.setHour(22);
        first.setDayLength(24);
        World next = project.load("b");
        QCOMPARE_GT(next.brightness({10, 50}), 0.3); // From the torch next door.
        first.setState("blackout");
        first.advance(1);
        next.continueFrom(first);
        QCOMPARE(next.hour(), 23);
        QCOMPARE(next.state("blackout"), 0.5);
        next.advance(1.5);
        QCOMPARE(next.hour(), 0.5);
        QCOMPARE_LT(next.brightness({10, 50}), 0.01);
    }

    void levelsShareTheirTexturesAndLoadOnAnotherThread() {
        FourLevels game;
        std::atomic<int> onThisThread = 0;
        Project project(game.file, [&, own = QThread::currentThreadId()](const std::string& path) {
            onThisThread += QThread::currentThreadId() == own ? 1 : 0;
            return QFile::exists(QString::fromStdString(path))
                       ? std::optional(readFile(pathFromUtf8(path), limits::sceneFileBytes))
                       : std::nullopt;
        });
        const World first = project.load("a");
        onThisThread = 0;
        QVERIFY(!project.isReady("far"));
        project.preload("far");
        QTRY_VERIFY(project.isReady("far"));
        const World next = project.load("far");
        QCOMPARE(onThisThread.load(), 0);

        Renderer spied(SpyGl::load);
        spied.draw(next, {{50, 50}}, game.canvas.clear(100, 100));
        const World last = project.load("cellar");
        SpyGl::texturesSized = 0;
        spied.draw(last, {{50, 50}}, game.canvas.clear(100, 100));
        QCOMPARE(SpyGl::texturesSized, 0);
    }

    void aBadLevelFailsAlone() {
        FourLevels game;
        game.write("a.dusk", "{");
        Project project(game.file);
        project.preload("a");
        VERIFY_CONTAINS(errorOf([&] { (void)project.load("a"); }), "a.dusk:1");
        const std::vector<std::string> warnings = project.load("b").warnings();
        VERIFY_CONTAINS(QString::fromStdString(warnings.at(0)), "a.dusk:1");
    }

    void aChangeToTheProjectIsReloaded() {
        FourLevels game;
        World level(game.path("b.dusk"));
        QCOMPARE_GT(level.brightness({10, 50}), 0.3);
        game.write("game.duskproject", QString::fromStdString(game.read("game.duskproject"))
                                           .replace(R"("fade": 90)", R"("fade": 1, "glare": 1)")
                                           .toStdString());
        QVERIFY(QTest::qWaitFor([&] { return level.reloadIfChanged(); }));
        QCOMPARE_LT(level.brightness({10, 50}), 0.01);
    }

    void aGameInCChangesLevel() {
        FourLevels game;
        const std::unique_ptr<DusklineProject, decltype(&dusklineProjectDestroy)> project(
            dusklineProjectCreate(), dusklineProjectDestroy);
        const std::unique_ptr<DusklineWorld, decltype(&dusklineWorldDestroy)> world(
            dusklineWorldCreate(), dusklineWorldDestroy);
        const std::unique_ptr<DusklineRenderer, decltype(&dusklineRendererDestroy)> renderer(
            dusklineRendererCreate(
                [](const char* name) { return HeadlessContext::loader()(name); }),
            dusklineRendererDestroy);
        DusklineLevels levels{};
        QCOMPARE(dusklineLevels(project.get(), &levels), DusklineBadArgument);
        QCOMPARE(dusklineProjectOpen(project.get(), toUtf8(game.file).c_str(), nullptr),
                 DusklineOk);
        QCOMPARE(dusklineLevels(project.get(), &levels), DusklineOk);
        QCOMPARE(levels.count, 4U);
        QCOMPARE(dusklineLoadLevel(project.get(), "b", world.get()), DusklineOk);

        const auto redPastTheBorder = [&] {
            const DusklineShot shot{
                {0, 50}, 1,    {100, 100, game.canvas.clear(100, 100).framebuffer, 0, 0}, 0, false,
                false,   false};
            return dusklineDraw(renderer.get(), world.get(), &shot) == DusklineOk
                       ? pixelAt(game.canvas.read(), 30, 50)[0]
                       : -1;
        };
        QCOMPARE(redPastTheBorder(), 0);
        dusklineShowNeighbours(renderer.get(), true);
        QCOMPARE_GT(redPastTheBorder(), 100);

        DusklineLevel next{};
        QCOMPARE(dusklineSetHour(world.get(), 5), DusklineOk);
        QCOMPARE(dusklineLevelAt(project.get(), "b", -1, 50, &next), DusklineOk);
        QCOMPARE(std::string(next.name), "a");
        QCOMPARE(dusklinePreloadLevel(project.get(), next.name), DusklineOk);
        bool isReady = false;
        QTRY_VERIFY(dusklineIsLevelReady(project.get(), "a", &isReady) == DusklineOk && isReady);
        QCOMPARE(dusklineLoadLevel(project.get(), "a", world.get()), DusklineOk);
        DusklineClock clock{};
        QCOMPARE(dusklineClock(world.get(), &clock), DusklineOk);
        QCOMPARE(clock.hour, 5);
        QVERIFY(dusklineLoadLevel(project.get(), "nowhere", world.get()) != DusklineOk);
        VERIFY_CONTAINS(dusklineProjectMessage(project.get()), "nowhere");
    }
};

DUSKLINE_SUITE("project", ProjectTest, QCoreApplication)
#include "project_test.moc"
