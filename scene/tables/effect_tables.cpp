#include "scene/tables.h"
#include "scene/tables/table_builder.h"

namespace duskline {

const Table& tableOf(const Vortex& /*vortex*/) {
    static const Table table =
        TableBuilder<Vortex>("vortex", "Vortex")
            .row(&Vortex::enabled, {.key = "enabled",
                                    .label = "Enabled",
                                    .help = "Off keeps the settings but draws nothing."})
            .row(&Vortex::radius,
                 {.key = "radius",
                  .label = "Radius",
                  .help = "How far the twist reaches, as a share of the sprite: 0.5 touches the "
                          "edges from the middle. 0 changes nothing.",
                  .valid = {0, 1e3},
                  .slider = zeroToOne})
            .row(&Vortex::angle, {.key = "angle",
                                  .label = "Angle",
                                  .help = "The twist. The very centre turns by half of it.",
                                  .valid = anyAngle,
                                  .slider = {-1440, 1440},
                                  .unit = "°"})
            .row(&Vortex::centre,
                 {.key = "centre",
                  .label = "Centre",
                  .help = "The eye of the twist, from (0, 0) at the image's top left to (1, 1) at "
                          "its bottom right.",
                  .valid = {-1e3, 1e3}})
            .row(&Vortex::round,
                 {.key = "round",
                  .label = "Round",
                  .help = "Makes the twist a circle on a sprite that is not square. The radius is "
                          "then a share of the shorter side."})
            .row(&Vortex::speed, {.key = "speed",
                                  .label = "Speed",
                                  .help = "How fast the motion runs. 0 stands still.",
                                  .valid = anyAngle,
                                  .slider = {-360, 360},
                                  .unit = "°/s"})
            .row(&Vortex::motion,
                 {.key = "motion",
                  .label = "Motion",
                  .help = "Flow is a whirlpool that turns for ever; wind twists ever tighter; "
                          "swing goes back and forth.",
                  .choices = {"flow", "wind", "swing"}})
            .build();
    return table;
}

const Table& tableOf(const ForeignEffect& /*effect*/) {
    static const Table table = TableBuilder<ForeignEffect>("", "Unknown effect").build();
    return table;
}

} // namespace duskline
