#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// A tile, a sprite or a marker, as something for lights and occluders to be repeated on.
struct MapPick {
    Id owner = 0; ///< The object that it is, or is part of.
    Id layer = 0;
    bool isDrawn = true;
    QString kind;   ///< Such as "Torch" or "tile 45".
    Selector alike; ///< Picks all of its kind.
    Ring outline;   ///< In the view.
    const Picture* picture = nullptr;
    bool hasCollisionShapes = false;
    // For a tile.
    const Stamp* stamp = nullptr;
    PlacedTile tile{};
    bool isSolid = false; ///< At that very point.
};

/// Those at a point of the view, front first. `pixel` is the size of a screen pixel.
std::vector<MapPick> mapPicksAt(const Workspace& workspace, Vec2 point, double pixel);

} // namespace duskline::editor
