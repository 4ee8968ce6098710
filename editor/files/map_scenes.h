#pragma once

#include "editor/document/document.h"

// Which scene lights a map. Any thread can call these.
namespace duskline::editor {

/// Where the scene that lights a map is first offered to be saved.
QString sceneFileFor(const MapLink& link);

/// With a number in its name, if that file is there.
QString freeFileLike(const QFileInfo& scene);

/// Notes that this file lights that map, wherever the two are.
void rememberSceneOf(const MapLink& link, const QString& sceneFile);

/// The scene that lights a map: the one that was last opened or saved, or else the nearest to the
/// map, or else a new one. Throws an Error.
Opened openMap(const MapLink& link);

} // namespace duskline::editor
