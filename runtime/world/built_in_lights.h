#pragma once

#include "scene/model.h"

namespace duskline {

/// The presets that a game can name whatever its scene has.
const Presets& builtInLights();

} // namespace duskline
