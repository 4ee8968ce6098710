#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// Adds a sprite that shows a tile, and all like it that touch it, so that effects can act on them
/// as one surface. It selects the sprite.
Id addTileSurface(Workspace& workspace, Id tilesObject, const PlacedTile& start,
                  const QString& label, Gesture gesture);

} // namespace duskline::editor
