#include "scene/tables.h"
#include "scene/tables/table_builder.h"

namespace duskline {

const Table& tableOf(const Scene& /*scene*/) {
    static const Table table =
        TableBuilder<Scene>("scene", "Scene")
            .row(&Scene::size, {.key = "size",
                                .label = "Size",
                                .help = "The level's width and height, from (0, 0).",
                                .valid = {1, limits::coordinate},
                                .unit = "px",
                                .keyable = false})
            .row(&Scene::hour,
                 {.key = "hour",
                  .label = "Start hour",
                  .help = "The hour at which the scene opens, in the editor and in the game. It "
                          "wraps at 24.",
                  .valid = {-1e6, 1e6},
                  .slider = {0, hoursPerDay},
                  .unit = "h",
                  .keyable = false})
            .row(&Scene::background,
                 {.key = "background",
                  .label = "Background",
                  .help = "The colour behind all layers. It is lit like the art.",
                  .translucent = true})
            .group("Sky")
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
                  .help = "How overlapping lights meet: soft melts them together and keeps their "
                          "hue; brightest takes the strongest.",
                  .choices = {"soft", "brightest"}})
            .customProperties()
            .build();
    return table;
}

const Table& tableOf(const Layer& /*layer*/) {
    static const Table table =
        TableBuilder<Layer>("layer", "Layer").nameAndVisibility().customProperties().build();
    return table;
}

const Table& tableOf(const ForeignObject& /*object*/) {
    static const Table table = TableBuilder<ForeignObject>("", "Unknown object")
                                   .nameAndVisibility()
                                   .customProperties()
                                   .build();
    return table;
}

} // namespace duskline
