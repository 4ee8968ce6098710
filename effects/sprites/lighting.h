#pragma once

#include "effects/device.h"
#include "effects/scene_map.h"

namespace duskline {

struct Grade {
    double exposure = 0;
    double saturation = 1;
    Color tint;

    [[nodiscard]] std::array<gl::Vec4, 3> matrix() const;
    bool operator==(const Grade&) const = default;
};

/// All that falls on the sprites of a layer. The default leaves them as painted.
struct Lighting {
    Color ambient; ///< With the sun's tint in it.
    Color shade;   ///< The same, in the sun's shadow.
    Color night{0, 0, 0, 0};
    Vec2 sunSlant;
    const SceneMap* lights = nullptr;
    const SceneMap* darks = nullptr; ///< From negative lights.
    const SceneMap* zones = nullptr;
    const SceneMap* sunShadows = nullptr;
    Grade grade;
    Grade zoneGrade; ///< Takes the place of `grade` as far as `gradedZones` covers.
    const SceneMap* gradedZones = nullptr;
    bool pixelArt = false;
    int bands = 0;
    double bandDither = 0;

    [[nodiscard]] bool changesArt() const {
        return lights != nullptr || darks != nullptr || zones != nullptr || sunShadows != nullptr ||
               night.a > 0 || ambient != Color() || sunSlant != Vec2();
    }

    [[nodiscard]] bool gradesZonesApart() const {
        return gradedZones != nullptr && zoneGrade != grade;
    }
    [[nodiscard]] bool grades() const { return grade != Grade() || gradesZonesApart(); }

    [[nodiscard]] std::array<ShaderSwitch, 10> switches() const;
    /// Sets what shaders/night.glsl reads, using texture units 3 to 8.
    void apply(const Device& device, gl::Program& program, const View& view) const;
};

} // namespace duskline
