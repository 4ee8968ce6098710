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
DUSKLINE_MESSAGE(cubeHasNoSize, "expected LUT_3D_SIZE or LUT_1D_SIZE before the colours");
DUSKLINE_MESSAGE(cubeSizeOutOfRange, "the table's size must be a whole number from 2 to %1");
DUSKLINE_MESSAGE(cubeRowCount, "the table's size calls for %1 colours, and it has %2 by here");
DUSKLINE_MESSAGE(cubeExpectedNumbers, "expected a line with %1 numbers, with points for decimals");
DUSKLINE_MESSAGE(cubeUnknownKeyword, "%1 is not a keyword of a .cube file");
DUSKLINE_MESSAGE(cubeDomainEmpty, "the domain that is given above ends before it starts");
DUSKLINE_MESSAGE(notAColorTable, "%1 is not a colour table: use a .cube file, a strip such as "
                                 "1024x32, or a view that was saved for grading, at its full size");

} // namespace duskline::msg
