#pragma once

#include <duskline/values.h>

#include <cstddef>
#include <vector>

namespace duskline {

/// The lighting of an area at one moment, as plain data. docs/lighting.md has the formulas.
struct Snapshot {
    /// A run of `points`.
    struct Outline {
        std::size_t first = 0;
        std::size_t count = 0;
    };
    enum class Falloff { Smooth, Linear, InverseSquare };

    struct Light {
        Vec2 position; ///< Where it is drawn.
        Vec2 ground;   ///< Under it. Where all lies flat, that is the same point.
        /// With its intensity, schedule and flicker in it. It may pass 1, or be below 0.
        Color color;
        double innerRadius = 0;
        double fade = 0;
        Falloff falloff = Falloff::Smooth;
        Vec2 axis;            ///< The unit step along a spot or a line.
        double innerCone = 0; ///< Both are 360 but for a spot.
        double outerCone = 0;
        double length = 0; ///< Of a line.
        Outline sides;     ///< Of a polygon, as pairs of points.
        double height = 0;
        double sourceRadius = 0;
        bool shadows = false;
        unsigned channels = 0;
    };
    /// One ring of an occluder, or a box round the ground on which something stands.
    struct Occluder {
        Outline outline;
        bool closed = true;
        bool stands = false;
        double height = 0; ///< 10,000,000 for a full wall.
    };
    /// One ring of a zone.
    struct Zone {
        Outline outline;
        Color ambient;
        double feather = 0;
    };
    struct Sky {
        Color ambient; ///< With the sun or the moon in it.
        Color shade;   ///< The same in their shadows.
        Color night;
        Vec2 shadow; ///< That they give something 1 high. (0, 0) if neither is up.
        double fog = 0;
        double rain = 0;
        double snow = 0;
    };

    Sky sky;
    std::vector<Light> lights;
    std::vector<Occluder> occluders;
    std::vector<Zone> zones;
    std::vector<Vec2> points;
};

} // namespace duskline
