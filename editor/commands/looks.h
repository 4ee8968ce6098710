#pragma once

#include "editor/document/workspace.h"

// Commands that give a place or a whole scene a look in one step.
namespace duskline::editor {

enum class SwirlLook { Portal, Fire, Frost, Whirlpool, Plain };

void giveLook(Swirl& swirl, SwirlLook look);
/// For a black hole, or one of a sprite's vortices.
void applyLook(Workspace& workspace, const Address& swirl, SwirlLook look);

/// Grades the scene by a table in a file, which is then followed. Throws an Error if it is none.
void addColorTable(Workspace& workspace, const QString& file);

} // namespace duskline::editor
