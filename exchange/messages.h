#pragma once

#include "frame/messages.h"

// What exchange/ can report. See base/message.h.
namespace duskline::msg {

DUSKLINE_MESSAGE(notFromExport, "is not from an export, so it is not overwritten; export to "
                                "another folder, or move that file away");
DUSKLINE_MESSAGE(outputTaken, "%1: was written from another scene, %2, so it is not overwritten; "
                              "rename one of the two scenes, or choose another folder");
DUSKLINE_MESSAGE(adapterMissing, "is missing; it is installed with the duskline command");
DUSKLINE_MESSAGE(folderNotMade, "the folder cannot be made: %1");
DUSKLINE_MESSAGE(outputChanged,
                 "was changed after it was written, so it is not overwritten; move it away");
DUSKLINE_MESSAGE(pngStandsIn, "%1: no such file, so %2 is used in its place");
DUSKLINE_MESSAGE(imageFormatUnread, "%1: Duskline reads only PNG, JPEG and Aseprite files; export "
                                    "it as %2 in the same folder, and that is used");
DUSKLINE_MESSAGE(tooManyTiles, "it has more tiles than the limit of %1");
DUSKLINE_MESSAGE(embeddedImageUnread, "%1: an image that is embedded there cannot be read: %2");
DUSKLINE_MESSAGE(xmlEndsEarly, "the file ends too early; it is cut short or a tag is not closed");
DUSKLINE_MESSAGE(invalidXml, "not valid XML: %1");
DUSKLINE_MESSAGE(xmlNotUtf8, "is not valid UTF-8; save it as UTF-8, or declare its encoding");
DUSKLINE_MESSAGE(tagsTooDeep, "tags nest deeper than the limit of %1");
DUSKLINE_MESSAGE(ldtkLevelFile, "is one level of an LDtk project; choose the project's .ldtk file");
DUSKLINE_MESSAGE(valuePastLimits, "the %1 of a %2, %3, is past the limits of %4 to %5");
DUSKLINE_MESSAGE(tiledHasNoLevels, "is a Tiled map, which has no levels to choose from");
DUSKLINE_MESSAGE(nineSliceTooLarge, "an entity's nine-slice has more than 100000 pieces");
DUSKLINE_MESSAGE(backgroundNotDrawn, "the level's background is not drawn: %1");
DUSKLINE_MESSAGE(noSuchIntGridValue, "the layer defines no value %1");
DUSKLINE_MESSAGE(cellPastLimit, "this cell lies past the limit of %1 pixels");
DUSKLINE_MESSAGE(levelLeftProject, "the level %1 has left the project; import another by its name");
DUSKLINE_MESSAGE(noSuchUid, "the project defines nothing with this uid");
DUSKLINE_MESSAGE(ldtkBuiltInTileset, "it is built into LDtk; use a tileset of your own");
DUSKLINE_MESSAGE(tilesNotDrawn, "tiles of %1 are not drawn: %2");
DUSKLINE_MESSAGE(sheetLacksFrame, "the sheet has no frame called %1");
DUSKLINE_MESSAGE(plistNumbers, "%1 should be %2 numbers up to %3, and is %4");
DUSKLINE_MESSAGE(binaryPlist, "is a binary property list; save it as XML (plutil -convert xml1)");
DUSKLINE_MESSAGE(notASheet, "is not a sprite sheet: it has no \"frames\"");
DUSKLINE_MESSAGE(framesTooLarge,
                 "its frames do not fit in a picture at the limit of %1 pixels a side");
DUSKLINE_MESSAGE(
    badMesh,
    "a frame's \"triangles\" should be up to %1 threes of indices into its \"verticesUV\"");
DUSKLINE_MESSAGE(noFrames, "has no frames");
DUSKLINE_MESSAGE(tagsInDoubt, "the names of its frames do not tell which tag has which, so its "
                              "tags are left out; export it with the file name format {title} "
                              "#{tag} {frame} and with split tags, or use the .aseprite file");
DUSKLINE_MESSAGE(unknownCompression, "the compression %1 is unknown");
DUSKLINE_MESSAGE(inflatesTooFar, "its data inflates past the %1 cells of its size");
DUSKLINE_MESSAGE(notAGid, "%1 is not a GID");
DUSKLINE_MESSAGE(noData, "it has no data");
DUSKLINE_MESSAGE(unknownEncoding, "the encoding %1 is unknown");
DUSKLINE_MESSAGE(wrongCellCount, "its data holds %1 cells, and its size needs %2");
DUSKLINE_MESSAGE(notTiledFile, "is not a file of Tiled's");
DUSKLINE_MESSAGE(shouldBeText, "%1 should be a text");
DUSKLINE_MESSAGE(shouldBeNumber, "%1 should be a number from %2 to %3, and is %4");
DUSKLINE_MESSAGE(attributeMissing, "%1 is missing");
DUSKLINE_MESSAGE(shouldBeColor, "%1 should be a colour, and is %2");
DUSKLINE_MESSAGE(shouldBeObject, "expected an object in { }, found %1");
DUSKLINE_MESSAGE(shouldBeList, "%1 should be a list");
DUSKLINE_MESSAGE(tileShapesTooLarge, "a tile's shapes can have at most %1 points");
DUSKLINE_MESSAGE(automappingTiles, "they are Tiled's own, for automapping rules");
DUSKLINE_MESSAGE(notATileset, "is not a Tiled tileset");
DUSKLINE_MESSAGE(templateMissing,
                 "objects of a missing template have only what the map says of them: %1");
DUSKLINE_MESSAGE(notATemplate, "is not a Tiled template");
DUSKLINE_MESSAGE(
    templatesNest,
    "the template's object names the template %1; templates cannot nest or form a cycle");
DUSKLINE_MESSAGE(unknownOrientation, "the orientation %1 cannot be read; orthogonal, isometric, "
                                     "staggered, hexagonal and oblique can");
DUSKLINE_MESSAGE(
    classesTooLarge,
    "its classes give the map more values, or nest deeper, than the limit of %1 values, %2 deep");
DUSKLINE_MESSAGE(unknownBlendMode, "the blend mode %1 is unknown");
DUSKLINE_MESSAGE(unknownLayerType, "the layer type %1 is unknown");
DUSKLINE_MESSAGE(layerNotDrawn, "the layer %1 is not drawn: %2");
DUSKLINE_MESSAGE(tooManyCells, "past the limit of %1 cells in a layer, or %2 in a map");
DUSKLINE_MESSAGE(tilePastLimit, "a tile lies past the limit of %1 pixels");
DUSKLINE_MESSAGE(notAMapButTiledFile, "is a Tiled %1; choose a map that uses it");
DUSKLINE_MESSAGE(sceneIsNoMap, "is a Duskline scene, not a map");
DUSKLINE_MESSAGE(notAMap, "is not a Tiled map, an LDtk project or a sprite sheet");
DUSKLINE_MESSAGE(filmNotEncoded, "the film cannot be encoded");
DUSKLINE_MESSAGE(webRuntimeMissing, "this build of Duskline has no web runtime; in its source "
                                    "folder, run scripts/build-web to add it");
DUSKLINE_MESSAGE(pageTooLarge, "its files come to more than %1 MB, which is too much for one page; "
                               "export it for the web instead");
DUSKLINE_MESSAGE(noMemoryForSource, "there is not enough memory to read a source");
DUSKLINE_MESSAGE(aBake, "a bake");
DUSKLINE_MESSAGE(
    notFromBake,
    "is not from a bake, so it is not overwritten; bake to another folder, or move that file away");
DUSKLINE_MESSAGE(bakeTooLarge, "the level is past the limit of %1 texels for each hour; bake a "
                               "part of it, or at a smaller scale");
DUSKLINE_MESSAGE(notAnHour, "%1 is neither an hour nor one of the scene's moments");
DUSKLINE_MESSAGE(noHourGiven, "no hour is given");
DUSKLINE_MESSAGE(objectLeftMap,
                 "%1 has left the map; it is kept, hidden, for the changes made to it");
DUSKLINE_MESSAGE(layerLeftMap,
                 "layer %1 has left the map; it is kept for what was added to it or refers to it");
DUSKLINE_MESSAGE(tooManyTags, "the file has more tags than the limit of %1");
DUSKLINE_MESSAGE(noLevel, "has no level");
DUSKLINE_MESSAGE(noSuchLevel, "has no level called %1");
DUSKLINE_MESSAGE(itsLevelsAre, "%1; its levels are %2");
DUSKLINE_MESSAGE(andMore, "%1 and more");
DUSKLINE_MESSAGE(gidInNoTileset,
                 "the GID %1%2 is in no tileset%3, so it and any like it are left as gaps");
DUSKLINE_MESSAGE(atCell, " at column %1, row %2");
DUSKLINE_MESSAGE(tilesetLacksTile, " (%1 has no tile %2)");

DUSKLINE_MESSAGE(hideHelperLayer, "Hide %1, a layer that the game should not show");
DUSKLINE_MESSAGE(lightAsOutdoors, "Add the day, with the sun and the moon");
DUSKLINE_MESSAGE(addSunAndMoon, "Add the sun and the moon");
DUSKLINE_MESSAGE(lightAsIndoors, "Add the day, with no sun under the roof");
DUSKLINE_MESSAGE(suitNightToDarkArt, "Lighten the dark, since the art is dark already");
DUSKLINE_MESSAGE(standSpritesOf, "Stand up sprites (%1) of layer %2");
DUSKLINE_MESSAGE(dropCollisionShadows, "Switch off %1, since things cast their own shadows");
DUSKLINE_MESSAGE(castShadowsFrom, "Cast shadows from the walls of layer %1");
DUSKLINE_MESSAGE(makeBackdropsUpTo, "Make backdrops of the layers up to %1");
DUSKLINE_MESSAGE(takeGroundFrom, "Take the solid ground from layer %1");
DUSKLINE_MESSAGE(dimUnderPlatformsOf, "Let the one-way platforms of layer %1 only dim the light");
DUSKLINE_MESSAGE(replaceSkyTilesOf, "Show the skybox in place of the sky tiles of layer %1");
DUSKLINE_MESSAGE(shutEdges, "Keep daylight from the edges where the level goes on underground");
DUSKLINE_MESSAGE(suitUnderground, "Suit the dark of the caves to the art");
DUSKLINE_MESSAGE(lightWindows, "Light the windows in the walls");
DUSKLINE_MESSAGE(putLightsOn, "Put a light on every %1");

DUSKLINE_MESSAGE(notAWorld, "is not a Tiled world: it has neither \"maps\" nor \"patterns\"");
DUSKLINE_MESSAGE(badWorldPattern, "a pattern is a regular expression with two groups, for x and y");
DUSKLINE_MESSAGE(tooManyFolders, "there are more folders than the limit of %1");
DUSKLINE_MESSAGE(holdsNoMaps, "holds no Tiled map and no LDtk level");
DUSKLINE_MESSAGE(levelIsNew, "the level %1 is new");
DUSKLINE_MESSAGE(levelIsGone, "the level %1 is gone; its scene is kept");
DUSKLINE_MESSAGE(levelIsRenamed, "the level %1 is now called %2");
DUSKLINE_MESSAGE(levelHasMoved, "the level %1 has moved");
DUSKLINE_MESSAGE(sceneIsStale,
                 "the scene is stale: it is out of date with %1; run \"duskline sync\"");
DUSKLINE_MESSAGE(projectIsStale, "the project is stale: %1; run \"duskline sync\"");
DUSKLINE_MESSAGE(theProject, "project");
DUSKLINE_MESSAGE(noDayForNewLevels, "there is no day called %1 for new levels to follow");
DUSKLINE_MESSAGE(tilesetImageGone, "the rules of the tileset %1 light nothing, since %2 is gone");
DUSKLINE_MESSAGE(shinesTooFar, "it reaches the level %1, which is too far off to show its light");
DUSKLINE_MESSAGE(sceneOutsideProject,
                 "a project's scenes lie in or below its folder; move this one there first");
DUSKLINE_MESSAGE(stageSync, "reading");
DUSKLINE_MESSAGE(stageCompare, "comparing");
DUSKLINE_MESSAGE(stageLook, "looking at");
DUSKLINE_MESSAGE(stageLight, "lighting");
DUSKLINE_MESSAGE(stageSave, "saving");
DUSKLINE_MESSAGE(stageExport, "exporting");

} // namespace duskline::msg
