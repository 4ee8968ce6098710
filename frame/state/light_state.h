#pragma once

#include "image/picture.h"
#include "scene/model.h"
#include "scene/timing.h"

namespace duskline {

/// The width that stands for none, where a formula divides by it.
constexpr double hardEdge = 1e-5;

/// A polygon light's sides, as pairs of steps from where it is drawn. Another frame's are known by
/// their hash alone, since that frame has gone.
struct LightOutline {
    std::span<const Vec2> sides;
    std::size_t hash = 0;
    double spread = 0; ///< No corner is further from its position, on the ground.

    bool operator==(const LightOutline& other) const {
        return hash == other.hash && spread == other.spread;
    }
};

/// What of a light may well differ in the next frame. The rest is worth keeping.
enum class LightChange : std::uint8_t { None, Strength, Any };

/// A light at one moment, in scene units.
struct LightState {
    Vec2 position; ///< With depth, that of the ground under it.
    Color color;   ///< With the size of the intensity in it, so it may pass 1.
    double innerRadius = 0;
    double fade = 0;
    Falloff falloff = Falloff::Smooth;
    bool negative = false;
    Vec2 axis{1, 0};
    double halfLength = 0;
    LightOutline outline{};
    double innerCone = 360;
    double outerCone = 360;
    const Picture* cookie = nullptr;
    double height = 0;
    bool shadows = false;
    double sourceRadius = 0;
    Channels channels{};
    double tint = 0;
    double source = 0;
    double halo = 0;
    double haloRadius = 0;
    double beam = 0;
    LightChange change = LightChange::None;
    int maskChannel = -1; ///< Where its shadows are in a shadow mask, if they are.

    bool hasDepth = false;
    double lift = 0;       ///< How far up the picture from its position it is drawn.
    double stretch = 1;    ///< As groundStretchOf(). Its axis and its sizes are on that ground.
    double tallestLit = 0; ///< No higher pixel is in view.
    int holder = 0;        ///< The mass of the thing that it is on or in.
    int shadowMap = -1;    ///< Its number among the lamp shadow maps, if it needs one.

    [[nodiscard]] Vec2 drawnAt() const { return position - Vec2{0, lift}; }
    /// A point of its outline, as a step from its position on the stretched ground.
    [[nodiscard]] Vec2 onGround(Vec2 corner) const {
        return (corner - Vec2{0, lift}) * Vec2{1, stretch};
    }
    /// Call when its outline or its lift has changed.
    void fitOutline() {
        outline.spread = 0;
        for (const Vec2 corner : outline.sides)
            outline.spread = std::max(outline.spread, length(onGround(corner)));
    }
    /// Round the ground that it reaches.
    [[nodiscard]] Rect groundBounds() const;
    /// Round the pixels that it reaches, on whatever stands there.
    [[nodiscard]] Rect bounds() const;
    /// No light falls further than this from its position.
    [[nodiscard]] double radius() const { return innerRadius + fade + halfLength + outline.spread; }
    [[nodiscard]] float strength() const { return std::max({color.r, color.g, color.b}); }
    /// What the light model's spotShare() takes.
    [[nodiscard]] double cosOuter() const;
    [[nodiscard]] double coneScale() const;
    [[nodiscard]] bool isSpot() const { return innerCone < 360; }
    bool operator==(const LightState&) const = default;
};

/// Where a light stands, and how it differs there from what its own properties say.
struct LightVariation {
    Affine pose;
    Id seed = 0;
    std::optional<Color> color{};
    double scale = 1; ///< Of its inner radius and its fade.
    double gain = 1;
};

/// How far a polygon light's furthest corner is from its position; 0 for other lights.
double spreadOf(const Light& light);
/// As LightState::radius(), without the rest of the work.
double radiusOf(const Light& light, const LightVariation& variation, double hour);
/// How far from where a light of these sizes is drawn any part of it can show.
double reachOf(const Light& light, double radius, double height, double haloRadius,
               Perspective perspective);
/// Without its cookie, which the caller has.
LightState evaluate(const Light& light, const Instant& now, const LightVariation& variation);

} // namespace duskline
