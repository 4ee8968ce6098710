#pragma once

#include "scene/property.h"

#include <duskline/world.h>

// Between the model's values and the plain ones that a game deals in.
namespace duskline {

PropertyValue toPlain(const Property& row, const Value& value, double hour);
PropertyValue toPlain(const CustomValue& value);

/// Throws an Error if the value is of another type than the row's, or out of its range.
Value fromPlain(const Property& row, const PropertyValue& value);

} // namespace duskline
