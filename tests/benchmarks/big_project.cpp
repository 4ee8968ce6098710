#include "base/files.h"
#include "tests/benchmarks/timing.h"
#include "tests/plugin/driver.h"
#include "tests/support/program.h"
#include "tests/support/town.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QTest>

#include <iostream>

#include <sys/resource.h>

// Times a project of 200 maps through the tool, the editor and the runtime. They are made up,
// unless a Tiled map is given, which is then copied 200 times into its own folder.
using namespace duskline;
using namespace duskline::test;

namespace {

constexpr int worldColumns = 20;
constexpr int worldRows = 10;

/// Returns the size of each.
Vec2 writeMaps(Scratch& folder) {
    Dice dice(1);
    for (int i = 0; i < worldColumns * worldRows; ++i) {
        Town town;
        town.name = "m" + std::to_string(i % worldColumns) + '_' + std::to_string(i / worldColumns);
        for (int column = 0; column < Town::columns; column += 6) {
            town.addHouse(column, int(dice.below(3)));
            town.addTree(column + int(dice.below(4)), 8 + int(dice.below(2)));
            town.addTorch(column + int(dice.below(6)), 14);
        }
        town.writeTo(folder);
    }
    return Vec2{Town::columns, Town::rows} * 16;
}

double timeOfTool(const char* name, const QStringList& arguments) {
    Outcome outcome;
    const double time = millisecondsOf([&] { outcome = run("duskline", arguments); });
    if (outcome.status != 0)
        throw std::runtime_error(outcome.error.toStdString());
    std::cout << name << "_ms=" << figure(time) << std::endl;
    return time;
}

void timeEditor(Driver& driver, const char* name, const QString& file) {
    const auto* list = driver.find<QListWidget>("levels");
    const double time = millisecondsOf([&] {
        if (QString error; !driver.editor->open(file, &error))
            throw std::runtime_error(error.toStdString());
        while (!list->isVisible() || list->count() < worldColumns * worldRows)
            QTest::qWait(1);
    });
    std::cout << name << "_ms=" << figure(time) << std::endl;
}

void timeChangeOfLevel(const std::filesystem::path& file) {
    Canvas canvas(HeadlessContext::Flavour::Desktop);
    Renderer renderer(HeadlessContext::loader());
    Project project(file);
    const auto draw = [&](const World& level) {
        renderer.draw(level, {level.size() / 2},
                      canvas.clear(int(screenSize.x), int(screenSize.y)));
        canvas.finish();
    };
    World level = project.load("m0_5");
    level.setHour(22);
    draw(level);
    std::vector<double> changes;
    std::vector<double> others;
    for (int column = 1; column < 10; ++column) {
        const std::string name = "m" + std::to_string(column) + "_5";
        project.preload(name);
        while (!project.isReady(name))
            QTest::qSleep(1);
        changes.push_back(millisecondsOf([&] {
            World next = project.load(name);
            next.continueFrom(level);
            level = std::move(next);
            draw(level);
        }));
        others.push_back(millisecondsOf([&] { draw(level); }));
    }
    std::cout << "frame_that_changes_level_ms=" << figure(medianOf(changes))
              << " next_frame_ms=" << figure(medianOf(others)) << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    auto driver = std::make_unique<Driver>();
    const QStringList arguments = QApplication::arguments();
    const QDir folder(arguments.size() > 1 ? QFileInfo(arguments[1]).absolutePath()
                                           : driver->qtPath(""));
    Vec2 size;
    if (arguments.size() > 1) {
        size = imported(folder.filesystemAbsolutePath() /
                        QFileInfo(arguments[1]).fileName().toStdString())
                   .size;
        for (int i = 0; i < worldColumns * worldRows; ++i)
            QFile::copy(
                arguments[1],
                folder.filePath(QString("m%1_%2.tmx").arg(i % worldColumns).arg(i / worldColumns)));
    } else {
        size = writeMaps(*driver);
    }
    const std::filesystem::path home = folder.filesystemAbsolutePath();
    writeFileAtomically(
        home / "big.world",
        QString(
            R"({"patterns": [{"regexp": "m(\\d+)_(\\d+)\\.tmx", "multiplierX": %1, "multiplierY": %2}]})")
            .arg(size.x)
            .arg(size.y)
            .toStdString());
    const QString project = folder.filePath("game.duskproject");
    timeOfTool("import", {"import", folder.filePath("big.world"), "-o", project});
    timeOfTool("autolight", {"autolight", project});
    timeOfTool("check", {"check", project});
    const QStringList exporting{"export", project, "-o", folder.filePath("out")};
    const double first = timeOfTool("export", exporting);
    Scene edited = loadScene(home / "levels/m3_3.dusk").scene;
    edited.environment.sky.shafts = 0.1;
    saveScene(edited, home / "levels/m3_3.dusk");
    const double second = timeOfTool("export_after_one_edit", exporting);
    std::cout << "share_of_first_export=" << second / first << '\n';

    timeEditor(*driver, "panel", project);
    driver->editor->setHour(22);
    QTest::qWait(60'000); // The world view draws its levels meanwhile.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "world_view_peak_mb=" << usage.ru_maxrss / 1024
              << std::endl; // NOLINT(*-union-access): the C library's.
    driver->editor->newScene();
    QFile::copy(folder.filePath("big.world"), folder.filePath("fresh.world"));
    timeEditor(*driver, "panel_of_a_new_world", folder.filePath("fresh.world"));
    driver->window.reset();
    timeChangeOfLevel(home / "out/game.duskproject");
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
