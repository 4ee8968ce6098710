#include "exchange/project/project_export.h"

#include "base/files.h"
#include "base/packing.h"
#include "base/text.h"
#include "exchange/export/export.h"
#include "exchange/export/file_copier.h"
#include "exchange/messages.h"
#include "exchange/project/project_sync.h"
#include "frame/checks/asset_problems.h"
#include "scene/project/rules.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "scene/value_text.h"

namespace duskline {

namespace fs = std::filesystem;

namespace {

class ProjectExporter {
public:
    ProjectExporter(const LevelLoader& loader, const ProjectExport& job)
        : loader_(loader), job_(job), source_(pathFromUtf8(loader.file)),
          folder_(withLinksFollowed(job.folder)), file_(folder_ / source_.filename()),
          earlier_(earlierExport()), ownership_(file_, source_, job.replace), copier_(folder_),
          names_(outputNamesOf(*loader.project)) {}

    ProjectExported run(const Reporter& report) {
        for (const auto& [level, name] : names_)
            if (toUtf8(outputOf(*level)) == level->scene)
                failAt(outputOf(*level), msg::notFromExport());
        Ledger ledger(source_, "export", toUtf8(folder_));
        ProjectData exported;
        exported.isExported = true;
        exported.commons = commons_ = exportedCommons();
        // First, so that an export which is stopped leaves no level that names what it lacks.
        exported.levels = earlier_.levels;
        write(exported);
        exported.levels.clear();
        const LevelList levels = chosenLevels();
        warnOfStaleLevels(loader_, levels, report);
        const auto recipe = [&](const LevelEntry& level) {
            const auto open = loader_.open.find(level.scene);
            return toUtf8(outputOf(level)) + joinedMapIds_ +
                   (open != loader_.open.end() ? formatScene(*open->second, outputOf(level)) : "");
        };
        const Tally tally =
            runBatch(levels,
                     {msg::stageExport(), [&](const LevelEntry& level) { return write(level); },
                      job_.isTemporary ? nullptr : &ledger, recipe},
                     report);
        for (const LevelEntry* level : liveLevelsOf(*loader_.project))
            if (const std::string output = toUtf8(outputOf(*level));
                isPresent(outputOf(*level)) &&
                (std::ranges::count(levels, level) > 0 || earlier_.levelOfScene(output) != nullptr))
                exported.levels.push_back({.name = level->name,
                                           .scene = output,
                                           .world = level->world,
                                           .position = level->position,
                                           .bounds = level->bounds});
        write(exported);
        removeWhatIsLeftOver(exported);
        return {job_.folder / file_.filename(), tally};
    }

private:
    [[nodiscard]] ProjectData earlierExport() const {
        try {
            if (ProjectData earlier = isPresent(file_) ? loadProject(file_) : ProjectData();
                earlier.isExported || !isPresent(file_))
                return earlier;
        } catch (const Error&) { // Then it is no export of ours either.
        }
        failAt(file_, msg::notFromExport());
    }

    [[nodiscard]] fs::path outputOf(const LevelEntry& level) const {
        return folder_ / names_.at(&level);
    }

    [[nodiscard]] LevelList chosenLevels() const {
        if (job_.only == nullptr)
            return liveLevelsOf(*loader_.project);
        LevelList levels = loader_.neighboursFor(loader_.read(*job_.only), *job_.only);
        levels.push_back(job_.only);
        return levels;
    }

    Shared<Commons> exportedCommons() {
        Commons commons = *loader_.project->commons;
        Scene carrier = filesCarrierOf(commons);
        Assets assets = loader_.newAssets();
        assets.loadFor(carrier);
        validateAssets(carrier, assets, source_);
        copier_.copyFilesOf(carrier, assets);
        commons.presets = std::move(carrier.presets);
        commons.rules = std::move(carrier.layers.front().objects);
        commons.states = std::move(carrier.states);
        for (auto& [name, tileset] : commons.tilesets) {
            if (tileset.image.empty() && mapIds_.insert(tileset.mapId).second)
                joinedMapIds_ += '\n' + tileset.mapId;
            tileset = {.mapId = lastingIdOf(tileset), .columns = tileset.columns};
        }
        return Shared(std::move(commons));
    }

