#include "scene/tables.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

namespace {

void surfaceRows(TableBuilder<Sprite>& table) {
    table.advancedGroup("Normal map")
        .row(&Sprite::normalMap,
             {.key = "normal.map",
              .label = "Map",
              .help = "Gives the sprite relief. Unset, it is NAME_n.png or NAME_normal.png beside "
                      "the image, if there is one.",
              .whenEmpty = "By file name",
              .pathKind = Kind::ImagePath})
        .row(&Sprite::normalStrength, {.key = "normal.strength",
                                       .label = "Strength",
                                       .help = "Scales the slopes. 0 is flat.",
                                       .valid = {0, 16},
                                       .slider = {0, 3}})
        .row(&Sprite::normalFlipY,
             {.key = "normal.green_down",
              .label = "Green down",
              .help = "For a map in which green means down, as for DirectX, and not up."})
        .advancedGroup("Glow")
        .row(&Sprite::glowStrength,
             {.key = "glow.strength",
              .label = "Strength",
              .help = "How brightly the glow map, or else the whole sprite, shines in the dark.",
              .valid = zeroToOne,
              .slider = zeroToOne})
        .onlyIf([](const Sprite& s) { return s.glowStrength != Animated(0.0); })
        .row(&Sprite::glowMap,
             {.key = "glow.map",
              .label = "Map",
              .help = "What glows, on black. Unset, it is NAME_e.png, NAME_emissive.png or "
                      "NAME_glow.png beside the image, if there is one.",
              .whenEmpty = "By file name",
              .pathKind = Kind::ImagePath})
        .row(&Sprite::glowColor,
             {.key = "glow.color", .label = "Colour", .help = "Multiplies the glow."})
        .with(waverRows<Sprite>)
        .with(scheduleRows<Sprite>)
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
            .row(&Sprite::image, {.key = "image",
                                  .label = "Image",
                                  .help = "A PNG or JPEG file, relative to the scene file.",
                                  .whenEmpty = "None",
                                  .pathKind = Kind::ImagePath})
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
            .group("Look")
            .row(&Sprite::tint, {.key = "tint",
                                 .label = "Tint",
                                 .help = "Multiplies the image. White leaves it as painted.",
                                 .translucent = true})
            .row(&Sprite::opacity, {.key = "opacity",
                                    .label = "Opacity",
                                    .help = "From invisible at 0 to solid at 1.",
                                    .valid = zeroToOne,
                                    .slider = zeroToOne})
            .row(&Sprite::filter,
                 {.key = "filter",
                  .label = "Filter",
                  .help = "How the image is enlarged: nearest keeps pixel art crisp; linear "
                          "suits painted art.",
                  .choices = {"nearest", "linear"}})
            .with(surfaceRows)
            .customProperties()
            .build();
    return table;
}

} // namespace duskline
