#pragma once

#include "scene/model.h"

#include <optional>

// How large a scene's art is.
namespace duskline {

/// The cells of a grid.
struct Lattice {
    Vec2 origin;
    Vec2 cell;
};

/// Nothing if it has no tiles.
std::optional<Lattice> latticeOf(const Tiles& tiles);
/// That of the scene's first tile layer, if it has one.
std::optional<Lattice> tileLatticeOf(const Scene& scene);

/// 1 for the art that the built-in presets suit: tiles of 32, or a screen 720 high.
double scaleOfArt(const Scene& scene);
/// The same, given its tileLatticeOf().
double scaleOfArt(const Scene& scene, const std::optional<Lattice>& tiles);
Light scaled(Light preset, double scale);

} // namespace duskline
