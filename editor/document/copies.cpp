#include "editor/document/copies.h"

#include "scene/picks.h"

namespace duskline::editor {

const Selector* selectorOf(const Object& object) {
    const Repeating* repeating =
        std::holds_alternative<ThingRule>(object) ? nullptr : partOf<Repeating>(object);
    const auto* occluder = std::get_if<Occluder>(&object);
    const bool isRepeated =
        occluder != nullptr ? occluder->isRepeated() : repeating && repeating->forEach.active;
    return isRepeated ? &repeating->forEach : nullptr;
}

const std::vector<InstanceAnchor>& Copies::within(const SceneView& sceneView,
                                                  const Selector& selector, const Rect& area) {
    return finder_.find(sceneView, selector, area, [](const InstanceAnchor&) { return 0.0; });
}

const std::vector<InstanceAnchor>& Copies::all(const SceneView& sceneView,
                                               const Selector& selector) {
    return within(sceneView, selector, Rect().grown(4 * limits::coordinate));
}

const OccluderField* Copies::wallsOf(const SceneView& sceneView, const Occluder& occluder,
                                     const View& view) {
    constexpr double smallestCell = 3;
    constexpr std::size_t mostKept = 64;
    bool isBlur = false;
    forEachPicked(sceneView.scene, occluder.forEach, [&](const Layer&, const Object& object) {
        if (const auto* tiles = std::get_if<Tiles>(&object))
            isBlur = isBlur || tiles->grid->layout().reach.size().x * view.zoom < smallestCell;
    });
    if (isBlur)
        return nullptr;
    std::vector<OccluderInstance> instances;
    walls_.beginFrame();
    walls_.forEachOutline(sceneView, occluder, view.bounds(),
                          [&](const Rings& outline, bool closed) {
                              instances.push_back({outline, closed});
                              return true;
                          });
    if (fields_.size() > mostKept)
        fields_.clear();
    OccluderField& field = fields_[occluder.id];
    field.update(instances);
    return &field;
}

} // namespace duskline::editor
