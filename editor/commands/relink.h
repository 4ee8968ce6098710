#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// Not for a file that a map or a sprite sheet names, since the next update would name it again.
bool canRelink(const Scene& scene, const std::string& file);

/// Has all that names a missing file name `found`. Other files that are missing from the old folder
/// are taken from the new one, if they are there. Throws an Error if `found` cannot be read.
void relink(Workspace& workspace, Kind kind, const std::string& missing, const QString& found);

} // namespace duskline::editor
