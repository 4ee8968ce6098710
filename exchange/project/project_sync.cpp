#include "exchange/project/project_sync.h"

#include "base/files.h"
#include "exchange/export/output_folder.h"
#include "exchange/messages.h"
#include "exchange/project/level_list.h"
#include "exchange/project/project_autolight.h"
#include "exchange/sync/linking.h"
#include "exchange/sync/sync.h"
#include "scene/project/commons.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"

namespace duskline {

namespace fs = std::filesystem;

namespace {

std::string syncRecipeOf(const LevelEntry& level) {
    return level.map + '\n' + level.level + '\n' + level.levelId;
}

LevelWork workOf(const LevelEntry& level, const ImportLog& log, std::span<const Message> notes) {
    LevelWork work{.read = log.files()};
    work.read.insert(level.scene);
    for (const Message& note : notes)
        work.warn(level.scene, note);
    return work;
}

class LevelSync {
public:
    LevelSync(const LevelLoader& loader, const Names& open, std::shared_ptr<MapCache> cache)
        : loader_(loader), open_(open), cache_(std::move(cache)) {}

    LevelWork operator()(const LevelEntry& level) {
        return isPresent(pathFromUtf8(level.scene)) || level.map.empty() ? update(level)
                                                                         : create(level);
    }

    /// A sync that was stopped may have left a scene whose bounds the list lacks.
    [[nodiscard]] Rect boundsOf(const LevelEntry& level) const {
        if (bounds_.contains(level.scene))
            return bounds_.at(level.scene);
        try {
            return level.bounds.isEmpty() ? loader_.read(level).bounds() : level.bounds;
        } catch (const Error&) {
            return {}; // It has been reported.
        }
    }

    Names created;

private:
    LevelWork create(const LevelEntry& level) {
        const ProjectData& project = *loader_.project;
        ImportLog log;
        log.cache = cache_;
        Scene scene = sceneOfMap({level.map, level.level, level.levelId}, log);
        scene.project = {.file = loader_.file};
        scene = withCommons(std::move(scene), project.commons);
        if (const std::string day = presentName(project.commons->formerDays, project.firstDay);
            project.commons->days.contains(day) && !project.autolights)
            scene = withDay(std::move(scene), day);
        createFolder(pathFromUtf8(level.scene).parent_path());
        saveScene(scene, pathFromUtf8(level.scene));
        LevelWork work = workOf(level, log, log.notes());
        work.written = {level.scene};
        const std::lock_guard lock(mutex_);
        bounds_[level.scene] = scene.bounds();
        created.insert(level.scene);
        return work;
    }

    LevelWork update(const LevelEntry& level) {
        if (open_.contains(level.scene))
            return {.outcome = Outcome::Skipped, .isSettled = false};
        const fs::path file = pathFromUtf8(level.scene);
        const Shared<Commons>& commons = loader_.project->commons;
        const SceneFile saved =
            parseScene(readFile(file, limits::sceneFileBytes), file, realFolderOf(file),
                       [&](const std::string&) { return commons; });
        Scene scene =
            saved.scene.project ? saved.scene : joined(saved.scene, loader_.file, commons);
        scene.project.value().file = loader_.file;
        scene.map = relinked(std::move(scene.map), level);
        const Reading reading = readSources(scene.map, scene.sheets, cache_);
        if (!reading.failures.empty())
            return {Outcome::Failed, reading.failures};
        const Synced now = synced(scene, reading);
        LevelWork work = workOf(level, reading.log, now.notes);
        if (now.scene != saved.scene) {
            saveScene(now.scene, file, saved.author);
            work.written = {level.scene};
        } else {
            work.outcome = Outcome::Skipped;
        }
        const std::lock_guard lock(mutex_);
        bounds_[level.scene] = now.scene.bounds();
        return work;
    }

