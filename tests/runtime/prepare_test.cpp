#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

class PrepareTest : public QObject {
    Q_OBJECT

    static World fetchSample() {
        QFETCH(QString, sample);
        return World(
            QString(DUSKLINE_SOURCE_DIR "/resources/samples/%1/%1.dusk").arg(sample).toStdString());
    }

private slots:
    void aDayLinksNoShaderAfterIt_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"village", "dungeon", "mine", "street"})
            QTest::newRow(sample) << sample;
    }
    void aDayLinksNoShaderAfterIt() {
        Studio studio;
        World world = fetchSample();
        Renderer renderer(SpyGl::load);
        const Camera home{world.size() / 2, 320 / world.size().x};
        SpyGl::programsLinked = 0;
        renderer.prepare(world, home, studio.canvas.clear(320, 180));
        QCOMPARE(worstDifference(studio.canvas.read(), Image(320, 180)), 0);
        QCOMPARE_GT(std::exchange(SpyGl::programsLinked, 0), 3);

        renderer.draw(world, home, studio.canvas.clear(320, 180));
        const Image prepared = studio.canvas.read();
        studio.renderer.draw(world, home, studio.canvas.clear(320, 180));
        QCOMPARE_LE(worstDifference(prepared, studio.canvas.read()), 1);

        world.setDayLength(20);
        for (int frame = 0; frame < 211; ++frame) {
            world.advance(20.0 / 211);
            renderer.draw(world, {home.centre + direction(frame * 9) * 12, home.zoom},
                          studio.canvas.clear(320, 180));
        }
        QCOMPARE(SpyGl::programsLinked, 0);
    }

    // These frames are left to uber-shaders, which must draw what their variants would.
    void weatherAndAGamesTorchLinkNoneAndLookTheSame_data() { aDayLinksNoShaderAfterIt_data(); }
    void weatherAndAGamesTorchLinkNoneAndLookTheSame() {
        Studio studio;
        World world = fetchSample();
        Renderer renderer(SpyGl::load);
        Dice dice(5);
        renderer.prepare(world, {world.size() / 2}, studio.canvas.clear(400, 240));
        SpyGl::programsLinked = 0;
        const Handle torch = world.addLight({}, "Torch");
        for (const char* weather : {"rain", "storm", "snow", "fog"}) {
            for (int frame = 0; frame < 3; ++frame) {
                const Camera camera{world.size() *
                                    Vec2{dice.between(0.2, 0.8), dice.between(0.2, 0.8)}};
                world.setPosition(torch, camera.centre);
                world.setHour(dice.between(0, 24));
                world.setState(weather, dice.between(0.2, 1), 0);
                renderer.draw(world, camera, studio.canvas.clear(400, 240));
                const Image prepared = studio.canvas.read();
                studio.renderer.draw(world, camera, studio.canvas.clear(400, 240));
                QCOMPARE_LE(worstDifference(prepared, studio.canvas.read()), 1);
            }
            world.setState(weather, 0, 0);
        }
        QCOMPARE(SpyGl::programsLinked, 0);
    }

    // Only some drivers get their uniforms hoisted. A link that failed would be made again without.
    void hoistedUniformsChangeNoPixelAndNoLinkFails_data() { aDayLinksNoShaderAfterIt_data(); }
    void hoistedUniformsChangeNoPixelAndNoLinkFails() {
        Studio studio;
        World world = fetchSample();
        world.setHour(21);
        world.setState("storm", 0.5, 0);
        const auto drawnBy = [&](Renderer renderer) {
            SpyGl::programsLinked = 0;
            renderer.draw(world, {world.size() / 2, 0.5}, studio.canvas.clear(640, 360));
            return std::pair(studio.canvas.read(), SpyGl::programsLinked);
        };
        const auto [own, ownLinks] = drawnBy(Renderer(SpyGl::load));
        const auto [plain, plainLinks] = drawnBy(Renderer([](const char* name) {
            return std::string_view(name) == "glGetString" ? loadAsGraphicsCard(name)
                                                           : SpyGl::load(name);
        }));
        QCOMPARE(worstDifference(own, plain), 0);
        QCOMPARE(ownLinks, plainLinks);
    }
};

DUSKLINE_SUITE("prepare", PrepareTest, QCoreApplication)
#include "prepare_test.moc"
