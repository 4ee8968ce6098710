#pragma once

#include "runtime/assets.h"
#include "scene/problems.h"

namespace duskline {

/// An error for each file that `scene` uses and that could not be read, and for each frame that
/// its sheet lacks; a warning for each parameter that its effect does not have.
std::vector<Problem> assetProblems(const Scene& scene, const Assets& assets);

/// What "duskline check" and the editor report without drawing.
std::vector<Problem> allProblems(const Scene& scene, const Assets& assets);

} // namespace duskline
