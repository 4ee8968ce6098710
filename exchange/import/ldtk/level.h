#pragma once

#include "exchange/import/ldtk/tilesets.h"
#include "scene/model.h"

namespace duskline::ldtk {

/// One level as layers and sheets, with no ids yet. Throws an Error.
Scene readLevel(const JsonCursor& level, const JsonCursor& defs,
                const std::filesystem::path& project, const Sheets& existing, ImportLog& log);

} // namespace duskline::ldtk
