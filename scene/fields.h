#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace duskline {

/// A JSON value, carried as text because Duskline has no use for its parts.
struct JsonText {
    std::string text;

    bool operator==(const JsonText&) const = default;
};

/// A key that this version does not know, kept so that a save loses nothing.
struct UnknownKey {
    std::string section; ///< The nested object that it stood in, such as "sky", or empty.
    std::string key;
    JsonText value;

    bool operator==(const UnknownKey&) const = default;
};
using UnknownKeys = std::vector<UnknownKey>;

/// The base of every struct that a property table describes.
struct Fields {
    UnknownKeys unknown;

    bool operator==(const Fields&) const = default;
};

} // namespace duskline
