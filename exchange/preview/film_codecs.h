#pragma once

#include "image/image.h"

#include <functional>
#include <string>

namespace duskline {

struct Film {
    int width = 0;
    int height = 0;
    int frameCount = 0;
    int framesPerSecond = 0;
    std::function<Image()> nextFrame; ///< Opaque.
};

/// It loops.
std::string encodeGif(const Film& film);
/// In VP9.
std::string encodeWebm(const Film& film);

} // namespace duskline
