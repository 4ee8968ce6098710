#pragma once

#include "base/limits.h"
#include "scene/file/json_cursor.h"
#include "scene/file/scene_paths.h"

namespace duskline {

Rings readRings(const JsonCursor& at, Range valid);
CustomProperties readCustomProperties(const JsonCursor& at);

/// What the values of one file share.
struct ReadContext {
    ScenePaths paths;
    std::size_t roomForTiles = limits::tilesPerScene;
    bool keysAreInSeconds = false; ///< As a cue's are.
};

UnknownKeys keysOtherThan(const JsonCursor& at, KeyList known);

/// Reads a property's value, or throws an Error that says what was expected.
Value readValue(const JsonCursor& at, const Property& property, ReadContext& context);

} // namespace duskline
