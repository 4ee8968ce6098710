#pragma once

#include "base/limits.h"
#include "scene/file/json_cursor.h"
#include "scene/file/scene_paths.h"
#include "scene/model/sheet.h"

// Sheets, tile grids and selectors in a scene file. docs/file-format.md describes them.
namespace duskline {

constexpr Range anyStep{-limits::coordinate, limits::coordinate};

Sheet readSheet(const JsonCursor& at, ScenePaths& paths);
std::string formatSheet(const Sheet& sheet, ScenePaths& paths, int depth);

/// `room` is how many more tiles the scene may have, and is lessened by these.
Shared<TileGrid> readTileGrid(const JsonCursor& at, std::size_t& room);
std::string formatTileGrid(const Shared<TileGrid>& grid);

Selector readSelector(const JsonCursor& at);
std::string formatSelector(const Selector& selector);

} // namespace duskline
