#pragma once

#include "base/sparse.h"
#include "scene/model/effects.h"

// Paths are absolute UTF-8, so that they mean the same wherever the scene is saved next.
namespace duskline {

struct Sprite : Placed, Imported, Painted, Caster, Stance {
    std::string image;
    std::string sheet; ///< With `frame`, in place of an image.
    std::string frame;
    /// In place of either: those of its layer's tiles that lie under it. Few sprites have one, and
    /// held inline it would make every object larger.
    Shared<Selector> fromTiles;
    Vec2 tilesSize{64, 64};
    Animated<double> frameSpeed = 1.0;
    Animated<double> frameStart = 0.0;

    Animated<double> rotation = 0.0;
    Animated<Vec2> scale = Vec2{1, 1};
    bool flipX = false;
    bool flipY = false;
    Animated<Vec2> origin = Vec2{0.5, 0.5};
    Animated<Vec2> cropFrom;
    Animated<Vec2> cropTo = Vec2{1, 1};
    bool repeatX = false;
    bool repeatY = false;

    bool stands = false;
    Animated<double> sway = 0.0;

    std::string normalMap;
    std::string emissiveMap;
    Rings outline; ///< In the image's pixels.
    std::vector<Effect> effects;

    bool operator==(const Sprite&) const = default;
};

struct Tiles : Placed, Imported, Painted {
    Animated<Vec2> scale = Vec2{1, 1};
    Shared<TileGrid> grid;
    Selector skyTiles;

    bool operator==(const Tiles&) const = default;
};

enum class MarkerShape { Point, Box, Ellipse, Polygon, Line };

struct Marker : Placed, Imported {
    Animated<double> rotation = 0.0;
    MarkerShape shape = MarkerShape::Point;
    Animated<Vec2> size = Vec2{32, 32};
    Animated<Vec2> origin;
    Rings points;

    [[nodiscard]] bool hasSize() const {
        return shape == MarkerShape::Box || shape == MarkerShape::Ellipse;
    }
    [[nodiscard]] bool hasPoints() const {
        return shape == MarkerShape::Polygon || shape == MarkerShape::Line;
    }
    bool operator==(const Marker&) const = default;
};

enum class LightShape { Point, Spot, Line, Polygon };
enum class Falloff { Smooth, Linear, InverseSquare };

/// The keys of the properties in which a light does not follow its preset.
using Overrides = std::set<std::string, std::less<>>;

/// Of the tile or the object that carries a light.
struct PropertyNames {
    std::string color;
    std::string size;
    std::string intensity;

    bool operator==(const PropertyNames&) const = default;
};

enum class ParticleKind { None, Embers, Fireflies, Dust, Smoke };

struct Emitter {
    ParticleKind kind = ParticleKind::None;
    Animated<double> amount = 1.0;
    Animated<double> radius = 8.0;

    bool operator==(const Emitter&) const = default;
};

struct Light : Placed, Repeating, Schedule, Animating {
    std::string preset;
    Overrides overrides;

    Animated<Color> color;
    Animated<double> intensity = 1.0;
    LightShape shape = LightShape::Point;
    Animated<double> innerRadius = 16.0;
    Animated<double> fade = 112.0;
    Falloff falloff = Falloff::Smooth;
    Animated<double> rotation = 0.0;
    Animated<double> innerCone = 30.0;
    Animated<double> outerCone = 70.0;
    Animated<double> length = 96.0;
    Rings points;
    std::string cookie;
    Animated<double> height = 32.0;
    bool shadows = true;
    Animated<double> sourceRadius = 4.0;
    Channels channels;

    Animated<double> tint = 0.0;
    Animated<double> source = 0.0;
    Animated<double> halo = 0.0;
    Animated<double> haloRadius = 48.0;
    Animated<double> beam = 0.0;
    Rings glowArea; ///< From the centre of what it is repeated on, or else from its position.
    Animated<double> glowStrength = 1.0;

    Sparse<Emitter> emitter;
    Sparse<PropertyNames> fromProperty;

    bool operator==(const Light&) const = default;
};

/// Lights by name, for others to follow. One may follow another, but never in a circle.
using Presets = std::map<std::string, Light, std::less<>>;

enum class OccluderShape { Polygon, Box, Circle, Wall, Whole, Collision, Art };

struct Occluder : Placed, Repeating, Caster {
    OccluderShape shape = OccluderShape::Polygon;
    Rings points;
    Animated<Vec2> size = Vec2{32, 32};
    Animated<double> radius = 16.0;
    Animated<double> rotation = 0.0;
    Animated<Color> passes = Color{0, 0, 0};

    /// Whether its shape is that of the things that it stands on.
    [[nodiscard]] bool borrowsShape() const {
        return shape == OccluderShape::Whole || shape == OccluderShape::Collision ||
               shape == OccluderShape::Art ||
               (forEach.active && shape == OccluderShape::Polygon && points.empty());
    }
    [[nodiscard]] bool isRepeated() const { return forEach.active || borrowsShape(); }
    bool operator==(const Occluder&) const = default;
};

/// What time it seems to be, in a zone, to a schedule that goes by dusk and dawn.
enum class ZoneTime { ByAmbient, Night, Day, Clock };

struct Zone : Placed {
    Rings points;
    Animated<Color> ambient = Color{40.0F / 255, 40.0F / 255, 56.0F / 255};
    Animated<double> feather = 32.0;
    ZoneTime time = ZoneTime::ByAmbient;
    bool roofed = true;
    Animated<double> daylight = 1.0;
    std::string lut;

    bool operator==(const Zone&) const = default;
};

struct BlackHole : Placed, Schedule, Swirl {
    Animated<double> radius = 96.0;
    Animated<double> pull = 0.6;
    Animated<double> core = 16.0;
    Animated<Color> rim = Color{1, 200.0F / 255, 140.0F / 255, 0.8F};

    bool operator==(const BlackHole&) const = default;
};

struct Water : Placed {
    Rings points;
    Selector art;
    Animated<Color> key = Color{0, 0, 0, 0};
    Animated<Color> color = Color{0, 0, 0, 0};
    Animated<double> ripple = 0.4;
    Animated<double> reflection = 0.6;
    Animated<double> glint = 0.6;

    bool operator==(const Water&) const = default;
};

/// A colour look-up table over the finished picture. Several are applied in the order of the list.
struct Lut : Entity, Schedule {
    std::string file;
    Animated<double> strength = 1.0;

    bool operator==(const Lut&) const = default;
};

/// Corrects how things stand: each sprite that it picks, and each thing that has a tile it picks.
struct ThingRule : Entity, Repeating, Stance {
    Vec2 size; ///< Unless it is 0, only things of this size are meant.
    Selector joins;
    bool splits = false;

    bool operator==(const ThingRule&) const = default;
};

/// An object of a type that this version does not know: kept, reported and not drawn.
struct ForeignObject : Entity {
    std::string type;

    bool operator==(const ForeignObject&) const = default;
};

using Object = std::variant<Sprite, Light, Occluder, Zone, BlackHole, Tiles, Marker, ThingRule,
                            Water, Lut, ForeignObject>;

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
