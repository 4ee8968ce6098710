#include "scene/tables.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

namespace {

void pictureRows(TableBuilder<Sprite>& table) {
    table.onlyIf([](const Sprite& s) { return s.sheet.empty() && !s.fromTiles; })
        .row(&Sprite::image, {.key = "image",
                              .label = "Image",
                              .help = "A PNG, JPEG or Aseprite file, relative to the scene file.",
                              .whenEmpty = "None",
                              .textKind = Kind::ImagePath})
        .onlyIf([](const Sprite& s) { return !s.sheet.empty(); })
        .row(&Sprite::sheet,
             {.key = "sheet",
              .label = "Sheet",
              .help = "The name of one of the scene's sheets, in place of an image.",
              .inspected = false})
        .row(&Sprite::frame,
             {.key = "frame",
              .label = "Frame",
              .help = "The name or the number of a frame, a tile or an animation of its sheet.",
              .textKind = Kind::FrameName})
        .row(&Sprite::frameSpeed, {.key = "play.speed",
                                   .label = "Play speed",
                                   .help = "How fast an animation runs. 0 holds it.",
                                   .valid = {-1000, 1000},
                                   .slider = {0, 4},
                                   .unit = "×",
                                   .isRate = true})
        .row(&Sprite::frameStart,
             {.key = "play.start",
              .label = "Head start",
              .help = "How far into its animation it begins, so that neighbours are out of step.",
              .valid = {0, 1e6},
              .slider = {0, 2},
              .unit = "s"})
        .onlyIf([](const Sprite& s) { return bool(s.fromTiles); })
        .row(&Sprite::fromTiles,
             {.key = "tiles.which",
              .label = "Tiles",
              .help =
                  "In place of an image, it shows those of its layer's tiles that lie under it, "
                  "so that effects act on them as one surface.",
              .since = 2})
        .row(&Sprite::tilesSize,
             {.key = "tiles.size",
              .label = "Size",
              .help = "The width and height of the area that it takes them from.",
              .valid = {1, 2048},
              .unit = "px",
              .since = 2});
}

void cropRows(TableBuilder<Sprite>& table) {
    table.advancedGroup("Crop and repeat")
        .row(&Sprite::cropFrom,
             {.key = "crop.from",
              .label = "From",
              .help = "The top left of the part that is shown, as shares of the image. Below 0, "
                      "the image repeats.",
              .valid = {-1e5, 1e5}})
        .row(&Sprite::cropTo, {.key = "crop.to",
                               .label = "To",
                               .help = "The bottom right of that part. Above 1, the image repeats.",
                               .valid = {-1e5, 1e5}})
        .row(&Sprite::repeatX, {.key = "repeat_x",
                                .label = "Repeat X",
                                .help = "Repeats the image without end, to the left and right."})
        .row(&Sprite::repeatY, {.key = "repeat_y",
                                .label = "Repeat Y",
                                .help = "Repeats the image without end, up and down."});
}

void surfaceRows(TableBuilder<Sprite>& table) {
    table.advancedGroup("Normal map")
        .row(&Sprite::normalMap,
             {.key = "normal.map",
              .label = "Map",
              .help = "Its normal map. Unset, it is NAME_n.png or NAME_normal.png beside "
                      "the image, if there is one.",
              .whenEmpty = "By file name",
              .textKind = Kind::ImagePath})
        .with(normalMapRows<Sprite>)
        .advancedGroup("Glow")
        .with(glowStrengthRow<Sprite>)
        .row(&Sprite::emissiveMap, {.key = "glow.map",
                                    .label = "Map",
                                    .help = "Its emissive map: what glows, on black. Unset, it is "
                                            "NAME_e.png, NAME_emissive.png or "
                                            "NAME_glow.png beside the image, if there is one.",
                                    .whenEmpty = "By file name",
                                    .textKind = Kind::ImagePath})
        .with(glowRows<Sprite>)
        .advancedGroup("Shadow")
        .row(&Sprite::outline,
             {.key = "shadow.outline",
              .label = "Outline",
              .help = "Makes the sprite an occluder of this shape, in the image's pixels. The "
                      "editor traces it from the alpha.",
              .valid = anyCoordinate})
        .onlyIf([](const Sprite& s) { return !s.outline.empty(); })
        .with(casterRows<Sprite>, "shadow.height", "shadow.light_depth");
}

} // namespace

const Table& tableOf(const Sprite& /*sprite*/) {
    static const Table table =
        TableBuilder<Sprite>("sprite", "Sprite")
            .nameAndVisibility()
            .with(pictureRows)
            .group("Placement")
            .position()
            .rotation("The turn about the origin, clockwise.")
            .row(&Sprite::scale, {.key = "scale",
                                  .label = "Scale",
                                  .help = "The stretch about the origin; 1 is the image's size.",
                                  .valid = {-1e5, 1e5},
                                  .isFactor = true})
            .row(&Sprite::origin,
                 {.key = "origin",
                  .label = "Origin",
                  .help = "The point of the sprite that stands at its position, from (0, 0) at "
                          "the top left to (1, 1) at the bottom right.",
                  .valid = {-1e3, 1e3}})
            .row(&Sprite::flipX,
                 {.key = "flip_x", .label = "Flip X", .help = "Mirrors left and right, in place."})
            .row(&Sprite::flipY,
                 {.key = "flip_y", .label = "Flip Y", .help = "Mirrors top and bottom, in place."})
            .group("Standing")
            .row(&Sprite::stands,
                 {.key = "stands",
                  .label = "Stands",
                  .help = "In a three-quarter or an isometric scene, it stands on its lowest "
                          "opaque row, is lit from there, and casts its silhouette's shadow.",
                  .since = 2})
            .onlyIf([](const Sprite& s) { return s.stands; })
            .with(stanceRows<Sprite>,
                  std::array<std::string_view, 4>{"stand.shape", "stand.foot", "stand.depth",
                                                  "stand.height"})
            .group("Look")
            .with(lookRows<Sprite>)
            .row(&Sprite::sway,
                 {.key = "sway",
                  .label = "Sway",
                  .help = "How far the wind bends it: about 0.3 for a tree, and 1 for reeds.",
                  .valid = {0, 4},
                  .slider = zeroToOne,
                  .since = 2})
            .with(cropRows)
            .with(surfaceRows)
            .with(gameDataRows<Sprite>)
            .build();
    return table;
}

} // namespace duskline
