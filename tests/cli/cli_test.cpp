#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace duskline;
using namespace duskline::test;

class CliTest : public QObject {
    Q_OBJECT

    Image render(const QStringList& flags) {
        const Outcome outcome =
            run("duskline", QStringList{"render"} + flags + QStringList{scene_, "-o", png_});
        if (outcome.status != 0)
            throw std::runtime_error(outcome.error.toStdString());
        return loadImage(scratch_.path("out.png"));
    }

    Scratch scratch_;
    const QString scene_ = scratch_.qtPath("town.dusk");
    const QString png_ = scratch_.qtPath("out.png");

private slots:
    void initTestCase() {
        scratch_.write("art.png", paint(40, 20, [](int x, int y) {
                           return Rgba{x * 6, y * 10, 200, 255};
                       }));
        scratch_.write("town.dusk",
                       sceneText(R"("size": [40, 20], "hour": 0, "sky": {"night": {"keys": [
            {"hour": 0, "value": "#000000ff"}, {"hour": 12, "value": "#00000000"}]}})",
                                 R"(
            {"type": "sprite", "image": "art.png", "position": [20, 10], "effects": [
                {"type": "vortex", "angle": 0, "speed": 360, "motion": "wind"}]},
            {"type": "light", "position": [5, 5], "glare": 3, "fade": 2})"));
    }

    void renderFollowsItsFlags() {
        const Image plain = render({});
        QCOMPARE(QSize(plain.width, plain.height), QSize(40, 20));
        QCOMPARE(pixelAt(plain, 5, 5), (Rgba{30, 50, 200, 255}));
        QCOMPARE(pixelAt(plain, 30, 5), (Rgba{0, 0, 0, 255}));
        QCOMPARE(pixelAt(render({"--hour", "12"}), 30, 5), (Rgba{180, 50, 200, 255}));
        QVERIFY(render({"--unlit"}) == render({"--hour", "36"}));
        QVERIFY(render({"--hour", "dawn"}) == render({"--hour", "6:00"}));
        QVERIFY(render({"--unlit", "--time", "1"}) != render({"--unlit"}));
        QVERIFY(render({"--technique", "grid", "--quality", "high", "--gles"}) !=
                render({"--quality", "low"}));
        QCOMPARE(
            pixelAt(render({"--hide-layer", "world", "--hide-layer", "x", "--unlit"}), 5, 5)[3], 0);

        const Image part = render({"--view", "-10,4,20,10", "--scale", "2", "--unlit"});
        QCOMPARE(QSize(part.width, part.height), QSize(40, 20));
        QCOMPARE(pixelAt(part, 19, 0)[3], 0);
        QCOMPARE(pixelAt(part, 22, 0), (Rgba{6, 40, 200, 255}));
    }

    void wrongUsageExitsWithTwo() {
        const QStringList base{"render", scene_, "-o", png_};
        for (const QStringList& arguments :
             {QStringList(), QStringList{"paint"}, QStringList{"render", scene_},
              QStringList{"check"}, base + QStringList{"--scale", "0"},
              base + QStringList{"--hour", "nan"}, base + QStringList{"--hour", "teatime"},
              QStringList{"render", scene_, "-o", scene_}, base + QStringList{"--view", "1,2,3"},
              base + QStringList{"--view", "0,0,0,5"}, base + QStringList{"--quality", "ultra"},
              QStringList{"bench", scene_, "--frames", "0"}}) {
            const Outcome outcome = run("duskline", arguments);
            QVERIFY2(outcome.status == 2 && !outcome.error.isEmpty(),
                     qPrintable(arguments.join(' ')));
        }
    }

    void badInputExitsWithOneAndWritesNothing() {
        scratch_.write("bad.dusk", sceneText({}, R"({"type": "sprite", "image": "gone.png"})"));
        const QString bad = scratch_.qtPath("bad.dusk");
        const QString output = scratch_.qtPath("never.png");
        for (const QStringList& arguments :
             {QStringList{"check", bad}, QStringList{"bench", bad},
              QStringList{"render", bad, "-o", output}, QStringList{"export", bad, "-o", output}}) {
            const Outcome outcome = run("duskline", arguments);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.error, "bad.dusk");
            VERIFY_CONTAINS(outcome.error, "gone.png: no such file");
        }
        VERIFY_CONTAINS(run("duskline", {"render", scene_, "-o", output, "--scale", "1000"}).error,
                        "past the limit");
        VERIFY_CONTAINS(run("duskline", {"render", scene_, "-o", scratch_.qtPath("art.png")}).error,
                        "not overwritten");
        scratch_.write("art_n.png", filled(40, 20, {128, 128, 255, 255}));
        VERIFY_CONTAINS(
            run("duskline", {"render", scene_, "-o", scratch_.qtPath("art_n.png")}).error,
            "not overwritten");
        std::filesystem::remove(scratch_.path("art_n.png"));
        QVERIFY(!std::filesystem::exists(scratch_.path("never.png")));
    }

    void checkPassesASceneThatOnlyHasWarnings() {
        scratch_.write("typo.dusk", sceneText({}, R"({"type": "light", "glaer": 3})"));
        const Outcome outcome = run("duskline", {"check", scratch_.qtPath("typo.dusk")});
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.error, "did you mean \"glare\"");
    }

    void exportKeepsTheScenesName() {
        QCOMPARE(run("duskline", {"export", scene_, "-o", scratch_.qtPath("game/levels")}).status,
                 0);
        QCOMPARE(run("duskline", {"check", scratch_.qtPath("game/levels/town.dusk")}).status, 0);
    }

    void benchEndsWithTheMedian() {
        const Outcome outcome =
            run("duskline", {"bench", scene_, "--frames", "4", "--move-lights"});
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, QRegularExpression("\nframes=4\nms_per_frame=\\d+\\.\\d+\n$"));
    }

    void helpAndVersionNeedNoDisplay() {
        std::vector programs{"duskline"};
#ifndef DUSKLINE_SANITIZED // That build has no editor.
        programs.push_back("duskline-editor");
#endif
        for (const QString program : programs) {
            VERIFY_CONTAINS(run(program, {"--help"}).out, "Usage");
            VERIFY_CONTAINS(run(program, {"--version"}).out,
                            QRegularExpression("\\d+\\.\\d+\\.\\d+"));
        }
    }

    void benchTimesEachPass() {
        const QString out = run("duskline", {"bench", scene_, "--frames", "2", "--passes"}).out;
        VERIFY_CONTAINS(out,
                        QRegularExpression(
                            R"(\nms_in_evaluation=[\d.]+\n(ms_in_\w+=[\d.]+\n){30}ms_per_frame=)"));
        QVERIFY(!out.contains("ms_in_sprites=0.000"));
    }
};

DUSKLINE_SUITE("cli", CliTest, QCoreApplication)
#include "cli_test.moc"
