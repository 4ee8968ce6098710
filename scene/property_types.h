#pragma once

#include "base/shared.h"
#include "scene/animated.h"
#include "scene/tile_grid.h"

#include <cstdint>
#include <map>
#include <set>

// The types of properties that are more than a number, a point, a colour or a text.
namespace duskline {

/// Unique among a scene's layers and objects, and the same after a save.
using Id = std::uint32_t;
constexpr Id sceneId = 0;

/// Picks the tiles, sprites and markers that meet every condition that it has.
struct Selector {
    bool active = false;
    Id layer = sceneId;      ///< What is in this layer counts even if it is hidden.
    std::string layerName{}; ///< In place of `layer`: a typed name that no layer has.
    std::string sheet{};
    std::set<TileId> tiles{};
    std::string className{};
    std::string image{};      ///< A sprite's file name, without its folder.
    bool wholeThings = false; ///< One copy for each thing that has such a tile, at its foot.

    bool operator==(const Selector&) const = default;
};

/// The game's own data on a scene, layer or object.
using CustomValue = std::variant<bool, double, std::string, JsonText>;
using CustomProperties = std::map<std::string, CustomValue, std::less<>>;

/// Hours of the day by name.
using Moments = std::map<std::string, double, std::less<>>;

/// Nothing, an hour, or the name of a moment.
using DayTime = std::variant<std::monostate, double, std::string>;

/// Which of eight channels a light shines on, or a layer listens to.
struct Channels {
    static constexpr int count = 8;
    unsigned bits = 1;

    bool operator==(const Channels&) const = default;
};

/// The settings of a studio's effect. Its manifest says which there are.
using Parameter = std::variant<bool, Animated<double>, Animated<Vec2>, Animated<Color>>;
using Parameters = std::map<std::string, Parameter, std::less<>>;

} // namespace duskline
