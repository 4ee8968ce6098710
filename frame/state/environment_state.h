#pragma once

#include "base/polygon.h"
#include "scene/model.h"
#include "scene/sky_light.h"

// The environment at one moment.
namespace duskline {

/// A zone at one moment, in scene units.
struct ZoneState {
    const Rings* area = nullptr;
    Color ambient;
    double feather = 0;
    bool roofed = true;
    double daylight = 0;
    Rect bounds{};
};

struct SunShadows {
    Vec2 shadow; ///< Of something 1 high.
    double wallHeight = 0;
    double softness = 0;

    [[nodiscard]] double heightOf(double height) const {
        return height >= endlessHeight ? wallHeight : height;
    }
    /// Of the blur at a thing's foot, and far from it.
    [[nodiscard]] double nearDeviation() const { return softness / 4; }
    [[nodiscard]] double farDeviation() const { return softness * 0.8; }
    /// How far the sun's ray runs as it falls by 1.
    [[nodiscard]] double reachPerHeight() const { return std::sqrt(1 + dot(shadow, shadow)); }
    /// The x of the unit step away from the sun.
    [[nodiscard]] double sidewaysShare() const { return shadow.x / reachPerHeight(); }
    /// Where something that high can stand and still shade an area.
    [[nodiscard]] Rect sunwardOf(const Rect& area, double height) const {
        return area.united(area.moved(shadow * -height));
    }
    bool operator==(const SunShadows&) const = default;
};

struct BloomState {
    double strength = 0;
    double threshold = 0;
    double radius = 0;    ///< Twice the blur's standard deviation.
    bool mayShow = false; ///< At this hour or at another.

    /// How far outside the view something can still glow into it.
    [[nodiscard]] double reach() const { return strength > 0 ? radius * 1.25 : 0; }
};

struct Grade {
    double exposure = 0;
    double saturation = 1;
    Color tint;

    /// The rows of a colour matrix, each with a 0 after it.
    [[nodiscard]] std::array<std::array<float, 4>, 3> matrix() const;

    bool operator==(const Grade&) const = default;
};

/// What falls on all of a layer alike, before any light map. The default leaves it as painted.
struct Shading {
    Color ambient; ///< With the sun's tint in it.
    Color shade;   ///< The same, in the sun's shadow.
    Color night{0, 0, 0, 0};
    Vec2 sunSlant;
    double dye = 0;      ///< How far the sky's colour takes the place of the art's,
    double shadeDye = 0; ///< and the same in the sun's shadow.
    Combine combine = Combine::Soft;

    Grade grade;
    Grade zoneGrade; ///< Takes the place of `grade` as far as zones cover.
    bool pixelArt = false;
    int bands = 0;
    double bandDither = 0;

    /// For a layer that takes no light.
    [[nodiscard]] Shading withoutSky() const;
    /// With the mean of what clouds of this cover leave of the sun.
    [[nodiscard]] Shading underClouds(double cover) const;
};

/// With no grading, for `unlit`.
Shading shadingAt(const Scene& scene, double hour, const std::optional<SkyLight>& light,
                  bool unlit);

} // namespace duskline
