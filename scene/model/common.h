#pragma once

#include "base/limits.h"
#include "scene/property_types.h"

// Parts that several types of the model share.
namespace duskline {

struct Entity : Fields {
    Id id = 0;
    std::string name;
    bool visible = true;
    bool locked = false;
    std::string tags; ///< With commas between them.
    CustomProperties properties;

    bool operator==(const Entity&) const = default;
};

struct Placed : Entity {
    Animated<Vec2> position;

    bool operator==(const Placed&) const = default;
};

/// What may have come from a map.
struct Imported {
    std::string mapId; ///< The map's own id for it.
    std::string className;

    bool operator==(const Imported&) const = default;
};

/// What can stand on every tile or object of a kind. Its position is then from each one's centre.
struct Repeating {
    Selector forEach;

    bool operator==(const Repeating&) const = default;
};

struct Schedule {
    DayTime onAt;
    DayTime offAt;
    Animated<double> switchHours = 0.1;
    Animated<double> staggerHours = 0.0;
    Animated<double> seed = 0.0; ///< 0 stands for the object's id.

    bool operator==(const Schedule&) const = default;
};

enum class LightAnimation { None, Flicker, Pulse, Strobe };

struct Animating {
    LightAnimation animation = LightAnimation::None;
    Animated<double> animationAmount = 0.3;
    Animated<double> animationRate = 3.0;

    bool operator==(const Animating&) const = default;
};

enum class Filter { Nearest, Linear, Point };

/// What is drawn from pictures. Its schedule and its light animation act on its glow.
struct Painted : Schedule, Animating {
    Animated<Color> tint;
    Animated<double> opacity = 1.0;
    Filter filter = Filter::Nearest;
    Animated<double> normalStrength = 1.0;
    bool normalFlipY = false;
    bool normalFromArt = false;
    Animated<double> glowStrength = 0.0;
    Animated<Color> glowColor;

    bool operator==(const Painted&) const = default;
};

constexpr double endlessHeight = limits::coordinate;

struct Caster {
    Animated<double> height = endlessHeight;
    Animated<double> lightDepth = 48.0;

    bool operator==(const Caster&) const = default;
};

enum class ThingShape { Auto, Flat, Thin, Round, Block };

/// How something stands. A depth or a height of 0 is guessed from its art.
struct Stance {
    ThingShape form = ThingShape::Auto;
    double footRise = 0; ///< Above its lowest opaque row.
    double formDepth = 0;
    double formHeight = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the implied comparison with 0.
    auto operator<=>(const Stance&) const = default;
};

enum class Motion { Flow, Wind, Swing };

struct Swirl {
    Animated<double> angle = 360.0;
    Animated<double> speed = 0.0;
    Motion motion = Motion::Flow;
    Animated<Color> glow = Color{1, 1, 1, 0};
    Animated<double> light = 0.0;
    Animated<double> sparks = 0.0;

    bool operator==(const Swirl&) const = default;
};

} // namespace duskline
