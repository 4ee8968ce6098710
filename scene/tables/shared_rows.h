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
    if constexpr (std::is_base_of_v<Animating, Owner>)
        table.onlyIf([](const Owner& o) {
            return o.staggerHours != Animated(0.0) || o.animation != LightAnimation::None;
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
void lightAnimationRows(TableBuilder<Owner>& table) {
    table
        .row(&Animating::animation,
             {.key = "animation.type",
              .label = "Animation",
              .help = "Flicker wavers like a flame, pulse swells evenly, and strobe blinks.",
              .choices = {"none", "flicker", "pulse", "strobe"}})
        .onlyIf([](const Owner& o) { return o.animation != LightAnimation::None; })
        .row(&Animating::animationAmount, {.key = "animation.amount",
                                           .label = "Amount",
                                           .help = "How far it dims: at 1, all the way.",
                                           .valid = zeroToOne,
                                           .slider = zeroToOne})
        .row(&Animating::animationRate, {.key = "animation.rate",
                                         .label = "Rate",
                                         .help = "Beats in a second of play.",
                                         .valid = {0, 1000},
                                         .slider = {0, 12},
                                         .unit = "Hz",
                                         .isRate = true})
        .onlyIf(nullptr);
}

template <class Owner>
void tintRows(TableBuilder<Owner>& table) {
    table
        .row(&Owner::tint, {.key = "tint",
                            .label = "Tint",
                            .help = "Multiplies the art. White leaves it as painted.",
                            .translucent = true})
        .row(&Owner::opacity, {.key = "opacity",
                               .label = "Opacity",
                               .help = "From invisible at 0 to solid at 1.",
                               .valid = zeroToOne,
                               .slider = zeroToOne});
}

template <class Owner>
void lookRows(TableBuilder<Owner>& table) {
    table.with(tintRows<Owner>)
        .row(&Painted::filter,
             {.key = "filter",
              .label = "Filter",
              .help = "Nearest keeps enlarged pixel art crisp, and linear suits painted art. Both "
                      "smooth a sprite that is scaled down. Point keeps that crisp too, as map "
                      "editors do.",
              .choices = {"nearest", "linear", "point"},
              .choiceLabels = {"Crisp (nearest)", "Smooth (linear)", "Always crisp (point)"}});
}

template <class Owner>
void normalMapRows(TableBuilder<Owner>& table) {
    table
        .row(&Painted::normalFromArt,
             {.key = "normal.from_art",
              .label = "From the art",
              .help = "Makes a normal map from the outline and the shading of art that has none. "
                      "What stands also gets a rim of light from behind.",
              .since = 2})
        .row(&Painted::normalStrength, {.key = "normal.strength",
                                        .label = "Strength",
                                        .help = "Scales the slopes of the normal map. 0 is flat.",
                                        .valid = {0, 16},
                                        .slider = {0, 3}})
        .row(&Painted::normalFlipY,
             {.key = "normal.green_down",
              .label = "Green down",
              .help = "For a map in which green means down, as for DirectX, and not up."});
}

/// The rows after it matter only while it is above 0.
template <class Owner>
void glowStrengthRow(TableBuilder<Owner>& table) {
    table
        .row(&Painted::glowStrength,
             {.key = "glow.strength",
              .label = "Strength",
              .help = "How brightly the emissive map, or else all of the art, shines in the dark.",
              .valid = zeroToOne,
              .slider = zeroToOne})
        .onlyIf([](const Owner& o) { return o.glowStrength != Animated(0.0); });
}

template <class Owner>
void glowRows(TableBuilder<Owner>& table) {
    table
        .row(&Painted::glowColor,
             {.key = "glow.color", .label = "Colour", .help = "Multiplies the glow."})
        .with(lightAnimationRows<Owner>)
        .with(scheduleRows<Owner>);
}

template <class Owner>
void mapIdRow(TableBuilder<Owner>& table) {
    table.row(&Imported::mapId, {.key = "map_id",
                                 .label = "Map id",
                                 .help = "The id that it has in the map that it came from.",
                                 .inspected = false});
}

template <class Owner>
void gameDataRows(TableBuilder<Owner>& table) {
    table.advancedGroup("Game data")
        .row(&Imported::className,
             {.key = "class",
              .label = "Class",
              .help = "What kind of thing it is: a Tiled class, or an LDtk entity's name."})
        .propertiesRow()
        .with(mapIdRow<Owner>);
}

template <class Owner>
void forEachRow(TableBuilder<Owner>& table) {
    table.advancedGroup("Repeat on the map")
        .row(&Repeating::forEach,
             {.key = "for_each",
              .label = "For each",
              .help = "Puts a copy on every tile, sprite or marker of a kind. Its position is then "
                      "from the centre of each, and flips with it."});
}

template <class Owner>
void casterRows(TableBuilder<Owner>& table, const char* heightKey, const char* depthKey) {
    table
        .row(&Caster::height,
             {.key = heightKey,
              .label = "Height",
              .help = "Sets the length of its shadow from the sun, and from any light that is "
                      "higher. By default it is a full wall: it blocks every lamp, and to the sun "
                      "it has the sun's wall height.",
              .valid = anyDistance,
              .slider = {0, 200},
              .unit = "px",
              .whenEmpty = "Full wall"})
        .row(&Caster::lightDepth,
             {.key = depthKey,
              .label = "Light depth",
              .help = "How far light reaches into it before it has faded. 0 leaves it dark.",
              .valid = anyDistance,
              .slider = {0, 200},
              .unit = "px"});
}

/// `keys` are those of the shape, the foot, the depth and the height.
template <class Owner>
void stanceRows(TableBuilder<Owner>& table, std::array<std::string_view, 4> keys) {
    table
        .row(&Stance::form,
             {.key = keys[0],
              .label = "Shape",
              .help = "Thin is a fence or a sign, round is a tree or a person, and a block is a "
                      "house or a wall. Flat lies on the ground.",
              .choices = {"auto", "flat", "thin", "round", "block"},
              .since = 2})
        .row(&Stance::footRise,
             {.key = keys[1],
              .label = "Foot",
              .help = "How far above its lowest opaque row it meets the ground, in the art's "
                      "pixels. Below 0, it hovers.",
              .valid = {-1000, 1000},
              .slider = {-32, 64},
              .unit = "px",
              .since = 2})
        .row(&Stance::formDepth, {.key = keys[2],
                                  .label = "Depth",
                                  .help = "How far back it reaches. At 0 that is guessed.",
                                  .valid = {0, 10000},
                                  .slider = {0, 200},
                                  .unit = "px",
                                  .since = 2})
        .row(&Stance::formHeight, {.key = keys[3],
                                   .label = "Height",
                                   .help = "How tall it is. At 0 that is guessed.",
                                   .valid = {0, 2000},
                                   .slider = {0, 300},
                                   .unit = "px",
                                   .since = 2});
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
                             .unit = "°/s",
                             .isRate = true})
        .row(&Swirl::motion,
             {.key = "motion",
              .label = "Motion",
              .help =
                  "Flow is a whirlpool that turns for ever; wind twists ever tighter; swing goes "
                  "back and forth.",
              .choices = {"flow", "wind", "swing"}})
        .row(&Swirl::glow,
             {.key = "glow",
              .label = "Arms",
              .help = "The colour of its spiral arms: a portal's glow, or a whirlpool's foam.",
              .translucent = true,
              .since = 2})
        .onlyIf([](const Owner& o) { return o.glow != Swirl().glow; })
        .row(
            &Swirl::light,
            {.key = "light",
             .label = "Light",
             .help =
                 "The intensity of a light in that colour. At 0 the arms do not shine in the dark.",
             .valid = {0, 100},
             .slider = {0, 3},
             .since = 2})
        .row(&Swirl::sparks, {.key = "sparks",
                              .label = "Sparks",
                              .help = "How many sparks in that colour are drawn into it.",
                              .valid = {0, 4},
                              .slider = {0, 2},
                              .since = 2})
        .onlyIf(nullptr);
}

} // namespace duskline
