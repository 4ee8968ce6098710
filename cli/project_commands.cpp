#include "cli/project_commands.h"

#include "base/files.h"
#include "base/packing.h"
#include "cli/scene_check.h"
#include "exchange/import/import.h"
#include "exchange/project/project_autolight.h"
#include "exchange/project/project_check.h"
#include "exchange/project/project_sync.h"
#include "scene/project_file.h"

#include <iostream>

namespace duskline::cli {

namespace fs = std::filesystem;

void printReport(const LevelReport& report) {
    constexpr std::size_t mostWarnings = 10;
    if (report.outcome != Outcome::Skipped)
        std::cout << '[' << report.done << '/' << report.total << "] " << report.stage.text() << ' '
                  << report.level.name << (report.outcome == Outcome::Failed ? ": failed" : "")
                  << std::endl;
    for (std::size_t i = 0; i < report.notes.size(); ++i)
        if (i < mostWarnings || report.outcome == Outcome::Failed)
            std::cerr << report.notes[i].text() << '\n';
    if (report.notes.size() > mostWarnings && report.outcome != Outcome::Failed)
        std::cerr << report.level.scene << ": " << report.notes.size() - mostWarnings
                  << " more warnings; \"duskline check\" on that scene lists them all\n";
}

int summed(const fs::path& project, std::string_view verb, const Tally& tally) {
    std::cout << toUtf8(project) << ": " << tally.done << (tally.done == 1 ? " level " : " levels ")
              << verb << ", " << tally.skipped << " unchanged\n";
    if (tally.failed > 0)
        std::cerr << toUtf8(project) << ": " << tally.failed
                  << (tally.failed == 1 ? " level has" : " levels have") << " failed\n";
    return tally.failed > 0 ? 1 : 0;
}

std::string commonsText(const LevelLoader& loader) {
    ProjectData shared;
    shared.commons = loader.project->commons;
    return formatProject(shared, pathFromUtf8(loader.file));
}

int importToProject(const Source& source, const fs::path& project) {
    if (!source.level.empty())
        throw UsageError("--level: a project takes all levels");
    const SourceKind kind = kindOf(source.file);
    if (kind == SourceKind::Scene)
        moveIntoProject(source.file, project);
    else if (kind == SourceKind::Map || kind == SourceKind::World)
        addSource(project, source.file);
    else
        failAt(source.file,
               Message::verbatim("is not a world, a map, a folder of maps or a scene"));
    return syncLevels(project);
}

int syncLevels(const fs::path& project) {
    const SyncResult result = syncProject(project, {printReport});
    constexpr std::size_t mostTold = 20;
    for (std::size_t i = 0; i < result.changes.size() && result.changes.size() <= mostTold; ++i)
        std::cout << toUtf8(project) << ": " << result.changes[i].text() << '\n';
    for (const Message& failure : result.failures)
        std::cerr << failure.text() << '\n';
    return std::max(summed(project, "read", result.tally), result.failures.empty() ? 0 : 1);
}

int autolightLevels(const fs::path& project, const AutolightOptions& options) {
    return summed(project, "lit", autolightProject(project, options, printReport));
}

int checkLevels(const fs::path& project) {
    const LevelLoader loader = LevelLoader::of(project, {}, picturesKeptInBatch);
    Ledger ledger(pathFromUtf8(loader.file), "check");
    const std::shared_ptr<MapCache> cache = newMapCache();
    int status = 0;
    for (const Problem& problem : projectProblems(loader, cache)) {
        const bool isError = problem.severity == Problem::Severity::Error;
        std::cerr << toUtf8(project) << (isError ? ": " : ": warning: ") << problem.message.text()
                  << '\n';
        status = isError ? 1 : status;
    }
    const auto checkLevel = [&](const LevelEntry& level) {
        const Scene scene = loader.read(level);
        Assets assets = loader.newAssets();
        assets.loadFor(scene);
        LevelWork work =
            checkScene(pathFromUtf8(level.scene), scene, assets, Problem::Severity::Error, cache);
        for (const Message& warning : borderProblems(loader, level, scene))
            work.warn(level.scene, warning);
        return work;
    };
    const std::string recipe = formatProject(*loader.project, project);
    const Tally tally =
        runBatch(liveLevelsOf(*loader.project),
                 {Message::verbatim("checking"), checkLevel, &ledger,
                  [sum = checksumSuffix(recipe)](const LevelEntry&) { return sum; }},
                 printReport);
    status = std::max(status, summed(project, "checked", tally));
    if (status == 0)
        std::cout << toUtf8(project) << ": ok\n";
    return status;
}

int exportLevels(const LevelLoader& loader, ProjectExport job) {
    job.validate = [](const Scene& scene, const Assets& assets) {
        for (const Problem& problem : shaderProblems(scene, assets))
            throw Failure(problem.message);
    };
    const ProjectExported result = exportProject(loader, job, printReport);
    return summed(job.isTemporary ? pathFromUtf8(loader.file) : result.file, "exported",
                  result.tally);
}

} // namespace duskline::cli
