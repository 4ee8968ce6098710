#pragma once

#include "frame/assets/assets.h"

namespace duskline {

/// An occluder that would be the solid ground of a side view, or its one-way platforms.
struct FoundGround {
    Occluder occluder;
    std::string layerName;
    bool isOneWay = false;
};

/// From collision data if there is any, and else from layers with names such as "Ground".
std::vector<FoundGround> findGround(const Scene& scene, const Assets& assets);

/// The tiles of a collision layer, which may mark where one can walk with a tile that shows
/// nothing.
Selector solidPartOf(const Layer& layer, const Scene& scene, const Assets& assets);

/// Whether a map's game logic names something that only a platformer has.
bool namesPlatforms(const Scene& scene);

} // namespace duskline
