#pragma once

#include "frame/state/environment_state.h"
#include "frame/state/skybox_state.h"
#include "scene/timing.h"

namespace duskline {

/// From the scene to a place in the noise of shaders/weather_model.glsl.
struct NoiseField {
    static constexpr double period = 256;

    Vec2 cell{1, 1}; ///< In scene units.
    Vec2 shift;

    [[nodiscard]] Vec2 at(Vec2 point) const {
        const Vec2 place = (point - shift) / cell;
        return {wrap(place.x, period), wrap(place.y, period)};
    }
};

/// The weather at one moment. The default is none.
struct WeatherState {
    double scale = 1; ///< Of all its sizes and speeds.
    Vec2 origin;      ///< Of the scene, in its world.
    double time = 0;
    double wind = 0;  ///< Before that scale, as is
    double drift = 0; ///< how far it has blown.
    double clouds = 0;
    double rain = 0;
    double snow = 0;
    double fog = 0;
    Color fogColor;
    double fogHeight = 1;
    double fogFloor = 0; ///< In a side view, the y from which it thins.
    double flash = 0;
    double flashBearing = 0;

    /// The cover of the clouds that are drawn as shadows. An overcast is in the shading instead.
    double cloudShadows = 0;
    NoiseField cloudField;
    std::array<NoiseField, 2> fogFields;

    [[nodiscard]] float cloudShadeAt(Vec2 point) const;
};

/// `scale` takes the place of the weather's own.
WeatherState weatherAt(const Scene& scene, const Instant& now, double scale, Vec2 origin = {});

/// Lays clouds and lightning on the day's light. A bolt takes the place of the sun or the moon,
/// and under an overcast there is neither.
void applyWeather(WeatherState& weather, const Environment& environment,
                  std::optional<SkyLight>& light, Shading& shading);
void applyWeather(const WeatherState& weather, SkyboxState& sky);

} // namespace duskline
