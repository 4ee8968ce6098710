#pragma once

#include "scene/property_types.h"

#include <nlohmann/json.hpp>

#include "base/message.h"
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace duskline {

using Json = nlohmann::json;

/// The keys and indices that lead from a document's root to one value.
using JsonPath = std::vector<std::variant<std::string, std::size_t>>;

enum class JsonKind : bool { Other, Scene };

/// Parses JSON, refusing deep nesting and doubled keys. A fault throws an Error that reads
/// "FILE:LINE: CAUSE". A scene's objects and LDtk's tiles would take too much memory, so they are
/// left as placeholders, which JsonCursor parses one at a time.
Json parseJson(std::string_view text, const std::filesystem::path& file,
               JsonKind kind = JsonKind::Other);

inline bool isDeferred(const Json& value) {
    return value.is_binary();
}
Json parseDeferred(const Json& placeholder, std::string_view text,
                   const std::filesystem::path& file);

/// Throws an Error that reads "FILE:LINE: PATH: CAUSE", for a value in text that parses.
[[noreturn]] void failAtValue(std::string_view text, const std::filesystem::path& file,
                              const JsonPath& path, const Message& cause);

/// One line of JSON, spaced as scene files are.
std::string formatJson(const Json& value);

CustomValue toCustomValue(const Json& json);

} // namespace duskline
