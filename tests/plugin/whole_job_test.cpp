#include "tests/plugin/driver.h"
#include "tests/support/program.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSignalSpy>
#include <QVBoxLayout>

using namespace duskline;
using namespace duskline::test;

namespace {

/// What "duskline render" makes of the part of a scene file that the viewport shows.
Image renderedLike(const Driver& driver, const std::string& scene, const Image& frame) {
    const QRectF area = driver.editor->visibleArea();
    const double scale =
        driver.viewport->devicePixelRatioF() * driver.viewport->width() / area.width();
    const Outcome outcome =
        run("duskline", {"render", driver.qtPath(scene), "-o", driver.qtPath("render.png"),
                         "--hour", QString::number(driver.editor->hour(), 'g', 17), "--scale",
                         QString::number(scale, 'g', 17), "--view",
                         QString::asprintf("%.17g,%.17g,%.17g,%.17g", area.x(), area.y(),
                                           frame.width / scale, frame.height / scale)});
    if (outcome.status != 0)
        throw std::runtime_error(outcome.error.toStdString());
    return loadImage(driver.path("render.png"));
}

} // namespace

class WholeJobTest : public QObject {
    Q_OBJECT

private slots:
    void fromADroppedPictureToAGame() {
        Driver driver;
        Editor& editor = *driver.editor;
        const QSignalSpy exported(editor.widget(), SIGNAL(exported(QString)));

        driver.drop("art.png", {100, 100});
        QVERIFY(editor.visibleArea().contains(QRectF(0, 0, 400, 300)));
        QCOMPARE_LT(editor.visibleArea().width(), 500);
        editor.lookAt({200, 150}, 1);

        Driver::key(Qt::Key_L);
        driver.drag({{100, 90}, {130, 90}, {180, 90}});
        driver.type("color", "ffffff");
        driver.click({300, 230});
        Driver::key(Qt::Key_X);
        driver.drag({{280, 100}, {300, 100}, {340, 100}});
        QCOMPARE(driver.steps(), 5);

        driver.scrub(12, 24);
        QCOMPARE_GT(editor.hour(), 23.9);
        QCOMPARE(driver.steps(), 5);

        driver.answerFileDialog("level");
        Driver::key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.filePath(), driver.qtPath("level.dusk"));
        QVERIFY(!editor.isModified());

        activate(*driver.window);
        std::filesystem::create_directory(driver.path("game"));
        driver.answerFileDialog("game");
        Driver::key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(exported.size(), 1);
        std::filesystem::rename(driver.path("game"), driver.path("shipped"));
        std::filesystem::remove(driver.path("art.png"));

        const World world(driver.path("shipped/level.dusk"));
        QCOMPARE(world.size(), (Vec2{400, 300}));
        const std::vector<Handle> lights = world.objects("light");
        QCOMPARE(lights.size(), 2U);
        VERIFY_NEAR(world.position(lights[0]).x, 100, 1);
        VERIFY_NEAR(world.position(lights[1]).y, 230, 1);
        QCOMPARE(std::get<double>(world.get(lights[1], "glare")) +
                     std::get<double>(world.get(lights[1], "fade")),
                 80.0);
        QCOMPARE(world.get(lights[1], "color"), PropertyValue(Color()));
        QCOMPARE(world.get(world.find("art").value(), "effects.0.radius"), PropertyValue(0.2));

        editor.lookAt({200, 150}, 2.5); // Art in every pixel.
        const Image frame = toImage(editor.grabFrame());
        QCOMPARE_LE(worstDifference(frame, renderedLike(driver, "shipped/level.dusk", frame)), 1);

        QCOMPARE(run("duskline", {"render", driver.qtPath("shipped/level.dusk"), "-o",
                                  driver.qtPath("midnight.png"), "--hour", "0"})
                     .status,
                 0);
        const Image midnight = loadImage(driver.path("midnight.png"));
        QCOMPARE_GT(pixelAt(midnight, 100, 90)[0], 220); // The lamp itself.
        QCOMPARE_GT(pixelAt(midnight, 112, 90)[0], 120); // The art, with its halo.
        QCOMPARE_LT(pixelAt(midnight, 100, 250)[0], 40);
    }

    void theViewportEqualsTheExportAlsoAfterReparenting() {
        Driver driver;
        Editor& editor = *driver.editor;
        QVERIFY(
            editor.open(DUSKLINE_SOURCE_DIR "/resources/samples/village/village.dusk", nullptr));
        QVERIFY(editor.exportTo(driver.qtPath("game"), nullptr));
        editor.lookAt({800, 420}, 1.25);

        QWidget other;
        new QVBoxLayout(&other);
        other.resize(1100, 701);
        for (QWidget* window : {driver.window.get(), &other, driver.window.get()}) {
            window->layout()->addWidget(editor.widget());
            activate(*window);
            editor.setHour(editor.hour() + 7.3);
            const Image frame = toImage(editor.grabFrame());
            VERIFY_NEAR(frame.width, driver.viewport->width() * window->devicePixelRatioF(), 1);
            QCOMPARE_LE(worstDifference(frame, renderedLike(driver, "game/village.dusk", frame)),
                        1);
        }
    }
};

DUSKLINE_SUITE("whole_job", WholeJobTest, QApplication)
#include "whole_job_test.moc"
