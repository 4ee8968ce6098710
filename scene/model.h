#pragma once

#include "scene/model/environment.h"
#include "scene/model/objects.h"
#include "scene/model/project_link.h"
#include "scene/model/sheet.h"
#include "scene/model/state.h"

// The scene as plain structs. A member's initialiser is its default everywhere, and its row in
// scene/tables/ says the rest.
namespace duskline {

enum class DrawOrder { List, Y, Feet };

enum class BlendMode {
    Normal,
    Add,
    Screen,
    Multiply,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};
constexpr std::array<std::string_view, 13> blendModeNames{
    "normal",      "add",        "screen",     "multiply",   "overlay",    "darken",   "lighten",
    "color_dodge", "color_burn", "hard_light", "soft_light", "difference", "exclusion"};

/// Whether a layer in this mode scales what is behind it. That has been lit already, so lighting
/// the layer too would darken the night twice.
constexpr bool actsAsFilter(BlendMode mode) {
    return mode == BlendMode::Multiply || mode == BlendMode::Overlay ||
           mode == BlendMode::ColorDodge || mode == BlendMode::ColorBurn ||
           mode == BlendMode::HardLight || mode == BlendMode::SoftLight;
}

struct Layer : Entity, Imported {
    std::string group; ///< The map's groups that hold it, outermost first, joined by slashes.
    Animated<double> opacity = 1.0;
    Animated<Color> tint;
    BlendMode blend = BlendMode::Normal;
    bool lit = true;
    bool receivesShadows = true;
    bool backdrop = false;
    Animated<double> distance = 0.0;
    Channels channels;
    Animated<Vec2> parallax = Vec2{1, 1};
    DrawOrder order = DrawOrder::List;
    std::vector<Object> objects; ///< Back to front.

    [[nodiscard]] bool takesLight() const { return lit && !actsAsFilter(blend); }
    [[nodiscard]] bool takesLamps() const { return takesLight() && !backdrop; }

    bool operator==(const Layer&) const = default;
};

enum class ParallaxAnchor { Centre, Origin };

enum class Perspective { TopDown, ThreeQuarter, Isometric, Side };
constexpr std::array<std::string_view, 4> perspectiveNames{"top_down", "three_quarter", "isometric",
                                                           "side"};

/// Whether things stand up from the ground, so that a pixel has a height.
constexpr bool hasDepth(Perspective perspective) {
    return perspective == Perspective::ThreeQuarter || perspective == Perspective::Isometric;
}

/// How far on the ground one pixel down the picture is.
constexpr double groundStretchOf(Perspective perspective) {
    return perspective == Perspective::Isometric ? 2 : 1;
}

/// Where daylight may come into a side view.
struct OpenEdges {
    bool top = true;
    bool left = true;
    bool right = true;

    bool operator==(const OpenEdges&) const = default;
};

struct Scene;

/// A layer or an object that has left the map, and about which the designer had made a choice.
/// Its copy stays among what was imported, so that it is known again if it comes back.
struct Departure {
    Id id = 0;
    bool visible = true; ///< As the designer had it.
    bool locked = false;
    /// Whether it has been taken out of the scene, and goes back to the place below. If not, it is
    /// either still in the scene or was deleted by the designer.
    bool isShelved = false;
    Id layer = sceneId;
    Id behind = sceneId; ///< What it was just in front of, if anything.

    bool operator==(const Departure&) const = default;
};

/// The map that a scene is kept in step with.
struct MapLink {
    std::string file;
    std::string level{};   ///< For an LDtk project.
    std::string levelId{}; ///< Finds the level once it has been renamed.
    /// The scene as the map last gave it, with the live ids, and with no sheets or grids. What
    /// differs from this is the designer's own.
    Shared<Scene> imported{};
    /// Where the map counts from. On an isometric map, that moves as rows are added.
    Vec2 origin{};
    std::vector<Departure> departures{};

    bool operator==(const MapLink&) const = default;
};

struct Scene : Fields {
    Vec2 size{1280, 720};
    Perspective perspective = Perspective::TopDown;
    OpenEdges openEdges;
    Vec2 topLeft;
    ParallaxAnchor parallaxAnchor = ParallaxAnchor::Centre;
    Vec2 parallaxOrigin;
    double hour = 12;
    Animated<Color> background = Color{0, 0, 0, 0};
    Environment environment;

    bool pixelArt = false;
    Animated<double> bands = 0.0;
    Animated<double> bandDither = 0.0;

    CustomProperties properties;
    Presets presets;
    std::vector<Layer> layers; ///< Back to front.
    std::vector<State> states; ///< Later ones lie over earlier ones.
    Sheets sheets;
    std::optional<MapLink> map;
    std::optional<ProjectLink> project;

    [[nodiscard]] bool isFromProject(Id id) const { return project && id >= rulesLayerId; }
    [[nodiscard]] Rect bounds() const { return {topLeft, size}; }
    [[nodiscard]] double startHour() const { return wrap(hour, hoursPerDay); }

    bool operator==(const Scene&) const = default;
};

/// What the levels of a project share.
struct Commons {
    /// Each has only the rows for which isOfDay() holds.
    std::map<std::string, Shared<Scene>, std::less<>> days;
    Presets presets;
    std::map<std::string, SharedTileset, std::less<>> tilesets;
    /// Repeated lights and occluders, things and water. A selector's sheet is one of `tilesets`,
    /// and its layer is a name.
    std::vector<Object> rules;
    std::vector<State> states;
    FormerNames formerDays;
    FormerNames formerPresets;
    FormerNames formerStates;

    bool operator==(const Commons&) const = default;
};

} // namespace duskline
