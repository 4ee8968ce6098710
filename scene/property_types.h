#pragma once

#include "base/polygon.h"
#include "scene/animated.h"

#include <cstdint>

// The types of properties that are more than a number, a point, a colour or a text.
namespace duskline {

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
