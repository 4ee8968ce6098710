#pragma once

#include "scene/messages.h"

// What frame/ can report. See base/message.h.
namespace duskline::msg {

DUSKLINE_MESSAGE(shaderIsNoManifest, "is an effect's shader; name the .effect file beside it");
DUSKLINE_MESSAGE(noSuchBuiltInEffect, "no effect called %1 comes with this Duskline");
DUSKLINE_MESSAGE(sheetImageUnread,
                 "tiles of %1 are not drawn: its image was in a format that cannot be read");
DUSKLINE_MESSAGE(tilesOfLayer, "tiles of layer %1");
DUSKLINE_MESSAGE(noSuchSheet, "the scene has no sheet called %1");
DUSKLINE_MESSAGE(sheetTooLarge, "the frames of the sheet %1 are past the limit of %2 pixels in "
                                "all, or one is over 1024x1024 and far larger than its image");
DUSKLINE_MESSAGE(effectHasNoSource, "a custom effect has no source, so it is not drawn");
DUSKLINE_MESSAGE(parameterOf, "the parameter %1 of %2");
DUSKLINE_MESSAGE(parameterUnknown, "%1 is unknown, so it is kept but has no effect");
DUSKLINE_MESSAGE(parameterOfWrongType, "%1 is of the wrong type, so its default is used");
DUSKLINE_MESSAGE(intensityIsZero, "its intensity is 0");
DUSKLINE_MESSAGE(radiusIsZero, "its glare and its fade are 0");
DUSKLINE_MESSAGE(colorIsBlack, "its colour is black");
DUSKLINE_MESSAGE(keysLeaveItDark, "its keys leave it dark whenever its schedule has it on");
DUSKLINE_MESSAGE(zoneKeepsItOff, "the zone that it stands in keeps its schedule off");
DUSKLINE_MESSAGE(lightBuried, "%1: it is buried in a wall at %2, %3, so none of its light comes "
                              "out; move it, or turn its shadows off");
DUSKLINE_MESSAGE(pointSourceAtIt, "%1; point the map or the sheet that names it at its new place");
DUSKLINE_MESSAGE(noSuchFrame, "the sheet %1 has no frame called %2");
DUSKLINE_MESSAGE(syncReadsIt, "%1; \"duskline sync\" reads its source");
DUSKLINE_MESSAGE(tooManyTilesToStand,
                 "things can stand on a map of at most %1 tiles; split it, or make it top-down");
DUSKLINE_MESSAGE(warning, "warning: %1");
DUSKLINE_MESSAGE(neverOn, "it is never on: %1");
DUSKLINE_MESSAGE(noSharedChannel, "it lights nothing, since no lit layer shares a channel with it");
DUSKLINE_MESSAGE(neighbourUnread,
                 "a level beside it cannot be read, so its lamps and shadows are missing here: %1");

} // namespace duskline::msg
