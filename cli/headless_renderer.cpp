#include "cli/headless_renderer.h"

#include "base/files.h"
#include "cli/scene_input.h"
#include "frame/checks/asset_problems.h"
#include "scene/scene_file.h"
#include "scene/states/state_overlay.h"

namespace duskline::cli {

HeadlessRenderer::HeadlessRenderer(const Shot& shot, const LevelLoader* loader)
    : scene(loader != nullptr ? loader->read(*loader->project->levelOfScene(toUtf8(shot.scene)))
                              : loadScene(shot.scene).scene),
      canvas_(shot.gles ? HeadlessContext::Flavour::Es : HeadlessContext::Flavour::Desktop) {
    assets = assetsFor(scene, shot.scene, loader);
    validateAssets(scene, assets, shot.scene, readFile(shot.scene, limits::sceneFileBytes));
    warnings = messagesOf(allProblems(scene, assets));
    std::vector<StateLevel> levels = statesOf(shot, stateNamesOf(scene));
    for (StateLevel& level : levels)
        level.seconds = State::durations.max; // A cue is shown as it ends.
    scene = withStates(std::move(scene), levels);
    assets = withStatesAround(std::move(assets), levels);
    std::vector<LayerName> names;
    names.reserve(scene.layers.size());
    for (const Layer& layer : scene.layers)
        names.push_back({layer.name, layer.group});
    for (const std::size_t hidden : layersHiddenBy(shot, names, warnings))
        scene.layers[hidden].visible = false;
    std::ranges::copy(messagesOf(renderer_.effectProblems(scene, assets)),
                      std::back_inserter(warnings));
    if (loader == nullptr)
        printWarnings(shot.scene, warnings);
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
        index_.rebuild(scene, assets, layer);
}

DrawFrame HeadlessRenderer::drawing() {
    return [this](FrameRequest request) {
        const View whole = request.view;
        request.index = &index_;
        request.camera = whole.bounds();
        return canvas_.drawInParts(
            whole.width, whole.height, [&](Vec2 corner, const Target& target) {
                request.view = {whole.toScene(corner), whole.zoom, target.width, target.height};
                renderer_.draw(scene, assets, request, target);
            });
    };
}

} // namespace duskline::cli
