#include "base/files.h"
#include "cli/commands.h"
#include "cli/headless_context.h"
#include "exchange/export.h"
#include "runtime/scene_renderer.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

#include <iostream>

namespace duskline::cli {

namespace {

/// Prints every problem of a scene. False if one of them is an error.
bool report(const std::filesystem::path& file, const Scene& scene) {
    Assets assets;
    assets.loadFor(scene);
    std::vector<Problem> problems = allProblems(scene, assets);
    bool hasCustomEffects = false;
    forEachCustomEffect(scene, [&](const Object&, const CustomEffect& effect) {
        hasCustomEffects = hasCustomEffects || !effect.source.starts_with(builtInPrefix);
    });
    if (hasCustomEffects) {
        // GLSL for GLES is the stricter, so what compiles here compiles on a desktop too.
        const HeadlessContext context(HeadlessContext::Flavour::Es);
        for (Problem& problem :
             SceneRenderer(HeadlessContext::loader()).effectProblems(scene, assets))
            problems.push_back(std::move(problem));
    }
    bool sound = true;
    for (const Problem& problem : problems) {
        const bool isError = problem.severity == Problem::Severity::Error;
        std::cerr << toUtf8(file) + (isError ? ": " : ": warning: ") + problem.message + '\n';
        sound = sound && !isError;
    }
    return sound;
}

} // namespace

int check(const std::filesystem::path& scene) {
    if (!report(scene, loadScene(scene).scene))
        return 1;
    std::cout << toUtf8(scene) << ": ok\n";
    return 0;
}

int exportTo(const std::filesystem::path& scene, const std::filesystem::path& folder) {
    const Scene loaded = loadScene(scene).scene;
    if (!report(scene, loaded))
        return 1;
    const ExportResult result = exportScene(loaded, scene.stem(), folder);
    std::cout << "Exported " << toUtf8(result.sceneFile) << " and " << result.fileCount
              << (result.fileCount == 1 ? " file" : " files") << " that it needs.\n";
    return 0;
}

void printWarnings(const std::filesystem::path& scene, const std::vector<std::string>& warnings) {
    constexpr std::size_t most = 10;
    for (std::size_t i = 0; i < std::min(warnings.size(), most); ++i)
        std::cerr << toUtf8(scene) << ": warning: " << warnings[i] << '\n';
    if (warnings.size() > most)
        std::cerr << toUtf8(scene) << ": " << warnings.size() - most
                  << " more warnings; \"duskline check\" lists them all\n";
}

} // namespace duskline::cli
