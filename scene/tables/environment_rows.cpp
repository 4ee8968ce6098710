#include "scene/tables/environment_rows.h"

namespace duskline {

namespace {

template <auto... members>
constexpr auto inEnvironment = [](auto& scene) -> auto& {
    return (scene.environment.*....*members);
};

} // namespace

void skyRows(TableBuilder<Scene>& table) {
    table.group("Sky")
        .row(inEnvironment<&Environment::sky, &Sky::ambient>,
             {.key = "sky.ambient",
              .label = "Ambient",
              .help = "The daylight that multiplies the art. White leaves it as painted."})
        .row(inEnvironment<&Environment::sky, &Sky::night>,
             {.key = "sky.night",
              .label = "Night",
              .help = "The veil that lights cut holes in. Its alpha is how thick it lies.",
              .translucent = true})
        .row(inEnvironment<&Environment::sky, &Sky::combine>,
             {.key = "sky.combine",
              .label = "Overlaps",
              .help = "How overlapping lights meet: soft melts them together and keeps their hue; "
                      "brightest takes the strongest.",
              .choices = {"soft", "brightest"}})
        .group("Moments")
        .row(inEnvironment<&Environment::moments>,
             {.key = "moments",
              .label = "Moments",
              .help = "Hours by name, for schedules. Dawn and dusk are always there: the sun is up "
                      "between them, and the moon the rest of the time.",
              .valid = {0, hoursPerDay}});
}

void sunAndMoonRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Sun")
        .row(inEnvironment<&Environment::sun, &Sun::enabled>,
             {.key = "sun.enabled",
              .label = "Enabled",
              .help = "Tints the day and casts shadows, from dawn to dusk."})
        .onlyIf([](const Scene& s) { return s.environment.sun.enabled; })
        .row(inEnvironment<&Environment::sun, &Sun::color>,
             {.key = "sun.color",
              .label = "Colour",
              .help = "Multiplies the ambient where a high sun shines."})
        .row(inEnvironment<&Environment::sun, &Sun::lowColor>,
             {.key = "sun.low_color",
              .label = "Low colour",
              .help = "The same, for a sun near the horizon."})
        .row(inEnvironment<&Environment::sun, &Sun::shadow>,
             {.key = "sun.shadow",
              .label = "Shadow",
              .help = "Multiplies the ambient in the sun's shadows, as strongly as its alpha says.",
              .translucent = true})
        .row(inEnvironment<&Environment::sun, &Sun::tint>,
             {.key = "sun.tint",
              .label = "Golden hour",
              .help = "How far a low sun puts its own colour in place of the art's, so that green "
                      "grass turns gold and not olive.",
              .valid = zeroToOne,
              .slider = zeroToOne,
              .since = 2})
        .row(inEnvironment<&Environment::sun, &Sun::elevation>,
             {.key = "sun.elevation",
              .label = "Elevation",
              .help = "How high the sun climbs, half-way from dawn to dusk.",
              .valid = {0, 90},
              .slider = {0, 90},
              .unit = "°"})
        .onlyIf(
            [](const Scene& s) { return s.environment.sun.enabled || s.environment.moon.enabled; })
        .row(inEnvironment<&Environment::sun, &Sun::direction>,
             {.key = "sun.direction",
              .label = "Direction",
              .help = "Where shadows point when the sun or the moon is highest: 90 is down.",
              .valid = anyAngle,
              .slider = {-180, 180},
              .unit = "°"})
        .row(inEnvironment<&Environment::sun, &Sun::sweep>,
             {.key = "sun.sweep",
              .label = "Sweep",
              .help = "How far shadows swing clockwise, from rising to setting.",
              .valid = {-360, 360},
              .slider = {-180, 180},
              .unit = "°"})
        .row(inEnvironment<&Environment::sun, &Sun::softness>,
             {.key = "sun.softness",
              .label = "Softness",
              .help = "The width of a sun or moon shadow's blurred edge.",
              .valid = {0, 256},
              .slider = {0, 24},
              .unit = "px"})
        .row(inEnvironment<&Environment::sun, &Sun::longestShadow>,
             {.key = "sun.longest",
              .label = "Longest",
              .help = "The longest shadow, in heights of what casts it.",
              .valid = {0, 100},
              .slider = {0, 8},
              .unit = "×"})
        .row(inEnvironment<&Environment::sun, &Sun::wallHeight>,
             {.key = "sun.wall_height",
              .label = "Wall height",
              .help = "How tall an occluder that is a full wall is to the sun and the moon.",
              .valid = {0, 1e5},
              .slider = {0, 200},
              .unit = "px"})
        .advancedGroup("Moon")
        .row(inEnvironment<&Environment::moon, &Moon::enabled>,
             {.key = "moon.enabled",
              .label = "Enabled",
              .help = "Tints the night and casts shadows, from dusk to dawn."})
        .onlyIf([](const Scene& s) { return s.environment.moon.enabled; })
        .row(inEnvironment<&Environment::moon, &Moon::color>,
             {.key = "moon.color",
              .label = "Colour",
              .help = "Multiplies the ambient where the moon shines."})
        .row(
            inEnvironment<&Environment::moon, &Moon::shadow>,
            {.key = "moon.shadow",
             .label = "Shadow",
             .help = "Multiplies the ambient in the moon's shadows, as strongly as its alpha says.",
             .translucent = true})
        .row(inEnvironment<&Environment::moon, &Moon::tint>,
             {.key = "moon.tint",
              .label = "Tint",
              .help = "How far the night puts its own colour in place of the art's.",
              .valid = zeroToOne,
              .slider = zeroToOne,
              .since = 2})
        .row(inEnvironment<&Environment::moon, &Moon::elevation>,
             {.key = "moon.elevation",
              .label = "Elevation",
              .help = "How high the moon climbs, half-way from dusk to dawn.",
              .valid = {0, 90},
              .slider = {0, 90},
              .unit = "°"});
}

void bloomAndGradingRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Bloom")
        .row(inEnvironment<&Environment::bloom, &Bloom::strength>,
             {.key = "bloom.strength",
              .label = "Strength",
              .help = "How much bright things glow. At 0 it costs nothing.",
              .valid = {0, 8},
              .slider = {0, 2}})
        .row(inEnvironment<&Environment::bloom, &Bloom::threshold>,
             {.key = "bloom.threshold",
              .label = "Threshold",
              .help = "The brightness at which the glow begins.",
              .valid = {0, 0.99},
              .slider = {0, 0.99}})
        .row(inEnvironment<&Environment::bloom, &Bloom::radius>,
             {.key = "bloom.radius",
              .label = "Radius",
              .help = "How far the glow spreads.",
              .valid = {1, 1024},
              .slider = {1, 96},
              .unit = "px"})
        .advancedGroup("Grading")
        .row(inEnvironment<&Environment::grading, &Grading::exposure>,
             {.key = "grade.exposure",
              .label = "Exposure",
              .help = "Each stop doubles the light in the finished picture.",
              .valid = {-10, 10},
              .slider = {-2, 2},
              .unit = "EV"})
        .row(inEnvironment<&Environment::grading, &Grading::saturation>,
             {.key = "grade.saturation",
              .label = "Saturation",
              .help = "0 is grey, 1 is unchanged, and more is more vivid.",
              .valid = {0, 4},
              .slider = {0, 2}})
        .row(inEnvironment<&Environment::grading, &Grading::tint>,
             {.key = "grade.tint", .label = "Tint", .help = "Multiplies the finished picture."});
}

} // namespace duskline
