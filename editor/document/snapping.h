#pragma once

#include "editor/document/workspace.h"
#include "scene/art_scale.h"

namespace duskline::editor {

/// Nothing while snapping is off or to pixels.
std::optional<Lattice> latticeOf(const Workspace& workspace);

/// The nearest point that snapping allows. On tiles, those are corners, centres and the middles of
/// sides.
Vec2 snapped(const Workspace& workspace, Vec2 point);

} // namespace duskline::editor
