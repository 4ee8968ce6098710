#include "scene/tables.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

const Table& tableOf(const Water& /*water*/) {
    static const Table table =
        TableBuilder<Water>("water", "Water")
            .nameAndVisibility()
            .onlyIf([](const Water& w) { return !w.art.active; })
            .position()
            .row(&Water::points, {.key = "points",
                                  .label = "Points",
                                  .help = "Its corners, relative to its position.",
                                  .valid = anyCoordinate})
            .onlyIf([](const Water& w) { return w.art.active || w.points.empty(); })
            .row(&Water::art,
                 {.key = "art",
                  .label = "Painted on",
                  .help = "In place of an area: the tiles or the sprites that have water in them."})
            .row(&Water::key, {.key = "key",
                               .label = "Water's colour",
                               .help = "Only pixels near this colour are water, so a bank is not. "
                                       "With an alpha of 0, all are.",
                               .translucent = true})
            .group("Look")
            .row(&Water::color,
                 {.key = "color",
                  .label = "Colour",
                  .help = "Lies over what is painted there, as far as its alpha says.",
                  .translucent = true})
            .row(&Water::ripple, {.key = "ripple",
                                  .label = "Ripple",
                                  .help = "How far waves move the picture.",
                                  .valid = zeroToOne,
                                  .slider = zeroToOne})
            .row(&Water::reflection,
                 {.key = "reflection",
                  .label = "Reflection",
                  .help = "How strongly it mirrors the sky, lamps and what stands beside it.",
                  .valid = zeroToOne,
                  .slider = zeroToOne})
            .row(&Water::glint, {.key = "glint",
                                 .label = "Glint",
                                 .help = "How brightly it sparkles under the sun and the moon.",
                                 .valid = zeroToOne,
                                 .slider = zeroToOne})
            .customProperties()
            .build();
    return table;
}

const Table& tableOf(const Lut& /*lut*/) {
    static const Table table =
        TableBuilder<Lut>("lut", "Colour table")
            .nameAndVisibility()
            .row(&Lut::file,
                 {.key = "image",
                  .label = "Table",
                  .help = "A .cube file, a PNG strip, or a view that was saved for grading.",
                  .whenEmpty = "None",
                  .textKind = Kind::ImagePath})
            .row(&Lut::strength, {.key = "strength",
                                  .label = "Strength",
                                  .help = "How far it grades the finished picture.",
                                  .valid = zeroToOne,
                                  .slider = zeroToOne})
            .advancedGroup("Timing")
            .with(scheduleRows<Lut>)
            .customProperties()
            .build();
    return table;
}

} // namespace duskline
