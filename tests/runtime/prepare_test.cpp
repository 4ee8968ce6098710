#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

class PrepareTest : public QObject {
    Q_OBJECT

private slots:
    void aDayLinksNoShaderAfterIt_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"village", "dungeon", "mine", "street"})
            QTest::newRow(sample) << sample;
    }
    void aDayLinksNoShaderAfterIt() {
        QFETCH(QString, sample);
        Studio studio;
        World world(
            QString(DUSKLINE_SOURCE_DIR "/resources/samples/%1/%1.dusk").arg(sample).toStdString());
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
};

DUSKLINE_SUITE("prepare", PrepareTest, QCoreApplication)
#include "prepare_test.moc"
