#include "scene/tables.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

const Table& tableOf(const Tiles& /*tiles*/) {
    static const Table table =
        TableBuilder<Tiles>("tiles", "Tiles")
            .nameAndVisibility()
            .position()
            .row(&Tiles::scale, {.key = "scale",
                                 .label = "Scale",
                                 .help = "The stretch about its position.",
                                 .valid = {1e-3, 1e3},
                                 .isFactor = true})
            .group("Look")
            .with(lookRows<Tiles>)
            .advancedGroup("Painted sky")
            .row(&Tiles::skyTiles,
                 {.key = "sky_tiles",
                  .label = "Sky tiles",
                  .help = "For a sky that is painted on the ground's own layer: these tiles are "
                          "left out, so that the skybox shows in their place.",
                  .since = 2})
            .advancedGroup("Normal map")
            .with(normalMapRows<Tiles>)
            .advancedGroup("Glow")
            .with(glowStrengthRow<Tiles>)
            .with(glowRows<Tiles>)
            .customProperties()
            .with(mapIdRow<Tiles>)
            .row(&Tiles::grid, {.key = "grid",
                                .label = "Grid",
                                .help = "Which tile lies where. An import writes it.",
                                .inspected = false})
            .build();
    return table;
}

const Table& tableOf(const Marker& /*marker*/) {
    static const Table table =
        TableBuilder<Marker>("marker", "Marker")
            .nameAndVisibility()
            .position()
            .rotation("The turn about its position, clockwise.")
            .row(&Marker::shape,
                 {.key = "shape",
                  .label = "Shape",
                  .help = "A marker is never drawn. It is a place or an area for the game, and for "
                          "lights and occluders to follow.",
                  .choices = {"point", "box", "ellipse", "polygon", "line"}})
            .onlyIf([](const Marker& m) { return m.hasSize(); })
            .row(&Marker::size, {.key = "size",
                                 .label = "Size",
                                 .help = "The width and height of a box or an ellipse.",
                                 .valid = anyDistance,
                                 .unit = "px"})
            .row(&Marker::origin,
                 {.key = "origin",
                  .label = "Origin",
                  .help = "The point of a box or an ellipse that stands at its position, from (0, "
                          "0) at the top left to (1, 1) at the bottom right.",
                  .valid = {-1e3, 1e3}})
            .onlyIf([](const Marker& m) { return m.hasPoints(); })
            .row(&Marker::points,
                 {.key = "points",
                  .label = "Points",
                  .help = "The corners of a polygon or a line, relative to its position.",
                  .valid = anyCoordinate})
            .with(gameDataRows<Marker>)
            .build();
    return table;
}

const Table& tableOf(const ThingRule& /*rule*/) {
    static const Table table =
        TableBuilder<ThingRule>("thing", "Thing")
            .nameAndVisibility()
            .with(stanceRows<ThingRule>,
                  std::array<std::string_view, 4>{"shape", "foot", "depth", "height"})
            .advancedGroup("Which things")
            .row(&Repeating::forEach,
                 {.key = "for_each",
                  .label = "For each",
                  .help = "It corrects each such sprite, and each thing that has such a tile.",
                  .since = 2})
            .row(&ThingRule::size,
                 {.key = "size",
                  .label = "Of size",
                  .help = "Unless it is 0, only things of this width and height are corrected.",
                  .valid = anyDistance,
                  .unit = "px",
                  .since = 2})
            .row(&ThingRule::joins,
                 {.key = "joins",
                  .label = "Joins",
                  .help = "It is one thing with each that touches it and has such a tile.",
                  .since = 2})
            .row(&ThingRule::splits, {.key = "splits",
                                      .label = "Split off",
                                      .help = "Its tiles make things only with each other.",
                                      .since = 2})
            .customProperties()
            .build();
    return table;
}

} // namespace duskline
