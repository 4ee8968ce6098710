#pragma once

#include "image/image.h"

namespace duskline {

/// Cumulus clouds, as shaders/skybox.glsl reads them. It repeats from left to right.
Image cloudMap();

} // namespace duskline
