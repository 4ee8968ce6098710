#include "scene/sky_light.h"

namespace duskline {

namespace {

double risen(double value, double full) {
    return blend(0.0, 1.0, std::clamp(value / full, 0.0, 1.0), Ease::Smooth);
}

Color mixed(Color from, Color to, double share) {
    const auto t = float(share);
    return {std::lerp(from.r, to.r, t), std::lerp(from.g, to.g, t), std::lerp(from.b, to.b, t)};
}

} // namespace

Vec2 raysFromTheSide(const Sun& sun, double hour, double progress) {
    constexpr double widest = 170; // No ray is level, so each comes from above the level.
    return direction(90 + std::clamp(sun.sweep.at(hour), -widest, widest) * (progress - 0.5));
}

std::optional<SkyLight> skyLightAt(const Environment& environment, double hour) {
    const double dawn = environment.moments.at("dawn");
    const double dusk = environment.moments.at("dusk");
    const double dayHours =
        dusk - dawn == hoursPerDay ? hoursPerDay : wrap(dusk - dawn, hoursPerDay);
    const double sinceDawn = wrap(hour - dawn, hoursPerDay);
    const bool isDay = sinceDawn < dayHours;
    if (!(isDay ? environment.sun.enabled : environment.moon.enabled))
        return std::nullopt;

    const double progress =
        isDay ? sinceDawn / dayHours : (sinceDawn - dayHours) / (hoursPerDay - dayHours);
    const double climb = std::sin(progress * std::numbers::pi);
    const double elevation =
        (isDay ? environment.sun.elevation : environment.moon.elevation).at(hour) * climb;
    const double presence = risen(climb, 0.15);
    const Vec2 away = direction(environment.sun.direction.at(hour) +
                                environment.sun.sweep.at(hour) * (progress - 0.5));
    const Vec2 rise = direction(elevation);

    constexpr double highSun = 40;
    const Color color = isDay ? mixed(environment.sun.lowColor.at(hour),
                                      environment.sun.color.at(hour), risen(elevation, highSun))
                              : environment.moon.color.at(hour);
    const Color shadow = (isDay ? environment.sun.shadow : environment.moon.shadow).at(hour);
    const Color tint = mixed({}, color, presence);
    const double dye =
        presence * (isDay ? environment.sun.tint.at(hour) * (1 - risen(elevation, highSun))
                          : environment.moon.tint.at(hour));
    return SkyLight{
        tint,
        mixed(tint, shadow, presence * double(shadow.a)),
        away * std::min(rise.x / std::max(rise.y, 1e-9), environment.sun.longestShadow.at(hour)),
        away * (-rise.x * presence),
        dye,
        isDay ? dye / 2 : dye,
        presence,
        progress,
        isDay,
        color};
}

} // namespace duskline
