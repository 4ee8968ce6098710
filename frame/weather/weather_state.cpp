#include "frame/weather/weather_state.h"

#include "frame/color_maths.h"
#include "frame/light_model.h"
#include "scene/lightning.h"

namespace duskline {

namespace {

constexpr Color boltColor{0.92F, 0.95F, 1};

void addFlash(double flash, Shading& shading) {
    using namespace model;
    const float through = 1 - shading.night.a;
    shading.night.a *= float(1 - 0.8 * flash);
    const auto flashed = [&](Color color, double share) {
        const vec3 before = toVec(color) * (through / (1 - shading.night.a));
        return toColor(glm::max(before, glm::mix(before, toVec(boltColor), float(share * flash))));
    };
    shading.ambient = flashed(shading.ambient, 0.9);
    shading.shade = flashed(shading.shade, 0.15);
}

} // namespace

float WeatherState::cloudShadeAt(Vec2 point) const {
    return cloudShadows > 0
               ? model::cloudShade(model::toVec(cloudField.at(point)), float(cloudShadows))
               : 0;
}

WeatherState weatherAt(const Scene& scene, const Instant& now, double scale, Vec2 origin) {
    const Weather& own = scene.environment.weather;
    const double hour = now.hour;
    WeatherState weather;
    weather.scale = scale;
    weather.origin = origin;
    weather.time = now.time;
    weather.wind = own.wind.at(hour);
    weather.drift = now.phaseOf({sceneId, RateId::motion}, weather.wind);
    weather.clouds = own.clouds.at(hour);
    weather.rain = scene.environment.sky.isIndoors ? 0 : own.rain.at(hour);
    weather.snow = scene.environment.sky.isIndoors ? 0 : own.snow.at(hour);
    weather.fog = own.fog.at(hour);
    weather.fogColor = own.fogColor.at(hour);
    weather.fogHeight = own.fogHeight.at(hour) * scale;
    weather.flash = own.flash.at(hour);
    weather.flashBearing = 0.3;
    if (const auto strike = strikeBefore(now.time, own.lightning.at(hour));
        strike && flashAfter(now.time - strike->time) > weather.flash) {
        weather.flash = flashAfter(now.time - strike->time);
        weather.flashBearing = strike->bearing;
    }
    weather.flash *= now.flashing;

    // Seen from the side, a cloud's shadow is a band that hangs from the sky.
    const bool isSide = scene.perspective == Perspective::Side;
    const double squash = scene.perspective == Perspective::TopDown ? 1
                          : hasDepth(scene.perspective)             ? 0.6
                                                                    : 8;
    const double blown = weather.drift * scale;
    weather.cloudField = {Vec2{420, 420 * squash} * scale, {blown, isSide ? 0 : 0.15 * blown}};
    weather.fogFields = {{{Vec2{340, 130} * scale, {blown, 0}},
                          {Vec2{210, 90} * scale, Vec2{0.4 * blown - 5 * now.time * scale,
                                                       (3000 + 2 * now.time) * scale}}}};
    for (NoiseField* field : {&weather.cloudField, weather.fogFields.data(), &weather.fogFields[1]})
        field->shift = field->shift - origin;
    return weather;
}

void applyWeather(WeatherState& weather, const Environment& environment,
                  std::optional<SkyLight>& light, Shading& shading) {
    if (weather.clouds <= 0 && weather.flash <= 0)
        return;
    if (!light) // A day with no sun at all still has one for its clouds.
        shading.shade =
            scaled(shading.ambient, environment.sun.enabled || environment.moon.enabled ? 1 : 0.72);
    // Under a roof, clouds and lightning cast no shadows: they only dim and flash.
    const bool isSheltered = environment.sky.isIndoors && !light;
    const bool isBolt =
        weather.flash > 0 && !isSheltered && (weather.clouds >= 0.75 || !light || !light->isSun);
    if (weather.clouds >= 1 || isBolt || isSheltered) {
        shading = shading.underClouds(weather.clouds);
        shading.shade = shading.ambient;
        shading.shadeDye = shading.dye;
        light.reset();
    } else if (light || shading.shade != shading.ambient) {
        weather.cloudShadows = weather.clouds;
    }
    if (weather.flash > 0)
        addFlash(weather.flash, shading);
    if (isBolt) {
        const Vec2 away = direction(20 + 140 * weather.flashBearing);
        light = SkyLight{.tint = {},
                         .shade = {},
                         .shadow = away * 1.1,
                         .slant = away * (-0.7 * weather.flash),
                         .presence = weather.flash,
                         .progress = 0.3 + 0.4 * weather.flashBearing,
                         .isSun = false,
                         .color = boltColor};
        shading.sunSlant = light->slant;
    }
}

void applyWeather(const WeatherState& weather, SkyboxState& sky) {
    const double overcast =
        std::max(std::clamp((weather.clouds - 0.45) / 0.45, 0.0, 1.0), weather.fog);
    if (overcast <= 0 && weather.clouds <= sky.clouds && weather.flash <= 0)
        return;
    const auto grey = [&](Color color, Color tone, double gain) {
        const Color dull =
            scaled({0.95F, 1, 1.08F}, lumaOf(tone) * gain * (1 - 0.3 * weather.rain));
        Color shown = blend(blend(color, dull, overcast, Ease::Linear), boltColor,
                            0.7 * weather.flash, Ease::Linear);
        shown.a = color.a;
        return shown;
    };
    const Color air = blend(sky.zenith, sky.horizon, 0.7, Ease::Linear);
    sky.zenith = grey(sky.zenith, air, 0.7);
    sky.horizon = grey(sky.horizon, air, 1);
    sky.cloudColor = grey(sky.cloudColor, air, 1 - 0.4 * weather.rain);
    sky.clouds = std::max(sky.clouds, weather.clouds);
    sky.glow.a *= float(1 - 0.85 * overcast);
    sky.bodyColor.a *= float(1 - overcast);
    sky.stars *= 1 - overcast;
    sky.haze = std::lerp(sky.haze, std::max(sky.haze, 0.9),
                         overcast * std::max({weather.rain, weather.snow, weather.fog}));
}

} // namespace duskline
