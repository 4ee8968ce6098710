#include "scene/tables.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

namespace {

template <class Owner>
void enabledRow(TableBuilder<Owner>& table) {
    table.row(&EffectBase::enabled, {.key = "enabled",
                                     .label = "Enabled",
                                     .help = "Off keeps the settings but draws nothing."});
}

} // namespace

const Table& tableOf(const Vortex& /*vortex*/) {
    static const Table table =
        TableBuilder<Vortex>("vortex", "Vortex")
            .with(enabledRow<Vortex>)
            .row(&Vortex::radius,
                 {.key = "radius",
                  .label = "Radius",
                  .help = "How far the twist reaches, as a share of the sprite: 0.5 touches the "
                          "edges from the middle. 0 changes nothing.",
                  .valid = {0, 1e3},
                  .slider = zeroToOne})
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
            .with(swirlRows<Vortex>)
            .with(scheduleRows<Vortex>)
            .build();
    return table;
}

const Table& tableOf(const CustomEffect& /*effect*/) {
    static const Table table =
        TableBuilder<CustomEffect>("custom", "Custom effect")
            .with(enabledRow<CustomEffect>)
            .row(&CustomEffect::source,
                 {.key = "source",
                  .label = "Source",
                  .help = "An .effect file, or one that comes with Duskline, such as "
                          "duskline:ripple.",
                  .whenEmpty = "None",
                  .textKind = Kind::EffectPath})
            .row(&CustomEffect::parameters,
                 {.key = "parameters",
                  .label = "Parameters",
                  .help = "Values for the parameters that the .effect file lists.",
                  .valid = {-1e9, 1e9}})
            .with(scheduleRows<CustomEffect>)
            .build();
    return table;
}

const Table& tableOf(const ForeignEffect& /*effect*/) {
    static const Table table = TableBuilder<ForeignEffect>("", "Unknown effect").build();
    return table;
}

} // namespace duskline
