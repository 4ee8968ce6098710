#pragma once

#include "scene/property_types.h"

namespace duskline {

enum class Combine { Soft, Brightest };

struct Sky {
    Animated<Color> ambient;
    Animated<Color> night = Color{0, 0, 0, 0};
    Combine combine = Combine::Soft;
    Animated<Color> underground = Color{0, 0, 0};
    Animated<double> shafts = 0.0;
    Animated<double> bounce = 0.0;
    double reach = 256;
    bool isIndoors = false;

    bool operator==(const Sky&) const = default;
};

/// The sky that is seen behind a side view. Its colours are also those of a backdrop's haze.
struct Skybox {
    bool enabled = false;
    Animated<Color> zenith = Color{72.0F / 255, 140.0F / 255, 224.0F / 255};
    Animated<Color> horizon = Color{196.0F / 255, 228.0F / 255, 248.0F / 255};
    Animated<Color> glow = Color{1, 1, 1, 0};
    Animated<double> horizonLevel = 0.7;
    Animated<double> stars = 0.0;
    Animated<double> clouds = 0.0;
    Animated<Color> cloudColor;
    double cloudSpeed = 4;
    Animated<double> haze = 0.0;

    bool operator==(const Skybox&) const = default;
};

/// Its shadows' direction, sweep, softness and lengths serve for the moon too.
struct Sun {
    bool enabled = false;
    Animated<Color> color;
    Animated<Color> lowColor = Color{1, 224.0F / 255, 184.0F / 255};
    Animated<Color> shadow = Color{72.0F / 255, 84.0F / 255, 152.0F / 255, 0.6F};
    Animated<double> tint = 0.0;
    Animated<double> elevation = 60.0;
    Animated<double> direction = 90.0;
    Animated<double> sweep = -150.0;
    Animated<double> softness = 4.0;
    Animated<double> longestShadow = 3.0;
    Animated<double> wallHeight = 48.0;

    bool operator==(const Sun&) const = default;
};

struct Moon {
    bool enabled = false;
    Animated<Color> color = Color{224.0F / 255, 236.0F / 255, 1};
    Animated<Color> shadow = Color{48.0F / 255, 48.0F / 255, 104.0F / 255, 0.4F};
    Animated<double> tint = 0.0;
    Animated<double> elevation = 45.0;

    bool operator==(const Moon&) const = default;
};

struct Bloom {
    Animated<double> strength = 0.0;
    Animated<double> threshold = 0.65;
    Animated<double> radius = 24.0;

    bool operator==(const Bloom&) const = default;
};

struct Grading {
    Animated<double> exposure = 0.0;
    Animated<double> saturation = 1.0;
    Animated<Color> tint;

    bool operator==(const Grading&) const = default;
};

struct Weather {
    Animated<double> wind = 8.0;
    Animated<double> clouds = 0.0;
    Animated<double> rain = 0.0;
    Animated<double> snow = 0.0;
    Animated<double> fog = 0.0;
    Animated<Color> fogColor = Color{220.0F / 255, 228.0F / 255, 236.0F / 255};
    Animated<double> fogHeight = 56.0;
    Animated<double> lightning = 0.0;
    Animated<double> flash = 0.0;
    double scale = 0;

    bool operator==(const Weather&) const = default;
};

/// The day, and all that it does to the whole of a level.
struct Environment {
    Moments moments{{"dawn", 6}, {"dusk", 18}};
    Sky sky;
    Skybox skybox;
    Sun sun;
    Moon moon;
    Weather weather;
    Bloom bloom;
    Grading grading;

    bool operator==(const Environment&) const = default;
};

} // namespace duskline
