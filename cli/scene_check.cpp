#include "cli/scene_check.h"

#include "base/files.h"
#include "cli/headless_context.h"
#include "exchange/messages.h"
#include "exchange/sync/sync.h"
#include "frame/checks/asset_problems.h"
#include "runtime/scene_renderer.h"

namespace duskline::cli {

namespace {

void addSourceProblems(const Scene& scene, Problem::Severity ofStaleness, const Reading& reading,
                       std::vector<Problem>& problems) {
    // That would copy the scene.
    const Synced now = reading.map || !reading.sheets.empty() ? synced(scene, reading) : Synced();
    for (const std::string& source : now.changedSources)
        problems.push_back({ofStaleness, sceneId, msg::sceneIsStale(source)});
    for (const Message& failure : reading.failures)
        problems.push_back({Problem::Severity::Warning, sceneId,
                            msg::about("the scene keeps what it last read of a source", failure),
                            failure.has(msg::noSuchFile) || failure.has(msg::letterCaseDiffers)
                                ? failure.arguments().front().text()
                                : ""});
    for (const Message& note : now.changedSources.empty() ? now.notes : reading.log.notes())
        problems.push_back({Problem::Severity::Warning, sceneId, note});
}

} // namespace

std::vector<Problem> shaderProblems(const Scene& scene, const Assets& assets) {
    if (!hasOwnEffects(scene))
        return {};
    // GLSL for GLES is the stricter, so what compiles here compiles on a desktop too.
    const HeadlessContext context(HeadlessContext::Flavour::Es);
    return SceneRenderer(HeadlessContext::loader()).effectProblems(scene, assets);
}

LevelWork checkScene(const std::filesystem::path& file, const Scene& scene, const Assets& assets,
                     Problem::Severity ofStaleness, std::shared_ptr<MapCache> cache) {
    std::vector<Problem> problems = allProblems(scene, assets);
    const Reading reading = readSources(scene.map, scene.sheets, std::move(cache));
    addSourceProblems(scene, ofStaleness, reading, problems);
    for (Problem& problem : shaderProblems(scene, assets))
        problems.push_back(std::move(problem));
    LevelWork work{.read = reading.log.files()};
    work.read.insert(toUtf8(file));
    work.addFilesOf(assets);
    const std::string text = problems.empty() ? "" : readFile(file, limits::sceneFileBytes);
    for (const Problem& problem : problems) {
        work.notes.push_back(placedMessage(problem, file, text));
        if (problem.severity == Problem::Severity::Error)
            work.outcome = Outcome::Failed;
    }
    return work;
}

} // namespace duskline::cli
