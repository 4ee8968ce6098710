#pragma once

#include "base/limits.h"
#include "scene/property_types.h"

// Parts that several types of the model share.
namespace duskline {

/// Unique among a scene's layers and objects, and the same after a save.
using Id = std::uint32_t;
constexpr Id sceneId = 0;

struct Entity : Fields {
    Id id = 0;
    std::string name;
    bool visible = true;
    CustomProperties properties;

    bool operator==(const Entity&) const = default;
};

struct Placed : Entity {
    Animated<Vec2> position;

    bool operator==(const Placed&) const = default;
};

struct Schedule {
    DayTime onAt;
    DayTime offAt;
    Animated<double> switchHours = 0.1;
    Animated<double> staggerHours = 0.0;
    Animated<double> seed = 0.0; ///< 0 stands for the object's id.

    bool operator==(const Schedule&) const = default;
};

enum class Waver { None, Flicker, Pulse, Strobe };

struct Wavering {
    Waver waver = Waver::None;
    Animated<double> waverAmount = 0.3;
    Animated<double> waverRate = 3.0;

    bool operator==(const Wavering&) const = default;
};

constexpr double endlessHeight = limits::coordinate;

struct Caster {
    Animated<double> height = endlessHeight;
    Animated<double> lightDepth = 48.0;

    bool operator==(const Caster&) const = default;
};

enum class Motion { Flow, Wind, Swing };

struct Swirl {
    Animated<double> angle = 360.0;
    Animated<double> speed = 0.0;
    Motion motion = Motion::Flow;

    bool operator==(const Swirl&) const = default;
};

} // namespace duskline
