#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// The rule for just these things that is neither a join nor a split, if there is one.
const ThingRule* ruleFor(const Scene& scene, const Selector& copies, Vec2 size);

/// Gives such things a shape, and selects their rule, in which their foot, depth and height can be
/// set.
void shapeThings(Workspace& workspace, const Selector& copies, Vec2 size, ThingShape shape);
void joinThings(Workspace& workspace, const Selector& one, const Selector& other);
void splitOff(Workspace& workspace, const Selector& tiles);

} // namespace duskline::editor
