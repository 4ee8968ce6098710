#pragma once

#include "base/view.h"
#include "effects/shadows/occluder_field.h"
#include "runtime/map/map_walls.h"

namespace duskline::editor {

/// Null unless the object is a light or an occluder that is repeated on the map.
const Selector* selectorOf(const Object& object);

/// Finds where repeated lights and occluders stand, for showing and picking them.
class Copies {
public:
    /// The carriers whose centres lie in an area. The list lasts until the next call.
    const std::vector<Carrier>& within(const Staging& staging, const Selector& selector,
                                       const Rect& area);
    const std::vector<Carrier>& all(const Staging& staging, const Selector& selector);

    /// A repeated occluder's outlines in a view, fused as the renderer fuses them. Null from so far
    /// off that they would be a blur.
    const OccluderField* wallsOf(const Staging& staging, const Occluder& occluder,
                                 const View& view);

private:
    CarrierFinder finder_;
    MapWalls walls_;
    std::map<Id, OccluderField> fields_;
};

} // namespace duskline::editor
