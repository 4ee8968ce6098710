#include "scene/tables.h"
#include "scene/tables/table_builder.h"

namespace duskline {

const Table& tableOf(const Sprite& /*sprite*/) {
    static const Table table =
        TableBuilder<Sprite>("sprite", "Sprite")
            .nameAndVisibility()
            .row(&Sprite::image, {.key = "image",
                                  .label = "Image",
                                  .help = "A PNG or JPEG file, relative to the scene file.",
                                  .imagePath = true})
            .group("Placement")
            .position()
            .row(&Sprite::rotation, {.key = "rotation",
                                     .label = "Rotation",
                                     .help = "The turn about the origin, clockwise.",
                                     .valid = anyAngle,
                                     .slider = {-180, 180},
                                     .unit = "°"})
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
            .customProperties()
            .build();
    return table;
}

} // namespace duskline
