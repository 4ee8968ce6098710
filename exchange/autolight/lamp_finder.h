#pragma once

#include "exchange/autolight/panes.h"

namespace duskline {

/// A place for a light, on all the copies of a tile, a sprite or a marker.
struct FoundLamp {
    Pane pane; ///< Its area is empty if no pixels glow.
    std::string_view preset;
    std::string
        subject; ///< The name that gave it away; empty for a window that was seen in a wall.
};

/// What is named like a torch, a lamp or a window, and what looks like a window in a wall. Those
/// that carry a light already are left out.
std::vector<FoundLamp> findLamps(const SceneView& sceneView);

} // namespace duskline
