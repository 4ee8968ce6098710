#include "base/files.h"
#include "exchange/bake/bake.h"
#include "exchange/export/export.h"
#include "exchange/sync/sync.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <duskline/duskline.h>

#include <QElapsedTimer>
#include <QRegularExpression>

#include <fstream>
#include <thread>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace duskline;
using namespace duskline::test;

namespace {

/// Something that writes numbered versions of its files.
struct Writer {
    std::function<void(int version)> write;
    /// Throws unless all of one version is there.
    std::function<int()> read;
    std::filesystem::path folder;
    /// Writes what a version is made from.
    std::function<void(int version)> prepare = [](int) {};

    void make(int version) const {
        prepare(version);
        write(version);
    }
};

/// Gives the status of a process that does `work`, and that `meanwhile` may kill.
int inChild(const std::function<int()>& work, const std::function<void(pid_t)>& meanwhile = {}) {
    const pid_t child = fork();
    if (child == 0)
        _exit(work());
    if (meanwhile)
        meanwhile(child);
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

int versionIn(const Image& image) {
    return image.pixel(0, 0)[0] + 256 * image.pixel(0, 0)[1];
}

Image imageOf(int version) {
    Image image = noise(48, 48);
    image.pixel(0, 0)[0] = std::uint8_t(version % 256);
    image.pixel(0, 0)[1] = std::uint8_t(version / 256);
    return image;
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    Writer saver() {
        const auto file = scratch_.write(
            "save/town.dusk",
            sceneText({}, QString(R"({"type": "light"}, )").repeated(99) + R"({"type": "zone"})"));
        return {
            [file, scene = loadScene(file).scene](int version) mutable {
                scene.size.x = version;
                saveScene(scene, file);
            },
            [file] { return World(file).objects().size() == 100 ? int(World(file).size().x) : -1; },
            file.parent_path()};
    }

    Writer projectSaver() {
        const auto file = scratch_.write("project/game.duskproject", "");
        ProjectData fresh;
        for (int level = 0; level < 100; ++level)
            fresh.levels.push_back(
                {.name = std::to_string(level),
                 .scene = toUtf8(file.parent_path() / (std::to_string(level) + ".dusk")),
                 .world = "game"});
        saveProject(fresh, file);
        return {[file](int version) {
                    updateProject(file, [&](ProjectData& project) {
                        for (LevelEntry& level : project.levels)
                            level.position.x = version;
                    });
                },
                [file] {
                    const std::vector<LevelEntry> levels = loadProject(file).levels;
                    return levels.size() == 100 && levels[0].position == levels[99].position
                               ? int(levels[0].position.x)
                               : -1;
                },
                file.parent_path()};
    }

    Writer syncer() {
        scratch_.write("sync/tiles.png", noise(64, 16));
        const auto mapOf = [](int version) {
            return tmx(40, 40,
                       QString(R"(<properties><property name="v" value="%1"/></properties>)")
                               .arg(version) +
                           inlineTileset() + tileLayer(1, "A", 40, Gids(1600, 1)));
        };
        const auto map = scratch_.write("sync/map.tmx", mapOf(0));
        const auto file = scratch_.write("sync/out/scene.dusk", "");
        saveScene(imported(map), file);
        return {[=](int /*version*/) {
                    const Scene scene = loadScene(file).scene;
                    saveScene(synced(scene, readSources(scene.map, scene.sheets)).scene, file);
                },
                [file] {
                    return std::stoi(std::get<std::string>(World(file).custom({}, "v").value()));
                },
                file.parent_path(), [=](int version) { std::ofstream(map) << mapOf(version); }};
    }

    Writer exporter() {
        const auto art = scratch_.write("export/art.png", imageOf(0));
        const auto folder = scratch_.write("export/out/keep.txt", "").parent_path();
        return {
            [=](int version) {
                Scene scene =
                    parseScene(sceneText({}, R"({"type": "sprite", "id": 5, "image": "art.png"})"),
                               art.parent_path() / "town.dusk")
                        .scene;
                scene.size.x = version;
                exportScene(scene, "town", folder);
            },
            [=] {
                const World world(folder / "town.dusk");
                const int version =
                    versionIn(loadImage(folder / std::get<std::string>(world.get({5}, "image"))));
                return version == world.size().x ? version : -1;
            },
            folder, [=](int version) { savePng(imageOf(version), art); }};
    }

    Writer baker() {
        const auto folder = scratch_.write("bake/keep.txt", "").parent_path();
        return {
            [=](int version) {
                // The pictures need no GPU, which a forked process could not use.
                const DrawFrame draw = [&](const FrameRequest& request) {
                    return request.output == Output::Light ? imageOf(version) : Image(48, 48);
                };
                BakeOptions options;
                options.hours = {1, 2, 3};
                options.area = Rect{{}, {48, 48}};
                bakeScene({Scene(), Assets(), draw}, options, "town", folder);
            },
            [=] {
                std::multiset<int> versions;
                for (const auto& match : QRegularExpression(R"(town.light/[^"]+)")
                                             .globalMatch(QString::fromStdString(
                                                 readFile(folder / "town.light.json", 1 << 20))))
                    versions.insert(versionIn(loadImage(folder / match.captured().toStdString())));
                return versions.size() == 3 && versions.count(*versions.begin()) == 3
                           ? *versions.begin()
                           : -1;
            },
            folder};
    }

    Writer writerFor(const QString& job) {
        return job == "save"      ? saver()
               : job == "project" ? projectSaver()
               : job == "sync"    ? syncer()
               : job == "export"  ? exporter()
                                  : baker();
    }

    static void addJobs() {
        QTest::addColumn<QString>("job");
        for (const char* job : {"save", "project", "sync", "export", "bake"})
            QTest::newRow(job) << job;
    }

    Scratch scratch_;

private slots:
    void aKillAtAnyMomentLeavesTheLastVersionOrTheNext_data() { addJobs(); }
    void aKillAtAnyMomentLeavesTheLastVersionOrTheNext() {
        QFETCH(QString, job);
        const Writer writer = writerFor(job);
        QElapsedTimer timer;
        timer.start();
        writer.make(1);
        const auto oneWrite = double(timer.nsecsElapsed());
        auto* finished = static_cast<std::atomic<int>*>(
            mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
        *finished = 1;
        Dice dice(1);
        const int kills = job == "save" || job == "project" ? 200 : 40;
        for (int kill = 0; kill < kills; ++kill) {
            const int status = inChild(
                [&]() -> int {
                    for (;; ++*finished)
                        writer.make(*finished + 1);
                },
                [&](pid_t child) {
                    std::this_thread::sleep_for(
                        std::chrono::nanoseconds(std::int64_t(dice.between(0, 3) * oneWrite)));
                    ::kill(child, SIGKILL);
                });
            QCOMPARE(WTERMSIG(status), SIGKILL);
            const int found = writer.read();
            QVERIFY2(found == *finished || found == *finished + 1,
                     qPrintable(QString("%1 after %2").arg(found).arg(*finished)));
        }
        QCOMPARE_GT(*finished, 1);
        munmap(finished, sizeof(int));
    }

    void aFullDiskOrAReadOnlyFolderLeavesTheLastVersion_data() { addJobs(); }
    void aFullDiskOrAReadOnlyFolderLeavesTheLastVersion() {
        namespace fs = std::filesystem;
        QFETCH(QString, job);
        const Writer writer = writerFor(job);
        writer.make(5000);
        writer.prepare(5001);
        const auto failsToWrite = [&] {
            return errorOf([&] { writer.write(5001); }).contains("cannot be written") ? 0 : 1;
        };
        {
            FILL_DISK_AFTER(300);
            QCOMPARE(failsToWrite(), 0);
        }
        // Permissions do not bind root, so that becomes somebody else.
        fs::permissions(scratch_.path("").parent_path().parent_path(), fs::perms::all);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(scratch_.path("")))
            fs::permissions(entry, fs::perms::all);
        fs::permissions(writer.folder,
                        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write,
                        fs::perm_options::remove);
        const int status =
            inChild([&] { return geteuid() == 0 && setuid(65534) != 0 ? 2 : failsToWrite(); });
        fs::permissions(writer.folder, fs::perms::all);
        QCOMPARE(status, 0);
        QCOMPARE(writer.read(), 5000);
    }
};

DUSKLINE_SUITE("faults", FaultsTest, QCoreApplication)
#include "faults_test.moc"
