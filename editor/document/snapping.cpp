#include "editor/document/snapping.h"

#include "editor/document/qt_values.h"

namespace duskline::editor {

std::optional<Lattice> latticeOf(const Workspace& workspace) {
    const Viewing& viewing = workspace.viewing;
    const Lattice grid{{}, {viewing->gridSize, viewing->gridSize}};
    if (viewing->snap == Snap::Tile)
        return tileLatticeOf(workspace.document.scene()).value_or(grid);
    return viewing->snap == Snap::Grid ? std::optional(grid) : std::nullopt;
}

Vec2 snapped(const Workspace& workspace, Vec2 point) {
    const std::optional<Lattice> lattice = latticeOf(workspace);
    if (!lattice)
        return rounded(point, workspace.viewing->snap == Snap::Off ? 100 : 1);
    const double parts = workspace.viewing->snap == Snap::Tile ? 2 : 1;
    return lattice->origin +
           rounded((point - lattice->origin) / lattice->cell, parts) * lattice->cell;
}

} // namespace duskline::editor
