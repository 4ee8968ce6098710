#pragma once

#include "exchange/import/common/import_log.h"
#include "scene/model.h"

namespace duskline::tiled {

struct Document;

/// A Tiled map as layers and sheets, with no ids yet. `existing` are the sheets of the scene that
/// it is for. Throws an Error.
Scene readMap(const Document& document, const Sheets& existing, ImportLog& log);

} // namespace duskline::tiled
