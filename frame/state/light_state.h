#pragma once

#include "image/picture.h"
#include "scene/timing.h"

namespace duskline {

/// The width that stands for none, where a formula divides by it.
constexpr double hardEdge = 1e-5;

/// A light at one moment, in scene units.
struct LightState {
    Vec2 position;
    Color color; ///< With the size of the intensity in it, so it may pass 1.
    double innerRadius = 0;
    double fade = 0;
    Falloff falloff = Falloff::Smooth;
    bool negative = false;
    Vec2 axis{1, 0};
    double halfLength = 0;
    double innerCone = 360;
    double outerCone = 360;
    const Picture* cookie = nullptr;
    double height = 0;
    bool shadows = false;
    double sourceRadius = 0;
    Channels channels{};

    /// No light falls further than this from its position.
    [[nodiscard]] double radius() const { return innerRadius + fade + halfLength; }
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

/// As LightState::radius(), without the rest of the work.
double radiusOf(const Light& light, const LightVariation& variation, double hour);
/// Without its cookie, which the caller has.
LightState evaluate(const Light& light, const Instant& now, const LightVariation& variation);

} // namespace duskline
