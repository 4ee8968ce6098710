#include "scene/tables/environment_rows.h"

namespace duskline {

namespace {

template <auto... members>
constexpr auto inEnvironment = [](auto& scene) -> auto& {
    return (scene.environment.*....*members);
};

bool hasShadows(const Scene& scene) {
    return scene.environment.sun.enabled || scene.environment.moon.enabled;
}

bool hasOverheadShadows(const Scene& scene) {
    return hasShadows(scene) && scene.perspective != Perspective::Side;
}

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
        .row(inEnvironment<&Environment::sky, &Sky::isIndoors>,
             {.key = "sky.indoors",
              .label = "Indoors",
              .help = "All of the level is under a roof: no rain or snow falls, and what comes on "
                      "at dusk stays on all day.",
              .since = 2})
        .onlyIf([](const Scene& s) { return s.perspective == Perspective::Side; })
        .row(inEnvironment<&Environment::sky, &Sky::underground>,
             {.key = "sky.underground",
              .label = "Underground",
              .help = "The ambient in caves and deep in the rock, where no sky light comes.",
              .since = 2})
        .advancedGroup("Bounce and shafts")
        .row(inEnvironment<&Environment::sky, &Sky::bounce>,
             {.key = "sky.bounce",
              .label = "Bounce",
              .help = "How much light the lit floor, walls and glowing art give to what is round "
                      "them. At 0 it costs nothing.",
              .valid = {0, 4},
              .slider = {0, 2},
              .since = 2})
        .row(inEnvironment<&Environment::sky, &Sky::reach>,
             {.key = "sky.reach",
              .label = "Reach",
              .help = "How far bounced light and sky light spread. It is also the widest gap in a "
                      "zone's walls that counts as a door.",
              .valid = {16, 4096},
              .slider = {64, 1024},
              .unit = "px",
              .since = 2})
        .row(inEnvironment<&Environment::sky, &Sky::shafts>,
             {.key = "sky.shafts",
              .label = "Shafts",
              .help = "How brightly the air shows a sunbeam that falls into a cave or a zone.",
              .valid = zeroToOne,
              .slider = zeroToOne,
              .since = 2})
        .group("Moments")
        .row(inEnvironment<&Environment::moments>,
             {.key = "moments",
              .label = "Moments",
              .help = "Hours by name, for schedules. Dawn and dusk are always there: the sun is up "
                      "between them, and the moon the rest of the time.",
              .valid = {0, hoursPerDay}});
}

void skyboxRows(TableBuilder<Scene>& table) {
    constexpr auto isSide = [](const Scene& s) { return s.perspective == Perspective::Side; };
    table.advancedGroup("Skybox")
        .onlyIf(isSide)
        .row(inEnvironment<&Environment::skybox, &Skybox::enabled>,
             {.key = "skybox.enabled",
              .label = "Enabled",
              .help = "Draws a sky behind a side view, with the sun, the moon, stars and clouds.",
              .since = 2})
        .onlyIf([](const Scene& s) {
            return s.perspective == Perspective::Side ||
                   std::ranges::any_of(s.layers, &Layer::backdrop);
        })
        .row(inEnvironment<&Environment::skybox, &Skybox::zenith>,
             {.key = "skybox.zenith",
              .label = "Zenith",
              .help = "The sky's colour at the top of the view.",
              .since = 2})
        .row(inEnvironment<&Environment::skybox, &Skybox::horizon>,
             {.key = "skybox.horizon",
              .label = "Horizon",
              .help = "Its colour at the horizon.",
              .since = 2})
        .row(inEnvironment<&Environment::skybox, &Skybox::glow>,
             {.key = "skybox.glow",
              .label = "Glow",
              .help = "The glow along the horizon, which is strongest under the sun.",
              .translucent = true,
              .since = 2})
        .row(inEnvironment<&Environment::skybox, &Skybox::horizonLevel>,
             {.key = "skybox.horizon_level",
              .label = "Horizon level",
              .help = "How far down the view the horizon lies: 1 is at the bottom.",
              .valid = {0.1, 2},
              .slider = {0.1, 1},
              .since = 2})
        .row(inEnvironment<&Environment::skybox, &Skybox::haze>,
             {.key = "skybox.haze",
              .label = "Haze",
              .help = "How far the furthest backdrop takes the sky's colours in place of its own.",
              .valid = zeroToOne,
              .slider = zeroToOne,
              .since = 2})
        .onlyIf([](const Scene& s) {
            return s.perspective == Perspective::Side && s.environment.skybox.enabled;
        })
        .row(inEnvironment<&Environment::skybox, &Skybox::stars>,
             {.key = "skybox.stars",
              .label = "Stars",
              .help = "How brightly the stars show.",
              .valid = zeroToOne,
              .slider = zeroToOne,
              .since = 2})
        .row(inEnvironment<&Environment::skybox, &Skybox::clouds>,
             {.key = "skybox.clouds",
              .label = "Clouds",
              .help = "From a clear sky at 0 to a full one at 1.",
              .valid = zeroToOne,
              .slider = zeroToOne,
              .since = 2})
        .row(inEnvironment<&Environment::skybox, &Skybox::cloudColor>,
             {.key = "skybox.cloud_color",
              .label = "Cloud colour",
              .help = "That of their lit side.",
              .translucent = true,
              .since = 2})
        .row(inEnvironment<&Environment::skybox, &Skybox::cloudSpeed>,
             {.key = "skybox.cloud_speed",
              .label = "Cloud speed",
              .help = "How fast the nearest drift to the right.",
              .valid = {-1e4, 1e4},
              .slider = {-40, 40},
              .unit = "px/s",
              .since = 2});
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
        .onlyIf(hasOverheadShadows)
        .row(inEnvironment<&Environment::sun, &Sun::direction>,
             {.key = "sun.direction",
              .label = "Direction",
              .help = "Where shadows point when the sun or the moon is highest: 90 is down.",
              .valid = anyAngle,
              .slider = {-180, 180},
              .unit = "°"})
        .onlyIf(hasShadows)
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
        .onlyIf(hasOverheadShadows)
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
