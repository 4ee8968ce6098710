#pragma once

#include "frame/assets/assets.h"
#include "scene/phases.h"

namespace duskline {

enum class WhichRates { Keyed, All };

/// Calls Phases::follow() for an object's rates, and for those of its effects.
void followRates(Phases& phases, const Object& object, const Assets& assets, WhichRates which,
                 double hour, double time);
void followWind(Phases& phases, const Scene& scene, double hour, double time);

} // namespace duskline
