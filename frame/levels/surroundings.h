#pragma once

#include "frame/assets/assets.h"

namespace duskline {

/// The near part of another level, moved to where it lies from this one.
struct Neighbour {
    Scene scene;
    Assets assets;
    std::string name;
    std::string file;
};

/// What lies round a level in its world.
struct Surroundings {
    Rect world; ///< Round all its levels.
    std::vector<Neighbour> neighbours;
    std::vector<Message> failures; ///< Of those that could not be read.
};

/// Moves a level by `step`, and leaves out what cannot matter within `area`.
Scene placedBeside(Scene level, Vec2 step, const Rect& area);

} // namespace duskline
