#include "scene/tables.h"
#include "scene/tables/table_builder.h"

namespace duskline {

const Table& tableOf(const Light& /*light*/) {
    static const Table table =
        TableBuilder<Light>("light", "Light")
            .nameAndVisibility()
            .position()
            .row(&Light::color, {.key = "color",
                                 .label = "Colour",
                                 .help = "White shows the art as painted; a colour shows only "
                                         "that part of it."})
            .row(&Light::intensity,
                 {.key = "intensity",
                  .label = "Intensity",
                  .help = "1 clears the night fully. More brightens the art, by day too.",
                  .valid = {0, 100},
                  .slider = {0, 3}})
            .group("Reach")
            .row(&Light::glare, {.key = "glare",
                                 .label = "Glare",
                                 .help = "The light is at full strength out to this distance.",
                                 .valid = anyDistance,
                                 .slider = {0, 256},
                                 .unit = "px"})
            .row(&Light::fade,
                 {.key = "fade",
                  .label = "Fade",
                  .help = "The further distance over which it dies away. 0 is a hard edge.",
                  .valid = anyDistance,
                  .slider = {0, 512},
                  .unit = "px"})
            .row(&Light::falloff, {.key = "falloff",
                                   .label = "Falloff",
                                   .help = "The curve of the fade. Smooth shows no rim.",
                                   .choices = {"smooth", "linear"}})
            .customProperties()
            .build();
    return table;
}

} // namespace duskline