    const LevelLoader& loader_;
    const Names& open_;
    const std::shared_ptr<MapCache> cache_;
    std::mutex mutex_;
    std::map<std::string, Rect> bounds_; ///< By scene.
};

} // namespace

ProjectData newProject() {
    ProjectData project;
    project.firstDay = "default";
    Commons commons;
    commons.days[project.firstDay] = Shared(startingScene());
    project.commons = Shared(std::move(commons));
    return project;
}

void addSource(const fs::path& project, const fs::path& source) {
    const std::string real = toUtf8(withLinksFollowed(source));
    ImportLog log;
    if (const FoundLevels found = findLevels({&real, 1}, log); found.levels.empty())
        throw Failure(found.failures.empty() ? msg::about(toUtf8(source), msg::holdsNoMaps())
                                             : found.failures.front());
    createFolder(realFolderOf(project));
    const ProjectData fresh = newProject();
    updateProject(
        project,
        [&](ProjectData& data) {
            if (std::ranges::count(data.sources, real) == 0)
                data.sources.push_back(real);
        },
        &fresh);
}

void requireWithinProject(const fs::path& scene, const fs::path& project) {
    if (!isWithinProject(scene, project))
        failAt(scene, msg::sceneOutsideProject());
}

void moveIntoProject(const fs::path& scene, const fs::path& project) {
    const SceneFile loaded = loadScene(scene);
    requireWithinProject(scene, project);
    const ProjectData fresh = newProject();
    const ProjectData now = updateProject(
        project, [&](ProjectData& data) { addLevel(data, scene, loaded.scene.bounds()); }, &fresh);
    const std::string file = toUtf8(withLinksFollowed(project));
    if (!loaded.scene.project || loaded.scene.project->file != file)
        saveScene(joined(loaded.scene, file, now.commons), scene, loaded.author);
}

SyncResult syncProject(const fs::path& project, const SyncOptions& options) {
    SyncResult result;
    Ledger ledger(withLinksFollowed(project), "sync");
    ImportLog log;
    log.cache = newMapCache();
    const ProjectData before = loadProject(project);
    if (before.isExported)
        return result;
    const FoundLevels found = findLevels(before.sources, log);
    result.failures = found.failures;
    result.watched = log.files();
    result.watched.insert(found.folders.begin(), found.folders.end());
    // The list comes first, so that no scene is ever left that it does not know of.
    updateProject(project, [&](ProjectData& data) {
        std::vector<LevelEntry> levels = followedLevels(data, project, found, log);
        result.changes = changesBetween(data, levels);
        data.levels = std::move(levels);
    });
    options.listed();

    const LevelLoader loader = LevelLoader::of(project);
    LevelSync sync(loader, options.open, log.cache);
    result.tally =
        runBatch(liveLevelsOf(*loader.project),
                 {msg::stageSync(), std::ref(sync), &ledger, syncRecipeOf}, options.report);
    updateProject(project, [&](ProjectData& data) {
        for (LevelEntry& level : data.levels)
            level.bounds = sync.boundsOf(level);
    });
    result.watched.merge(ledger.files());
    for (const LevelEntry& level : loader.project->levels)
        result.watched.insert({level.scene, level.map});
    result.watched.erase("");
    if (loader.project->autolights && !sync.created.empty())
        result.tally.failed +=
            autolightProject(project, options.lighting, options.report, &sync.created).failed;
    return result;
}

void warnOfStaleLevels(const LevelLoader& loader, const LevelList& levels, const Reporter& report) {
    Ledger ledger(pathFromUtf8(loader.file), "stale");
    const auto cache = newMapCache();
    const auto compare = [&](const LevelEntry& level) {
        if (loader.open.contains(level.scene))
            return LevelWork{.isSettled = false};
        const Scene scene = loader.read(level);
        const Reading reading = readSources(scene.map, scene.sheets, cache);
        std::vector<Message> notes = reading.failures;
        for (const std::string& source : synced(scene, reading).changedSources)
            notes.push_back(msg::sceneIsStale(source));
        return workOf(level, reading.log, notes);
    };
    runBatch(levels, {msg::stageCompare(), compare, &ledger, syncRecipeOf}, [&](LevelReport level) {
        // What cannot be read is for the job itself to report.
        if (level.outcome == Outcome::Failed)
            level.notes.clear();
        level.outcome = Outcome::Skipped;
        if (report)
            report(level);
    });
}

} // namespace duskline
