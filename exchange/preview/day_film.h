#pragma once

#include "exchange/preview/day_sheet.h"

namespace duskline {

/// Frames in the film of a day, which lasts about ten seconds.
constexpr int dayFilmFrames = 96;

/// The bytes of a GIF that loops through the whole day, from the request's hour.
std::string dayAsGif(const DrawFrame& draw, FrameRequest request);

} // namespace duskline
