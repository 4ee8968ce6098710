#pragma once

#include "scene/model.h"

namespace duskline {

/// One of `dayPresets`.
Scene dayNamed(std::string_view name);

/// Gives a scene the sky, the skybox, the sun, the moon and the grading of a day. What suits the
/// level's own art and scale stays.
void setDay(Scene& scene, const Scene& day);

/// The preset whose sky a scene has, if it has one's.
std::optional<std::string_view> presetOfDay(const Scene& scene);

void liftUnderground(Sky& sky, double factor);

/// Thins the dark for art that is dark already. `luma` is the art's mean.
void suitNightToArt(Environment& environment, double luma);

} // namespace duskline
