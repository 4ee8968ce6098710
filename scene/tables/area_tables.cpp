#include "scene/tables.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

const Table& tableOf(const Occluder& /*occluder*/) {
    static const Table table =
        TableBuilder<Occluder>("occluder", "Occluder")
            .nameAndVisibility()
            .position()
            .rotation("The turn about its position, clockwise.")
            .row(&Occluder::shape,
                 {.key = "shape",
                  .label = "Shape",
                  .help = "A polygon closes its points; a wall leaves them an open line. Whole, "
                          "collision and art take the cells, the collision shapes or the opaque "
                          "pixels of what it is repeated on.",
                  .choices = {"polygon", "box", "circle", "wall", "whole", "collision", "art"}})
            .onlyIf([](const Occluder& o) {
                return o.shape == OccluderShape::Polygon || o.shape == OccluderShape::Wall;
            })
            .row(&Occluder::points,
                 {.key = "points",
                  .label = "Points",
                  .help = "The corners of a polygon or a wall, relative to its position.",
                  .valid = anyCoordinate})
            .onlyIf([](const Occluder& o) { return o.shape == OccluderShape::Box; })
            .row(&Occluder::size, {.key = "size",
                                   .label = "Size",
                                   .help = "A box's width and height, about its position.",
                                   .valid = anyDistance,
                                   .unit = "px"})
            .onlyIf([](const Occluder& o) { return o.shape == OccluderShape::Circle; })
            .row(&Occluder::radius, {.key = "radius",
                                     .label = "Radius",
                                     .help = "A circle's radius.",
                                     .valid = anyDistance,
                                     .slider = {0, 128},
                                     .unit = "px"})
            .with(forEachRow<Occluder>)
            .group("Shadow")
            .with(casterRows<Occluder>, "height", "light_depth")
            .row(&Occluder::passes,
                 {.key = "passes",
                  .label = "Lets through",
                  .help = "The light that passes it, as through stained glass. Black is none.",
                  .since = 2})
            .customProperties()
            .build();
    return table;
}

const Table& tableOf(const Zone& /*zone*/) {
    static const Table table =
        TableBuilder<Zone>("zone", "Zone")
            .nameAndVisibility()
            .position()
            .row(&Zone::points, {.key = "points",
                                 .label = "Points",
                                 .help = "Its corners, relative to its position.",
                                 .valid = anyCoordinate})
            .row(&Zone::ambient,
                 {.key = "ambient",
                  .label = "Ambient",
                  .help = "Takes the place of the sky, the sun and the night, as far as its alpha "
                          "says.",
                  .translucent = true})
            .row(&Zone::feather, {.key = "feather",
                                  .label = "Soft edge",
                                  .help = "How far outside its outline it fades away.",
                                  .valid = anyDistance,
                                  .slider = {0, 200},
                                  .unit = "px"})
            .row(&Zone::roofed, {.key = "roofed",
                                 .label = "Roofed",
                                 .help = "Under a roof, the sun and the moon come in only by gaps "
                                         "in its walls. With none, they shine all over it.",
                                 .since = 2})
            .row(&Zone::daylight, {.key = "daylight",
                                   .label = "Daylight",
                                   .help = "How brightly they shine where they come in.",
                                   .valid = zeroToOne,
                                   .slider = zeroToOne,
                                   .since = 2})
            .row(&Zone::lut,
                 {.key = "lut",
                  .label = "Colour table",
                  .help = "Grades the whole picture while the middle of the view is in it.",
                  .whenEmpty = "None",
                  .textKind = Kind::ImagePath,
                  .since = 2})
            .row(&Zone::time, {.key = "lamps",
                               .label = "Lamps see",
                               .help = "What time it is in here for a schedule that names dusk or "
                                       "dawn. With ambient, a dark zone keeps night lamps on all "
                                       "day, and none is ever kept off.",
                               .choices = {"ambient", "night", "day", "clock"}})
            .customProperties()
            .build();
    return table;
}

const Table& tableOf(const BlackHole& /*hole*/) {
    static const Table table =
        TableBuilder<BlackHole>("black_hole", "Black hole")
            .nameAndVisibility()
            .position()
            .row(&BlackHole::radius, {.key = "radius",
                                      .label = "Radius",
                                      .help = "How far it bends what is drawn behind it.",
                                      .valid = anyDistance,
                                      .slider = {0, 400},
                                      .unit = "px"})
            .row(&BlackHole::core, {.key = "core",
                                    .label = "Core",
                                    .help = "The radius of its black middle.",
                                    .valid = anyDistance,
                                    .slider = {0, 100},
                                    .unit = "px"})
            .row(&BlackHole::rim, {.key = "rim",
                                   .label = "Rim",
                                   .help = "The ring of light round the core.",
                                   .translucent = true})
            .row(&BlackHole::pull, {.key = "pull",
                                    .label = "Pull",
                                    .help = "How far the picture is drawn inward.",
                                    .valid = zeroToOne,
                                    .slider = zeroToOne})
            .with(swirlRows<BlackHole>)
            .advancedGroup("Timing")
            .with(scheduleRows<BlackHole>)
            .customProperties()
            .build();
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
