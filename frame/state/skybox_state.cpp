#include "frame/state/skybox_state.h"

namespace duskline {

namespace {

/// A camera that sees more than the level has the level's own sky.
Rect skyFrameOf(const Rect& camera, const Rect& level) {
    Rect frame = camera;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (camera.size().*axis > level.size().*axis) {
            frame.min.*axis = level.min.*axis;
            frame.max.*axis = level.max.*axis;
        }
    }
    return frame;
}

/// How far the sun is on its way. By night, it waits at the nearer end.
double sunProgressAt(const Moments& moments, double hour) {
    const double day = wrap(moments.at("dusk") - moments.at("dawn"), hoursPerDay);
    const double sinceNoon = wrap(hour - moments.at("dawn") - day / 2 + 12, hoursPerDay) - 12;
    return std::clamp(0.5 + sinceNoon / std::max(day, 1e-3), 0.0, 1.0);
}

/// On an ellipse that rises from the horizon, in the direction that the rays come from.
Vec2 placeInSky(const SkyboxState& sky, const Sun& sun, double hour, double progress) {
    const Vec2 toBody = raysFromTheSide(sun, hour, progress) * Vec2{-1, 1};
    const Vec2 lowest = raysFromTheSide(sun, hour, 0);
    const double half = 0.42 * sky.frame.size().x / sky.frame.size().y;
    const double drop = half * lowest.y / std::max(std::abs(lowest.x), 0.3) + 0.03;
    const Vec2 radii{1.1 * half, 0.84 * sky.height + drop};
    return toBody / length(toBody / radii) - Vec2{0, drop};
}

} // namespace

SkyboxState skyboxAt(const Scene& scene, double hour, double time, const Rect& camera,
                     const Rect& level, const std::optional<SkyLight>& light) {
    const Environment& environment = scene.environment;
    const Skybox& skybox = environment.skybox;
    SkyboxState sky{.isDrawn = skybox.enabled && scene.perspective == Perspective::Side,
                    .frame = skyFrameOf(camera, level),
                    .height = skybox.horizonLevel.at(hour),
                    .zenith = skybox.zenith.at(hour),
                    .horizon = skybox.horizon.at(hour),
                    .glow = skybox.glow.at(hour),
                    .haze = skybox.haze.at(hour),
                    .body = {},
                    .stars = skybox.stars.at(hour),
                    .twinkle = wrap(time / 60, 1),
                    .clouds = skybox.clouds.at(hour),
                    .cloudColor = skybox.cloudColor.at(hour)};
    sky.glowX = placeInSky(sky, environment.sun, hour, sunProgressAt(environment.moments, hour)).x;
    sky.cloudShift = skybox.cloudSpeed * time / sky.frame.size().y;
    if (light) {
        sky.body = placeInSky(sky, environment.sun, hour, light->progress);
        sky.bodyColor = light->color;
        sky.bodyColor.a = float(light->presence);
        sky.isMoon = !light->isSun;
    }
    return sky;
}

} // namespace duskline
