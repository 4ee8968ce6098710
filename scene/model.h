#pragma once

#include "scene/animated.h"
#include "scene/fields.h"

#include <cstdint>

// The scene as plain structs. A member's initialiser is its default everywhere, and its row in
// scene/tables/ says the rest.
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

struct EffectBase : Fields {
    bool enabled = true;

    bool operator==(const EffectBase&) const = default;
};

enum class Motion { Flow, Wind, Swing };

struct Vortex : EffectBase {
    Animated<double> radius = 1.0;
    Animated<double> angle = 360.0;
    Animated<Vec2> centre = Vec2{0.5, 0.5};
    bool round = false;
    Animated<double> speed = 0.0;
    Motion motion = Motion::Flow;

    bool operator==(const Vortex&) const = default;
};

/// An effect of a type that this version does not know: kept, reported and not drawn.
struct ForeignEffect : EffectBase {
    std::string type;

    bool operator==(const ForeignEffect&) const = default;
};

using Effect = std::variant<Vortex, ForeignEffect>;

enum class Filter { Nearest, Linear };

struct Sprite : Placed {
    /// An absolute UTF-8 path, so that it means the same wherever the scene is saved next.
    std::string image;
    Animated<double> rotation = 0.0;
    Animated<Vec2> scale = Vec2{1, 1};
    bool flipX = false;
    bool flipY = false;
    Animated<Vec2> origin = Vec2{0.5, 0.5};
    Animated<Color> tint;
    Animated<double> opacity = 1.0;
    Filter filter = Filter::Nearest;
    std::vector<Effect> effects;

    bool operator==(const Sprite&) const = default;
};

enum class Falloff { Smooth, Linear };

struct Light : Placed {
    Animated<Color> color;
    Animated<double> intensity = 1.0;
    Animated<double> glare = 16.0;
    Animated<double> fade = 112.0;
    Falloff falloff = Falloff::Smooth;

    bool operator==(const Light&) const = default;
};

/// An object of a type that this version does not know: kept, reported and not drawn.
struct ForeignObject : Entity {
    std::string type;

    bool operator==(const ForeignObject&) const = default;
};

using Object = std::variant<Sprite, Light, ForeignObject>;

struct Layer : Entity {
    std::vector<Object> objects; ///< Back to front.

    bool operator==(const Layer&) const = default;
};

enum class Combine { Soft, Brightest };

struct Scene : Fields {
    Animated<Vec2> size = Vec2{1280, 720}; ///< Never keyed.
    Animated<double> hour = 12.0;          ///< Never keyed.
    Animated<Color> background = Color{0, 0, 0, 0};
    Animated<Color> ambient;
    Animated<Color> night = Color{0, 0, 0, 0};
    Combine combine = Combine::Soft;
    CustomProperties properties;
    std::vector<Layer> layers; ///< Back to front.

    [[nodiscard]] Rect bounds() const { return {{}, size.at(0)}; }
    [[nodiscard]] double startHour() const { return wrap(hour.at(0), hoursPerDay); }

    bool operator==(const Scene&) const = default;
};

inline const Entity& entityOf(const Object& object) {
    return std::visit([](const Entity& entity) -> const Entity& { return entity; }, object);
}

inline Entity& entityOf(Object& object) {
    return std::visit([](Entity& entity) -> Entity& { return entity; }, object);
}

/// Null for an object that has no position. It is writable if the object is.
template <class ObjectType>
auto* placedOf(ObjectType& object) {
    using Result = std::conditional_t<std::is_const_v<ObjectType>, const Placed, Placed>;
    return std::visit(
        [](auto& held) -> Result* {
            if constexpr (std::is_base_of_v<Placed, std::remove_cvref_t<decltype(held)>>)
                return &held;
            else
                return nullptr;
        },
        object);
}

} // namespace duskline
