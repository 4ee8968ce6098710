#pragma once

#include "scene/model/effects.h"

// Paths are absolute UTF-8, so that they mean the same wherever the scene is saved next.
namespace duskline {

enum class Filter { Nearest, Linear };

/// Its schedule and its wavering act on its glow.
struct Sprite : Placed, Schedule, Wavering, Caster {
    std::string image;
    Animated<double> rotation = 0.0;
    Animated<Vec2> scale = Vec2{1, 1};
    bool flipX = false;
    bool flipY = false;
    Animated<Vec2> origin = Vec2{0.5, 0.5};
    Animated<Color> tint;
    Animated<double> opacity = 1.0;
    Filter filter = Filter::Nearest;
    std::string normalMap;
    Animated<double> normalStrength = 1.0;
    bool normalFlipY = false;
    std::string glowMap;
    Animated<double> glowStrength = 0.0;
    Animated<Color> glowColor;
    Rings outline; ///< In the image's pixels.
    std::vector<Effect> effects;

    bool operator==(const Sprite&) const = default;
};

enum class LightShape { Point, Spot, Line };
enum class Falloff { Smooth, Linear, InverseSquare };

struct Light : Placed, Schedule, Wavering {
    Animated<Color> color;
    Animated<double> intensity = 1.0;
    LightShape shape = LightShape::Point;
    Animated<double> glare = 16.0;
    Animated<double> fade = 112.0;
    Falloff falloff = Falloff::Smooth;
    Animated<double> rotation = 0.0;
    Animated<double> innerCone = 30.0;
    Animated<double> outerCone = 70.0;
    Animated<double> length = 96.0;
    std::string cookie;
    Animated<double> height = 32.0;
    bool shadows = true;
    Animated<double> sourceRadius = 4.0;
    Channels channels;

    bool operator==(const Light&) const = default;
};

enum class OccluderShape { Polygon, Box, Circle, Wall };

struct Occluder : Placed, Caster {
    OccluderShape shape = OccluderShape::Polygon;
    Rings points;
    Animated<Vec2> size = Vec2{32, 32};
    Animated<double> radius = 16.0;
    Animated<double> rotation = 0.0;

    bool operator==(const Occluder&) const = default;
};

/// What time it seems to be, in a zone, to a schedule that goes by dusk and dawn.
enum class ZoneTime { ByAmbient, Night, Day, Clock };

struct Zone : Placed {
    Rings points;
    Animated<Color> ambient = Color{40.0F / 255, 40.0F / 255, 56.0F / 255};
    Animated<double> feather = 32.0;
    ZoneTime time = ZoneTime::ByAmbient;

    bool operator==(const Zone&) const = default;
};

struct BlackHole : Placed, Schedule, Swirl {
    Animated<double> radius = 96.0;
    Animated<double> pull = 0.6;
    Animated<double> core = 16.0;
    Animated<Color> rim = Color{1, 200.0F / 255, 140.0F / 255, 0.8F};

    bool operator==(const BlackHole&) const = default;
};

/// An object of a type that this version does not know: kept, reported and not drawn.
struct ForeignObject : Entity {
    std::string type;

    bool operator==(const ForeignObject&) const = default;
};

using Object = std::variant<Sprite, Light, Occluder, Zone, BlackHole, ForeignObject>;

inline const Entity& entityOf(const Object& object) {
    return std::visit([](const Entity& entity) -> const Entity& { return entity; }, object);
}

inline Entity& entityOf(Object& object) {
    return std::visit([](Entity& entity) -> Entity& { return entity; }, object);
}

/// A base, such as Placed or Schedule, of an Object or an Effect; null if its type has none. It is
/// writable if the variant is.
template <class Part, class Variant>
auto* partOf(Variant& variant) {
    using Result = std::conditional_t<std::is_const_v<Variant>, const Part, Part>;
    return std::visit(
        [](auto& held) -> Result* {
            if constexpr (std::is_base_of_v<Part, std::remove_cvref_t<decltype(held)>>)
                return &held;
            else
                return nullptr;
        },
        variant);
}

} // namespace duskline
