#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// The cells of a grid.
struct Lattice {
    Vec2 origin;
    Vec2 cell;
};

/// That of the scene's first tile layer, if it has one.
std::optional<Lattice> tileLatticeOf(const Scene& scene);
/// Nothing while snapping is off or to pixels.
std::optional<Lattice> latticeOf(const Workspace& workspace);

/// The nearest point that snapping allows. On tiles, those are corners, centres and the middles of
/// sides.
Vec2 snapped(const Workspace& workspace, Vec2 point);

} // namespace duskline::editor
