#pragma once

#include "base/polygon.h"
#include "frame/things/silhouette.h"

#include <functional>

namespace duskline {

/// A premultiplied pixel of some art, or null where there is none.
using ArtPixels = std::function<const std::uint8_t*(int x, int y)>;

/// From red to white hot.
bool isAflame(const std::uint8_t* pixel);

/// The pixels that should glow with the one at (x, y): all the panes of its window, or all of its
/// flame. Empty if what is there spreads further than `reach`, as a wall does.
Silhouette paneAt(const ArtPixels& art, int x, int y, int reach);

/// Along the pixels' own edges.
Rings outlineOf(const Silhouette& shape);

} // namespace duskline
