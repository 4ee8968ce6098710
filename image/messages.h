#pragma once

#include "base/messages.h"

// What image/ can report. See base/message.h.
namespace duskline::msg {

DUSKLINE_MESSAGE(asepriteTooLarge, "its layers and frames are past the limit of %1 pixels in all");
DUSKLINE_MESSAGE(celTooLarge, "a cel or a tileset is past the limit of %1 pixels a side");
DUSKLINE_MESSAGE(celCutShort, "a cel or a tileset of the Aseprite file is cut short");
DUSKLINE_MESSAGE(tilemapLacksTileset, "a tilemap layer's tileset is not in the file");
DUSKLINE_MESSAGE(asepriteCutShort, "the Aseprite file is cut short or damaged");
DUSKLINE_MESSAGE(asepriteHeaderDamaged, "the Aseprite file's header is damaged");
DUSKLINE_MESSAGE(asepriteFrameDamaged, "frame %1 of the Aseprite file is damaged");
DUSKLINE_MESSAGE(asepriteLayerUnknown,
                 "a layer is of a type or a blend mode that this Duskline does not know");
DUSKLINE_MESSAGE(asepriteTooManyLayers, "it is past the limit of %1 layers, in groups %2 deep");
DUSKLINE_MESSAGE(celDamaged, "a cel of the Aseprite file is damaged");
DUSKLINE_MESSAGE(tilemapNot32Bits, "a tilemap's tiles are not of 32 bits");
DUSKLINE_MESSAGE(notAseprite, "is not an Aseprite file");
DUSKLINE_MESSAGE(imageTooLarge, "the picture is %1x%2 pixels, past the limit of %3 a side");
DUSKLINE_MESSAGE(gitLfsPointer, "is a Git LFS pointer, not the picture; run \"git lfs pull\"");
DUSKLINE_MESSAGE(notAnImage, "is not a PNG or JPEG picture, nor an Aseprite file");
DUSKLINE_MESSAGE(pngDamaged, "the PNG is damaged: %1");
DUSKLINE_MESSAGE(jpegDamaged, "the JPEG is damaged: %1");
DUSKLINE_MESSAGE(pngNotEncoded, "the PNG cannot be encoded: %1");

} // namespace duskline::msg
