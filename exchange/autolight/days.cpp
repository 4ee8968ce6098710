#include "exchange/autolight/days.h"

#include "base/text.h"
#include "frame/color_maths.h"
#include "resources/day_presets.h"
#include "scene/scene_file.h"
#include "scene/tables.h"

namespace duskline {

namespace {

/// As a file holds it.
Color stored(Color color) {
    return parseColor(formatColor(color)).value_or(color);
}

} // namespace

Scene dayNamed(std::string_view name) {
    const std::string file = std::string(name) + ".dusk";
    return parseScene(embeddedDay(file), file).scene;
}

void setDay(Scene& scene, const Scene& day) {
    Moments moments = day.environment.moments;
    moments.merge(scene.environment.moments);
    scene.environment.moments = std::move(moments);
    constexpr std::array<std::string_view, 7> kept{
        "sky.combine",   "sky.bounce", "sky.reach",      "skybox.horizon_level",
        "sun.direction", "sun.sweep",  "sun.wall_height"};
    constexpr std::array<std::string_view, 5> sections{"sky", "skybox", "sun", "moon", "grade"};
    for (const Property& row : tableOf(day).rows)
        if (std::ranges::count(sections, row.section()) > 0 &&
            std::ranges::count(kept, row.key) == 0)
            row.set(scene, row.get(day));
}

std::optional<std::string_view> presetOfDay(const Scene& scene) {
    for (const std::string_view name : dayPresets) {
        const Sky sky = dayNamed(name).environment.sky;
        if (sky.ambient == scene.environment.sky.ambient &&
            sky.night == scene.environment.sky.night)
            return name;
    }
    return std::nullopt;
}

void liftUnderground(Sky& sky, double factor) {
    sky.underground = sky.underground.transformed([&](Color color) {
        const double brightest = std::max({color.r, color.g, color.b, 1e-3F});
        return stored(scaled(color, std::min(factor, 1 / brightest)));
    });
}

void suitNightToArt(Environment& environment, double luma) {
    const auto dark = float(std::clamp((0.42 - luma) / 0.3, 0.0, 0.7));
    environment.sky.night = environment.sky.night.transformed([&](Color night) {
        return stored({night.r * (1 - dark), night.g * (1 - dark), night.b * (1 - dark),
                       night.a * (1 - dark / 4)});
    });
    // A lamp only shows the art as painted, so it takes exposure to make its pool bright.
    const auto exposed = [&](double hour) {
        const double night = std::min(2 * double(environment.sky.night.at(hour).a), 1.0);
        return std::round(100 * std::max(environment.grading.exposure.at(hour),
                                         2.2 * double(dark) * night)) /
               100;
    };
    std::set<double> hours;
    for (const Key<Color>& key : environment.sky.night.keys())
        hours.insert(key.hour);
    for (const Key<double>& key : environment.grading.exposure.keys())
        hours.insert(key.hour);
    std::vector<Key<double>> keys;
    keys.reserve(hours.size());
    for (const double hour : hours)
        keys.push_back({hour, exposed(hour)});
    environment.grading.exposure = keys.empty() ? Animated(exposed(0)) : Animated<double>(keys);
}

} // namespace duskline
