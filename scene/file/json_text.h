#pragma once

#include "scene/property_types.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace duskline {

using Json = nlohmann::json;

/// The keys and indices that lead from a document's root to one value.
using JsonPath = std::vector<std::variant<std::string, std::size_t>>;

/// Parses JSON, refusing deep nesting and doubled keys. A fault throws an Error that reads
/// "FILE:LINE: CAUSE".
Json parseJson(std::string_view text, const std::filesystem::path& file);

/// Throws an Error that reads "FILE:LINE: PATH: CAUSE", for a value in text that parses.
[[noreturn]] void failAtValue(std::string_view text, const std::filesystem::path& file,
                              const JsonPath& path, std::string_view cause);

/// One line of JSON, spaced as scene files are.
std::string formatJson(const Json& value);

CustomValue toCustomValue(const Json& json);

} // namespace duskline
