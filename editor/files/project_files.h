#pragma once

#include "editor/document/document.h"

// Which project has a world, and which of its levels opens first. Any thread can call these.
namespace duskline::editor {

/// The project that has this world, LDtk project or folder, if one is known. Else nothing.
QString knownProjectOf(const QString& source);
/// Where a new one is first offered to be saved.
QString projectFileFor(const QString& source);
/// Adds the source, and reads just one level, so that there is something to show. Throws an Error.
void startProject(const QString& project, const QString& source);

void rememberLevel(const QString& project, const QString& scene);
/// The one that was last open, or else the first that opens. Throws an Error.
Opened openFirstLevel(const QString& project);

} // namespace duskline::editor
