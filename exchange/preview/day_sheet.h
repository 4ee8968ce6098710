#pragma once

#include "image/image.h"
#include "runtime/scene_renderer.h"

// The level at several hours side by side, with the places marked that a player cannot make out.
namespace duskline {

/// Draws a frame of one scene, over nothing.
using DrawFrame = std::function<Image(const FrameRequest&)>;

/// All of an area, at this many pixels across.
View viewOf(const Rect& area, int width);

/// So many hours, evenly round the day from midnight.
std::vector<double> hoursOfSheet(int count);

struct HourReview {
    double hour = 0;
    Image picture; ///< Opaque.
    Image marked;  ///< The same, hatched red where it clips and blue where it is too dark.
    // Shares of the art, from 0 to 1.
    double clipped = 0;
    double tooDark = 0;
};

/// A place is judged against its own unlit art, so what is painted black or white is no fault.
HourReview reviewHour(const DrawFrame& draw, FrameRequest request);

/// Four to a row, each under its hour.
Image composeSheet(std::span<const HourReview> hours, bool marked);

/// As a display would show it over the editor's dark ground.
Image flattened(Image image);

} // namespace duskline
