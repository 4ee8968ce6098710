#include "scene/tables.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

namespace {

void skyRows(TableBuilder<Scene>& table) {
    table.group("Sky")
        .row(&Scene::ambient,
             {.key = "sky.ambient",
              .label = "Ambient",
              .help = "The daylight that multiplies the art. White leaves it as painted."})
        .row(&Scene::night,
             {.key = "sky.night",
              .label = "Night",
              .help = "The veil that lights cut holes in. Its alpha is how thick it lies.",
              .translucent = true})
        .row(&Scene::combine,
             {.key = "sky.combine",
              .label = "Overlaps",
              .help = "How overlapping lights meet: soft melts them together and keeps their hue; "
                      "brightest takes the strongest.",
              .choices = {"soft", "brightest"}})
        .group("Moments")
        .row(&Scene::moments,
             {.key = "moments",
              .label = "Moments",
              .help = "Hours by name, for schedules. Dawn and dusk are always there: the sun is up "
                      "between them, and the moon the rest of the time.",
              .valid = {0, hoursPerDay}});
}

void sunAndMoonRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Sun")
        .row(&Scene::sun, {.key = "sun.enabled",
                           .label = "Enabled",
                           .help = "Tints the day and casts shadows, from dawn to dusk."})
        .onlyIf([](const Scene& s) { return s.sun; })
        .row(&Scene::sunColor, {.key = "sun.color",
                                .label = "Colour",
                                .help = "Multiplies the ambient where a high sun shines."})
        .row(&Scene::lowSunColor, {.key = "sun.low_color",
                                   .label = "Low colour",
                                   .help = "The same, for a sun near the horizon."})
        .row(&Scene::sunShadow,
             {.key = "sun.shadow",
              .label = "Shadow",
              .help = "Multiplies the ambient in the sun's shadows, as strongly as its alpha says.",
              .translucent = true})
        .row(&Scene::sunElevation, {.key = "sun.elevation",
                                    .label = "Elevation",
                                    .help = "How high the sun climbs, half-way from dawn to dusk.",
                                    .valid = {0, 90},
                                    .slider = {0, 90},
                                    .unit = "°"})
        .onlyIf([](const Scene& s) { return s.sun || s.moon; })
        .row(&Scene::noonDirection,
             {.key = "sun.direction",
              .label = "Direction",
              .help = "Where shadows point when the sun or the moon is highest: 90 is down.",
              .valid = anyAngle,
              .slider = {-180, 180},
              .unit = "°"})
        .row(&Scene::sweep, {.key = "sun.sweep",
                             .label = "Sweep",
                             .help = "How far shadows swing clockwise, from rising to setting.",
                             .valid = {-360, 360},
                             .slider = {-180, 180},
                             .unit = "°"})
        .row(&Scene::sunSoftness, {.key = "sun.softness",
                                   .label = "Softness",
                                   .help = "The width of a sun or moon shadow's blurred edge.",
                                   .valid = {0, 256},
                                   .slider = {0, 24},
                                   .unit = "px"})
        .row(&Scene::longestShadow, {.key = "sun.longest",
                                     .label = "Longest",
                                     .help = "The longest shadow, in heights of what casts it.",
                                     .valid = {0, 100},
                                     .slider = {0, 8},
                                     .unit = "×"})
        .row(&Scene::wallHeight,
             {.key = "sun.wall_height",
              .label = "Wall height",
              .help = "How tall an occluder of endless height is to the sun and the moon.",
              .valid = {0, 1e5},
              .slider = {0, 200},
              .unit = "px"})
        .advancedGroup("Moon")
        .row(&Scene::moon, {.key = "moon.enabled",
                            .label = "Enabled",
                            .help = "Tints the night and casts shadows, from dusk to dawn."})
        .onlyIf([](const Scene& s) { return s.moon; })
        .row(&Scene::moonColor, {.key = "moon.color",
                                 .label = "Colour",
                                 .help = "Multiplies the ambient where the moon shines."})
        .row(
            &Scene::moonShadow,
            {.key = "moon.shadow",
             .label = "Shadow",
             .help = "Multiplies the ambient in the moon's shadows, as strongly as its alpha says.",
             .translucent = true})
        .row(&Scene::moonElevation,
             {.key = "moon.elevation",
              .label = "Elevation",
              .help = "How high the moon climbs, half-way from dusk to dawn.",
              .valid = {0, 90},
              .slider = {0, 90},
              .unit = "°"});
}

void frameRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Bounds and parallax")
        .row(&Scene::topLeft,
             {.key = "top_left",
              .label = "Top left",
              .help = "Where a level begins that reaches above or to the left of (0, 0).",
              .valid = {-limits::coordinate, 0},
              .unit = "px"})
        .row(&Scene::parallaxAnchor,
             {.key = "parallax.anchor",
              .label = "Anchor",
              .help = "Where the camera looks when parallax moves no layer: at the level's centre, "
                      "or at the origin below.",
              .choices = {"centre", "origin"}})
        .onlyIf([](const Scene& s) { return s.parallaxAnchor == ParallaxAnchor::Origin; })
        .row(&Scene::parallaxOrigin, {.key = "parallax.origin",
                                      .label = "Origin",
                                      .help = "That point.",
                                      .valid = anyCoordinate,
                                      .unit = "px"});
}

void finishRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Bloom")
        .row(&Scene::bloomStrength, {.key = "bloom.strength",
                                     .label = "Strength",
                                     .help = "How much bright things glow. At 0 it costs nothing.",
                                     .valid = {0, 8},
                                     .slider = {0, 2}})
        .row(&Scene::bloomThreshold, {.key = "bloom.threshold",
                                      .label = "Threshold",
                                      .help = "The brightness at which the glow begins.",
                                      .valid = {0, 0.99},
                                      .slider = {0, 0.99}})
        .row(&Scene::bloomRadius, {.key = "bloom.radius",
                                   .label = "Radius",
                                   .help = "How far the glow spreads.",
                                   .valid = {1, 1024},
                                   .slider = {1, 96},
                                   .unit = "px"})
        .advancedGroup("Grading")
        .row(&Scene::exposure, {.key = "grade.exposure",
                                .label = "Exposure",
                                .help = "Each stop doubles the light in the finished picture.",
                                .valid = {-10, 10},
                                .slider = {-2, 2},
                                .unit = "EV"})
        .row(&Scene::saturation, {.key = "grade.saturation",
                                  .label = "Saturation",
                                  .help = "0 is grey, 1 is unchanged, and more is more vivid.",
                                  .valid = {0, 4},
                                  .slider = {0, 2}})
        .row(&Scene::gradeTint,
             {.key = "grade.tint", .label = "Tint", .help = "Multiplies the finished picture."})
        .advancedGroup("Pixel art")
        .row(&Scene::pixelArt,
             {.key = "pixel_art.enabled",
              .label = "Enabled",
              .help = "Snaps light, shadow and swirls to the art's pixels. The camera and the "
                      "lights still move smoothly."})
        .onlyIf([](const Scene& s) { return s.pixelArt; })
        .row(&Scene::bands, {.key = "pixel_art.bands",
                             .label = "Bands",
                             .help = "How many steps light has from dark to full. 0 is smooth.",
                             .valid = {0, 64},
                             .slider = {0, 64}})
        .row(&Scene::bandDither,
             {.key = "pixel_art.dither",
              .label = "Dither",
              .help = "How much of each band blends into the next by a pattern.",
              .valid = zeroToOne,
              .slider = zeroToOne});
}

} // namespace

const Table& tableOf(const Scene& /*scene*/) {
    static const Table table =
        TableBuilder<Scene>("scene", "Scene")
            .row(&Scene::size, {.key = "size",
                                .label = "Size",
                                .help = "The level's width and height, from (0, 0).",
                                .valid = {1, limits::coordinate},
                                .unit = "px"})
            .row(&Scene::hour,
                 {.key = "hour",
                  .label = "Start hour",
                  .help = "The hour at which the scene opens, in the editor and in the game. It "
                          "wraps at 24.",
                  .valid = {-1e6, 1e6},
                  .slider = {0, hoursPerDay},
                  .unit = "h",
                  .isClock = true})
            .row(&Scene::background,
                 {.key = "background",
                  .label = "Background",
                  .help = "The colour behind all layers. It is lit like the art.",
                  .translucent = true})
            .with(skyRows)
            .with(sunAndMoonRows)
            .with(finishRows)
            .with(frameRows)
            .customProperties()
            .build();
    return table;
}

const Table& tableOf(const Layer& /*layer*/) {
    static const Table table =
        TableBuilder<Layer>("layer", "Layer")
            .nameAndVisibility()
            .row(&Layer::parallax,
                 {.key = "parallax",
                  .label = "Parallax",
                  .help = "How fast it moves as the camera leaves the scene's anchor: 1 with the "
                          "world, 0 not at all.",
                  .valid = {-100, 100},
                  .isFactor = true})
            .row(&Layer::order,
                 {.key = "order",
                  .label = "Draw order",
                  .help =
                      "List draws as listed. Y puts lower positions in front, and feet does the "
                      "same by each sprite's bottom edge.",
                  .choices = {"list", "y", "feet"}})
            .onlyIf([](const Layer& l) { return !l.group.empty(); })
            .row(&Layer::group,
                 {.key = "group",
                  .label = "Group",
                  .help = "The map's groups that hold it, outermost first, with / between."})
            .group("Look")
            .with(tintRows<Layer>)
            .row(&Layer::blend,
                 {.key = "blend",
                  .label = "Blend",
                  .help =
                      "How it meets the layers behind it. Multiply, overlay, dodge, burn and the "
                      "two lights change what is already lit, and so take no light themselves.",
                  .choices = {blendModeNames.begin(), blendModeNames.end()}})
            .group("Lighting")
            .onlyIf([](const Layer& l) { return !actsAsFilter(l.blend); })
            .row(&Layer::lit, {.key = "lit",
                               .label = "Lit",
                               .help = "Off draws its sprites as painted, whatever the sky and "
                                       "the lights do."})
            .onlyIf([](const Layer& l) { return l.takesLight(); })
            .row(&Layer::receivesShadows,
                 {.key = "shadows",
                  .label = "Shadowed",
                  .help = "Whether shadows fall on it. Turn it off for things that stand upright."})
            .row(&Layer::channels, {.key = "channels",
                                    .label = "Channels",
                                    .help = "A light shines on it if they share a channel."})
            .with(gameDataRows<Layer>)
            .build();
    return table;
}

} // namespace duskline