    /// An image's copy changes its name with its bytes. If rules knew a tileset by that, a level
    /// that is left from an earlier export would lose its lamps.
    [[nodiscard]] std::string lastingIdOf(const SharedTileset& tileset) const {
        if (tileset.image.empty())
            return tileset.mapId;
        const fs::path image = pathFromUtf8(tileset.image);
        return toUtf8(image.stem()) +
               checksumSuffix(toUtf8(image.lexically_proximate(source_.parent_path())) +
                              formatPlain(tileset.tileSize));
    }

    [[nodiscard]] Scene forProject(const Scene& level, const Assets& assets) const {
        Scene scene = forGame(level, assets);
        if (!scene.project)
            return scene;
        scene.project->file = toUtf8(file_);
        scene.project->commons = commons_;
        for (auto& [name, shared] : scene.sheets) {
            Sheet sheet = *shared;
            if (!mapIds_.contains(sheet.mapId))
                sheet.mapId = lastingIdOf(tilesetOf(*level.sheets.at(name)));
            shared = Shared(std::move(sheet));
        }
        return scene;
    }

    void write(const ProjectData& exported) {
        const ProjectData none;
        createFolder(folder_);
        if (!isPresent(file_) || exported != earlier_)
            ownership_.claim();
        updateProject(
            file_, [&](ProjectData& project) { project = exported; }, &none);
    }

    LevelWork write(const LevelEntry& level) {
        const fs::path output = outputOf(level);
        Scene scene = loader_.read(level);
        std::set<std::string> earlierFiles = filesOfEarlierExport(output);
        const Ownership ownership(output, pathFromUtf8(level.scene), job_.replace);
        dropDeparted(scene);
        const Assets assets = validAssetsOf(scene, level, loader_);
        job_.validate(scene, assets);
        LevelWork work{.read = {level.scene}};
        work.addFilesOf(assets);
        for (const Problem& problem : findProblems(scene))
            work.warn(level.scene, problem.message);

        scene = forProject(scene, assets);
        copier_.copyFilesOf(scene, assets);
        ownership.claim();
        saveScene(scene, output, Author::Exporter);
        work.written = filesNamedBy(scene);
        std::erase_if(earlierFiles,
                      [&](const std::string& file) { return work.written.contains(file); });
        work.written.insert(toUtf8(output));
        const std::lock_guard lock(mutex_);
        leftOver_.merge(earlierFiles);
        return work;
    }

    void removeWhatIsLeftOver(const ProjectData& exported) {
        for (const LevelEntry& level : earlier_.levels) {
            const fs::path scene = pathFromUtf8(level.scene);
            if (exported.levelOfScene(level.scene) != nullptr || scene.parent_path() != folder_)
                continue;
            try {
                leftOver_.merge(filesOfEarlierExport(scene));
                std::error_code stays;
                fs::remove(scene, stays);
            } catch (const Error&) {
                continue; // Somebody has put a scene of their own there.
            }
        }
        leftOver_.merge(filesNamedBy(*earlier_.commons));
        removeUnusedCopies(std::move(leftOver_), folder_);
    }

    const LevelLoader& loader_;
    const ProjectExport& job_;
    const fs::path source_;
    const fs::path folder_;
    const fs::path file_;
    const ProjectData earlier_;
    const Ownership ownership_;
    FileCopier copier_;
    const std::map<const LevelEntry*, fs::path> names_;
    Shared<Commons> commons_;
    Names mapIds_; ///< Of the tilesets that the project knows by no image.
    std::string joinedMapIds_;
    std::mutex mutex_;
    std::set<std::string> leftOver_;
};

} // namespace

ProjectExported exportProject(const LevelLoader& loader, const ProjectExport& job,
                              const Reporter& report) {
    return ProjectExporter(loader, job).run(report);
}

std::map<const LevelEntry*, fs::path> outputNamesOf(const ProjectData& project) {
    std::map<const LevelEntry*, fs::path> names;
    Names taken;
    for (const LevelEntry& level : project.levels) {
        const std::string name =
            freeName(portableName(toUtf8(pathFromUtf8(level.scene).stem())),
                     [&](const std::string& each) { return taken.contains(lowerCased(each)); });
        taken.insert(lowerCased(name));
        names[&level] = pathFromUtf8(name + ".dusk");
    }
    return names;
}

} // namespace duskline
