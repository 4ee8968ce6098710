#pragma once

#include "scene/tables.h"
#include "tests/support/scratch.h"

namespace duskline::test {

/// A scene with one of every known object, and one of every known effect on its sprite.
Scene sceneWithEveryType();

/// A valid value for a row that is not its default. `image` is used for image paths.
Value otherValue(const Property& row, Dice& dice, bool keyed, const std::string& image);

} // namespace duskline::test
