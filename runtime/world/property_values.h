#pragma once

#include "base/text.h"
#include "scene/property.h"

#include <duskline/error.h>
#include <duskline/world.h>

// Between the model's values and the plain ones that a game deals in.
namespace duskline {

/// `folder` is what a game's paths are relative to.
PropertyValue toPlain(const Property& row, const Value& value, double hour,
                      const std::filesystem::path& folder);
PropertyValue toPlain(const CustomValue& value);
CustomValue toCustom(const PropertyValue& value);

/// Throws a BadArgument if the value is of another type than the row's, or out of its range.
Value fromPlain(const Property& row, const PropertyValue& value,
                const std::filesystem::path& folder);

/// Runs `parse` on text that a game has passed, so that a fault is the call's and not a file's.
template <class Parse>
auto asArgument(Parse parse) {
    try {
        return parse();
    } catch (const Error& error) {
        throw BadArgument(error.what());
    }
}

} // namespace duskline
