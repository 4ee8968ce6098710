#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// A sprite, a thing of the map or a tile of the ground, as something whose stance can be
/// corrected.
struct PickedThing {
    Selector copies;
    Vec2 size{}; ///< As a ThingRule's.
    std::size_t count = 1;
    ThingShape shape = ThingShape::Flat;
    Rect box{};       ///< In the view.
    Selector tile{};  ///< The one under the pointer, if the thing has others.
    Selector sheet{}; ///< Its tiles from that one's sheet, if it has some from another.
};

/// The frontmost at a point of the view. Nothing if the scene has no depth. `known` is
/// given back if it is still the one, since counting copies looks at the whole map.
std::optional<PickedThing> thingAt(const Workspace& workspace, Vec2 point,
                                   const PickedThing* known = nullptr);

} // namespace duskline::editor
