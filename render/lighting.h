#pragma once

#include "frame/state/environment_state.h"
#include "frame/state/skybox_state.h"
#include "render/device.h"
#include "render/scene_texture.h"

namespace duskline {

/// All that falls on the sprites of a layer. The default leaves them as painted.
struct Lighting : Shading {
    const SceneTexture* lights = nullptr;
    const SceneTexture* darks = nullptr; ///< From negative lights.
    const SceneTexture* zones = nullptr;
    const SceneTexture* sunShadows = nullptr;
    const SceneTexture* gradedZones = nullptr; ///< The zones, also for a layer that is not lit.
    /// The tint of all the lights. With none they differ, and the light map's last texture has it.
    std::optional<double> lampDye = 0;
    bool hasSunColors = false;
    const SceneTexture* bounce = nullptr;
    const SkyboxState* skybox = nullptr; ///< Needed for haze, and to draw it.
    double haze = 0;
    bool isPaintedSky = false; ///< Then the sun, the moon and the stars show on it.
    bool drawsSkybox = false;

    [[nodiscard]] bool changesArt() const {
        return lights != nullptr || darks != nullptr || zones != nullptr || sunShadows != nullptr ||
               night.a > 0 || ambient != Color() || sunSlant != Vec2() || dye > 0 ||
               bounce != nullptr || haze > 0 || isPaintedSky;
    }

    [[nodiscard]] bool dyes() const {
        return dye > 0 || bounce != nullptr || (lights != nullptr && lampDye != 0);
    }
    [[nodiscard]] bool gradesZonesApart() const {
        return gradedZones != nullptr && zoneGrade != grade;
    }
    [[nodiscard]] bool grades() const { return grade != Grade() || gradesZonesApart(); }

    [[nodiscard]] std::array<VariantFlag, 19> variant() const;
    /// Sets what shaders/night.glsl reads, using texture units 3 to 10.
    void apply(const Device& device, gl::Program& program, const View& view) const;
};

} // namespace duskline
