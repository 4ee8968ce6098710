#pragma once

#include "exchange/import/common/import_log.h"
#include "scene/file/json_cursor.h"
#include "scene/project/levels.h"

namespace duskline::ldtk {

/// The names that readProject() takes. Where two worlds share one, it is "WORLD/LEVEL".
std::vector<std::string> levelNames(const JsonCursor& project);

/// With their names, ids and places. `name` is what their world is called. Those of a linear layout
/// have no place, and each depth is a world of its own.
std::vector<LevelEntry> placedLevels(const JsonCursor& project, const std::string& name);

/// The level that `link` names, or the first. `link` is given that level's name and id.
Scene readProject(const JsonCursor& project, MapLink& link, const Sheets& existing, ImportLog& log);

} // namespace duskline::ldtk
