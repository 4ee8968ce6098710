#pragma once

#include "scene/file/json_cursor.h"
#include "scene/file/scene_paths.h"

namespace duskline {

using KeyList = std::initializer_list<std::string_view>;

inline bool isAmong(std::string_view key, KeyList keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

/// Reads a property's value, or throws an Error that says what was expected.
Value readValue(const JsonCursor& at, const Property& property, ScenePaths& paths);

} // namespace duskline
