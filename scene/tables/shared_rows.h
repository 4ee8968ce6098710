#pragma once

#include "scene/tables/table_builder.h"

// The rows of the parts in scene/model/common.h, for TableBuilder::with().
namespace duskline {

template <class Owner>
void scheduleRows(TableBuilder<Owner>& table) {
    table
        .row(&Schedule::onAt,
             {.key = "schedule.on",
              .label = "On at",
              .help = "The hour or the named moment at which it comes on. With neither this nor an "
                      "off time it is always on; with only an off time, it comes on at dusk.",
              .valid = {0, hoursPerDay},
              .whenEmpty = "Always"})
        .onlyIf([](const Owner& o) { return o.onAt.index() != 0 || o.offAt.index() != 0; })
        .row(&Schedule::offAt,
             {.key = "schedule.off",
              .label = "Off at",
              .help = "The hour or the named moment at which it goes off. Unset, that is dawn.",
              .valid = {0, hoursPerDay},
              .whenEmpty = "dawn"})
        .row(&Schedule::switchHours, {.key = "schedule.fade",
                                      .label = "Fade time",
                                      .help = "How long it takes to come on and to go off.",
                                      .valid = {0, hoursPerDay},
                                      .slider = {0, 2},
                                      .unit = "h"})
        .row(&Schedule::staggerHours,
             {.key = "schedule.stagger",
              .label = "Stagger",
              .help = "It switches later by a share of this that its seed picks, so that a street "
                      "lights up lamp by lamp.",
              .valid = {0, hoursPerDay},
              .slider = {0, 2},
              .unit = "h"});
    if constexpr (std::is_base_of_v<Wavering, Owner>)
        table.onlyIf([](const Owner& o) {
            return o.staggerHours != Animated(0.0) || o.waver != Waver::None;
        });
    else
        table.onlyIf([](const Owner& o) { return o.staggerHours != Animated(0.0); });
    table.row(&Schedule::seed,
              {.key = "seed",
               .label = "Seed",
               .help = "Picks the stagger and the flicker. Things with the same seed keep in step; "
                       "0 gives each object its own.",
               .valid = {0, 1e9}});
}

template <class Owner>
void waverRows(TableBuilder<Owner>& table) {
    table
        .row(&Wavering::waver,
             {.key = "animation.type",
              .label = "Animation",
              .help = "Flicker wavers like a flame, pulse swells evenly, and strobe blinks.",
              .choices = {"none", "flicker", "pulse", "strobe"}})
        .onlyIf([](const Owner& o) { return o.waver != Waver::None; })
        .row(&Wavering::waverAmount, {.key = "animation.amount",
                                      .label = "Amount",
                                      .help = "How far it dims: at 1, all the way.",
                                      .valid = zeroToOne,
                                      .slider = zeroToOne})
        .row(&Wavering::waverRate, {.key = "animation.rate",
                                    .label = "Rate",
                                    .help = "Beats in a second of play.",
                                    .valid = {0, 1000},
                                    .slider = {0, 12},
                                    .unit = "Hz"})
        .onlyIf(nullptr);
}

template <class Owner>
void casterRows(TableBuilder<Owner>& table, const char* heightKey, const char* depthKey) {
    table
        .row(&Caster::height,
             {.key = heightKey,
              .label = "Height",
              .help = "Sets the length of its shadow from the sun, and from any light that is "
                      "higher. The default is endless.",
              .valid = anyDistance,
              .slider = {0, 200},
              .unit = "px",
              .whenEmpty = "Endless"})
        .row(&Caster::lightDepth,
             {.key = depthKey,
              .label = "Light depth",
              .help = "How far light reaches into it before it has faded. 0 leaves it dark.",
              .valid = anyDistance,
              .slider = {0, 200},
              .unit = "px"});
}

template <class Owner>
void swirlRows(TableBuilder<Owner>& table) {
    table
        .row(&Swirl::angle, {.key = "angle",
                             .label = "Angle",
                             .help = "The twist. The very centre turns by half of it.",
                             .valid = anyAngle,
                             .slider = {-1440, 1440},
                             .unit = "°"})
        .row(&Swirl::speed, {.key = "speed",
                             .label = "Speed",
                             .help = "How fast the motion runs. 0 stands still.",
                             .valid = anyAngle,
                             .slider = {-360, 360},
                             .unit = "°/s"})
        .row(&Swirl::motion,
             {.key = "motion",
              .label = "Motion",
              .help =
                  "Flow is a whirlpool that turns for ever; wind twists ever tighter; swing goes "
                  "back and forth.",
              .choices = {"flow", "wind", "swing"}});
}

} // namespace duskline
