#pragma once

#include "base/view.h"
#include "frame/instancing/map_walls.h"
#include "frame/occluders/occluder_field.h"

namespace duskline::editor {

/// Null unless the object is a light or an occluder that is repeated on the map.
const Selector* selectorOf(const Object& object);

/// Finds where repeated lights and occluders stand, for showing and picking them.
class Copies {
public:
    /// The instance anchors whose centres lie in an area. The list lasts until the next call.
    const std::vector<InstanceAnchor>& within(const SceneView& sceneView, const Selector& selector,
                                              const Rect& area);
    const std::vector<InstanceAnchor>& all(const SceneView& sceneView, const Selector& selector);

    /// A repeated occluder's outlines in a view, fused as the renderer fuses them. Null from so far
    /// off that they would be a blur.
    const OccluderField* wallsOf(const SceneView& sceneView, const Occluder& occluder,
                                 const View& view);

private:
    InstanceAnchorFinder finder_;
    MapWalls walls_;
    std::map<Id, OccluderField> fields_;
};

} // namespace duskline::editor
