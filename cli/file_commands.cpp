#include "base/files.h"
#include "cli/commands.h"
#include "cli/headless_context.h"
#include "exchange/export/export.h"
#include "exchange/sync/sync.h"
#include "frame/checks/asset_problems.h"
#include "runtime/scene_renderer.h"
#include "scene/scene_file.h"

#include "base/messages.h"
#include <iostream>

namespace duskline::cli {

namespace {

void addSourceProblems(const Scene& scene, Problem::Severity ofStaleness,
                       std::vector<Problem>& problems) {
    const Reading reading = readSources(scene.map, scene.sheets);
    // That would copy the scene.
    const Synced now = reading.map || !reading.sheets.empty() ? synced(scene, reading) : Synced();
    for (const std::string& source : now.changedSources)
        problems.push_back({ofStaleness, sceneId,
                            Message::verbatim("the scene is stale: it is out of date with " +
                                              source + "; run \"duskline sync\"")});
    for (const Message& failure : reading.failures)
        problems.push_back({Problem::Severity::Warning, sceneId,
                            msg::about("the scene keeps what it last read of a source", failure),
                            failure.has(msg::noSuchFile) || failure.has(msg::letterCaseDiffers)
                                ? failure.arguments().front().text()
                                : ""});
    for (const Message& note : now.changedSources.empty() ? now.notes : reading.log.notes())
        problems.push_back({Problem::Severity::Warning, sceneId, note});
}

/// Prints every problem of a scene. False if one of them is an error.
bool report(const std::filesystem::path& file, const Scene& scene, Problem::Severity ofStaleness) {
    Assets assets;
    assets.loadFor(scene);
    std::vector<Problem> problems = allProblems(scene, assets);
    addSourceProblems(scene, ofStaleness, problems);
    if (hasOwnEffects(scene)) {
        // GLSL for GLES is the stricter, so what compiles here compiles on a desktop too.
        const HeadlessContext context(HeadlessContext::Flavour::Es);
        for (Problem& problem :
             SceneRenderer(HeadlessContext::loader()).effectProblems(scene, assets))
            problems.push_back(std::move(problem));
    }
    const std::string text = problems.empty() ? "" : readFile(file, limits::sceneFileBytes);
    bool isValid = true;
    for (const Problem& problem : problems) {
        const bool isError = problem.severity == Problem::Severity::Error;
        std::cerr << placedMessage(problem, file, text).text() + '\n';
        isValid = isValid && !isError;
    }
    return isValid;
}

} // namespace

int check(const std::filesystem::path& scene) {
    if (!report(scene, loadScene(scene).scene, Problem::Severity::Error))
        return 1;
    std::cout << toUtf8(scene) << ": ok\n";
    return 0;
}

int exportTo(const std::filesystem::path& scene, const std::filesystem::path& folder,
             Replace replace) {
    Scene loaded = loadScene(scene).scene;
    if (!report(scene, loaded, Problem::Severity::Warning))
        return 1;
    const ExportResult result = exportScene(std::move(loaded), scene, folder, {}, replace);
    std::cout << "Exported " << toUtf8(result.sceneFile) << " and " << result.fileCount
              << (result.fileCount == 1 ? " file" : " files") << " that it needs.\n";
    return 0;
}

} // namespace duskline::cli
