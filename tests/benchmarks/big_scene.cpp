#include "tests/plugin/driver.h"
#include "tests/support/screen.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

#include <iostream>

// Times the editor's launch, and its answers to the mouse and the keys: in a scene of 10,000
// objects, all in view, or round a point of a level that is named.
using namespace duskline::test;

namespace {

constexpr int side = 100;
constexpr int spacing = 40;

QPointF placeOf(int index) {
    const int row = index / side;
    return {(index % side + 0.5) * spacing, (row + 0.5) * spacing};
}

QString objects() {
    const std::array kinds{R"("type": "light", "glare": 2, "fade": 30)",
                           R"("type": "light", "glare": 2, "fade": 30)",
                           R"("type": "occluder", "shape": "box", "size": [12, 12])",
                           R"("type": "sprite", "image": "art.png", "scale": 0.06)"};
    QStringList all;
    for (int i = 0; i < side * side; ++i)
        all << QString(R"({%1, "name": "thing %2", "position": [%3, %4]})")
                   .arg(kinds.at(std::size_t(i) % kinds.size()))
                   .arg(i)
                   .arg(placeOf(i).x())
                   .arg(placeOf(i).y());
    return all.join(",\n");
}

/// Prints the median of `work`, which sends events and so stops short of drawing. Then it draws.
void report(const char* name, int runs, const std::function<void(int)>& work,
            const std::function<void()>& after = {}) {
    std::vector<double> times;
    std::vector<double> drawing;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work(run);
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
        QCoreApplication::processEvents();
        drawing.push_back(double(timer.nsecsElapsed()) / 1e6 - times.back());
        if (after)
            after();
    }
    std::ranges::sort(times);
    std::ranges::sort(drawing);
    std::cout << name << "_ms=" << times[times.size() / 2]
              << " then_drawing_ms=" << drawing[drawing.size() / 2] << '\n';
}

void send(QWidget* widget, QEvent::Type type, QPoint point, Qt::MouseButton button,
          Qt::MouseButtons held) {
    QMouseEvent event(type, point, widget->mapToGlobal(point), button, held, {});
    QCoreApplication::sendEvent(widget, &event);
}

void timeSteps(const char* name, QWidget* widget, QPoint start) {
    send(widget, QEvent::MouseButtonPress, start, Qt::LeftButton, Qt::LeftButton);
    report(name, 21, [&](int run) {
        send(widget, QEvent::MouseMove, start + QPoint(5 + run, 0), Qt::NoButton, Qt::LeftButton);
    });
    send(widget, QEvent::MouseButtonRelease, start, Qt::LeftButton, {});
}

void timeDrag(const Driver& driver, const char* name, QPointF from) {
    const int before = driver.steps();
    timeSteps(name, driver.viewport, driver.at(from));
    if (driver.steps() != before + 1)
        throw std::runtime_error("the drag moved nothing");
}

void reportLevel(const QString& file, QPointF centre) {
    const Driver driver;
    report("open", 1, [&](int) {
        if (QString error; !driver.editor->open(file, &error))
            throw std::runtime_error(error.toStdString());
    });
    driver.editor->lookAt(centre, 1);
    driver.editor->setHour(22);
    driver.viewport->setFocus();
    Driver::key(Qt::Key_L);
    driver.click(centre);
    Driver::key(Qt::Key_V);
    QTest::qWait(3000);
    timeDrag(driver, "drag_lamp", centre);
    QWidget* strip = driver.find("dayStrip");
    for (const auto& [name, hour] : {std::pair("scrub_noon", 12), {"scrub_night", 22}})
        timeSteps(name, strip, {strip->width() * hour / 24, 20});
}

void reportLaunch() {
    const Scratch settings;
    qputenv("XDG_CONFIG_HOME", settings.qtPath("").toUtf8());
    std::vector<qint64> times;
    while (times.size() < 5) {
        QElapsedTimer timer;
        timer.start();
        QProcess editor;
        editor.start(DUSKLINE_BIN_DIR "/duskline-editor",
                     {DUSKLINE_SOURCE_DIR "/resources/samples/village/village.dusk"});
        while (!screenShowsLamplight())
            if (editor.waitForFinished(25))
                throw std::runtime_error("the editor did not start");
        times.push_back(timer.elapsed());
        editor.terminate();
        editor.waitForFinished();
        QTest::qWait(200);
    }
    std::cout << "first_launch_ms=" << times.front();
    std::ranges::sort(times);
    std::cout << " launch_ms=" << times[times.size() / 2] << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    if (argc == 4) {
        reportLevel(argv[1], {std::stod(argv[2]), std::stod(argv[3])});
        return 0;
    }
    reportLaunch();
    Driver driver;
    driver.open(objects());
    QWidget* viewport = driver.viewport;
    driver.editor->lookAt(QPointF(side, side) * spacing / 2,
                          double(viewport->height()) / (side * spacing));
    QTest::qWait(1000);

    const auto clickOn = [&](int index) {
        send(viewport, QEvent::MouseButtonPress, driver.at(placeOf(index)), Qt::LeftButton,
             Qt::LeftButton);
        send(viewport, QEvent::MouseButtonRelease, driver.at(placeOf(index)), Qt::LeftButton, {});
    };
    clickOn(0); // Each pick after it is of another type than the one before, but for one in four.
    report("pick", 21, [&](int run) { clickOn(run * 411 + 411); });
    timeDrag(driver, "drag_step", placeOf(5040));
    viewport->setFocus();
    report(
        "select_all", 5, [&](int) { driver.trigger("selectAll"); },
        [] { Driver::key(Qt::Key_Escape); });
    driver.trigger("selectAll");
    timeDrag(driver, "drag_step_of_all", placeOf(3020));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
