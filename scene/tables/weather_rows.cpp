#include "scene/tables/environment_rows.h"

namespace duskline {

namespace {

template <auto member>
constexpr auto inWeather = [](auto& scene) -> auto& {
    return scene.environment.weather.*member;
};

PropertyInfo amountOf(std::string_view key, std::string_view label, HelpText help) {
    return {.key = key,
            .label = label,
            .help = help,
            .valid = zeroToOne,
            .slider = zeroToOne,
            .since = 2};
}

} // namespace

void weatherRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Weather")
        .row(inWeather<&Weather::wind>, {.key = "weather.wind",
                                         .label = "Wind",
                                         .help = "To the right, or below 0 to the left. It moves "
                                                 "clouds, fog, rain, snow, smoke and what sways.",
                                         .valid = {-2000, 2000},
                                         .slider = {-200, 200},
                                         .unit = "px/s",
                                         .isRate = true,
                                         .since = 2})
        .row(inWeather<&Weather::clouds>,
             amountOf("weather.clouds", "Cloud cover",
                      "How much of the ground lies in the shadows of clouds."))
        .row(inWeather<&Weather::rain>,
             amountOf("weather.rain", "Rain", "From a drizzle to a downpour."))
        .row(inWeather<&Weather::snow>,
             amountOf("weather.snow", "Snow", "From a few flakes to a blizzard."))
        .row(inWeather<&Weather::fog>,
             amountOf("weather.fog", "Fog", "How thick it lies on the ground."))
        .onlyIf([](const Scene& s) { return s.environment.weather.fog != Animated(0.0); })
        .row(inWeather<&Weather::fogColor>, {.key = "weather.fog_color",
                                             .label = "Fog colour",
                                             .help = "In full daylight. It is lit like the art.",
                                             .since = 2})
        .row(inWeather<&Weather::fogHeight>,
             {.key = "weather.fog_height",
              .label = "Fog height",
              .help = "At this height, times the weather's scale, it has thinned to about a third.",
              .valid = {1, 1e5},
              .slider = {8, 300},
              .unit = "px",
              .since = 2})
        .onlyIf(nullptr)
        .row(inWeather<&Weather::lightning>,
             amountOf("weather.lightning", "Lightning",
                      "How often it strikes: at 1, about every four seconds."))
        .row(inWeather<&Weather::flash>,
             amountOf("weather.flash", "Flash",
                      "A flash of lightning of your own, to be keyed in a cue."))
        .row(inWeather<&Weather::scale>,
             {.key = "weather.scale",
              .label = "Scale",
              .help = "The size of drops, clouds, ripples and sparks. At 0 it suits the art.",
              .valid = {0, 64},
              .slider = {0, 4},
              .unit = "×",
              .since = 2});
}

} // namespace duskline
