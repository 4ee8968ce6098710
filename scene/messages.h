#pragma once

#include "base/messages.h"

// What scene/ can report. See base/message.h.
namespace duskline::msg {

DUSKLINE_MESSAGE(mergeConflict, "a merge conflict marker; resolve the conflict first");
DUSKLINE_MESSAGE(fileEmpty, "the file is empty");
DUSKLINE_MESSAGE(tooManyObjects, "there are more objects than the limit of %1");
DUSKLINE_MESSAGE(aNumberInRange, "a number from %1 to %2");
DUSKLINE_MESSAGE(shapeTooLarge, "a shape can have at most %1 points");
DUSKLINE_MESSAGE(badParameterKey, "%1 cannot be a key: it must be a lower-case GLSL name, used "
                                  "once, that is no swizzle and not one of the shader's inputs");
DUSKLINE_MESSAGE(aNumberParameter, "the key of a parameter that is a number");
DUSKLINE_MESSAGE(tooManyPhases, "an effect can have at most %1 phases");
DUSKLINE_MESSAGE(anEffect, "a Duskline effect");
DUSKLINE_MESSAGE(noEffectFunction, "has no function \"vec4 effect(vec2 uv)\"");
DUSKLINE_MESSAGE(tooManyParameters, "an effect can have at most %1 parameters");
DUSKLINE_MESSAGE(fewerTilesThanCount, "it holds fewer tiles than \"count\" says");
DUSKLINE_MESSAGE(tilePastCoordinates, "a tile lies past the limit of coordinates");
DUSKLINE_MESSAGE(noSuchStamp, "a tile names a stamp that is not there");
DUSKLINE_MESSAGE(moreTilesThanCount, "it holds more tiles than \"count\" says");
DUSKLINE_MESSAGE(badStamp, "a stamp begins with an index in \"sheets\", and a tile's number");
DUSKLINE_MESSAGE(tooManyTilesInScene, "a scene can have at most %1 tiles");
DUSKLINE_MESSAGE(anObject, "an object");
DUSKLINE_MESSAGE(aListOf, "a list of %1");
DUSKLINE_MESSAGE(expected, "expected %1, found %2");
DUSKLINE_MESSAGE(aBoolean, "true or false");
DUSKLINE_MESSAGE(aText, "a text in quotes");
DUSKLINE_MESSAGE(aNumber, "a number");
DUSKLINE_MESSAGE(aWholeNumber, "a whole number");
DUSKLINE_MESSAGE(aListOfNumbers, "a list of %1 numbers");
DUSKLINE_MESSAGE(aPoint, "two numbers such as [1, 2]");
DUSKLINE_MESSAGE(aColor, "a colour, \"#RRGGBB\" or \"#RRGGBBAA\"");
DUSKLINE_MESSAGE(keyMissing, "the key %1 is missing");
DUSKLINE_MESSAGE(keyNotAllowed, "this key is unknown; the keys here are %1");
DUSKLINE_MESSAGE(wrongFormat, "not %1: it lacks \"format\": %2");
DUSKLINE_MESSAGE(laterVersion,
                 "the file is of format version %1, and this Duskline reads up to version %2");
DUSKLINE_MESSAGE(aVersion, "a whole number from 1 to %1");
DUSKLINE_MESSAGE(anObjectInBraces, "an object in { }");
DUSKLINE_MESSAGE(aList, "a list in [ ]");
DUSKLINE_MESSAGE(fileIsUtf16, "the file is UTF-16; save it as UTF-8");
DUSKLINE_MESSAGE(jsonComment, "a comment, which JSON does not allow");
DUSKLINE_MESSAGE(jsonEndsEarly,
                 "the file ends too early; it is cut short or a bracket is not closed");
DUSKLINE_MESSAGE(trailingComma,
                 "a trailing comma before this closing bracket, which JSON does not allow");
DUSKLINE_MESSAGE(commaMissing, "a comma or a closing bracket is missing before this");
DUSKLINE_MESSAGE(jsonNotUtf8, "the text is not UTF-8; save the file as UTF-8");
DUSKLINE_MESSAGE(singleBackslash, "a single backslash in a text; write / in paths");
DUSKLINE_MESSAGE(invalidJson, "not valid JSON: %1");
DUSKLINE_MESSAGE(keyDoubled, "the key %1 stands twice in one object");
DUSKLINE_MESSAGE(aScene, "a Duskline scene");
DUSKLINE_MESSAGE(presetUnnamed, "a preset needs a name");
DUSKLINE_MESSAGE(presetsInCircle, "the preset %1 follows others in a circle");
DUSKLINE_MESSAGE(presetsTooDeep, "presets follow each other past the limit of %1");
DUSKLINE_MESSAGE(tooManyEffects, "a sprite can have at most %1 effects");
DUSKLINE_MESSAGE(
    notAScene,
    "is not a scene; open it in the editor, or use \"duskline import\" on a map, to make one");
DUSKLINE_MESSAGE(noMemoryToOpen, "there is not enough memory to open it");
DUSKLINE_MESSAGE(notKeyable, "this property cannot have keys");
DUSKLINE_MESSAGE(noKeys, "there must be at least one key");
DUSKLINE_MESSAGE(writeInSection, "; write %1: {%2: ...}");
DUSKLINE_MESSAGE(didYouMean, "; did you mean %1?");
DUSKLINE_MESSAGE(withId, "with id %1");
DUSKLINE_MESSAGE(presetNamed, "preset %1");
DUSKLINE_MESSAGE(spriteHasNoImage, "%1: it has no image, so it is not drawn");
DUSKLINE_MESSAGE(effectOf, "%1, effect");
DUSKLINE_MESSAGE(
    occluderHasNoPoints,
    "%1: it has too few \"points\" to cast a shadow; a box or a circle needs \"shape\"");
DUSKLINE_MESSAGE(zoneHasNoPoints, "%1: it has too few points to cover anything");
DUSKLINE_MESSAGE(noSuchPreset,
                 "%1: the scene has no preset called %2, so it shines as a plain light");
DUSKLINE_MESSAGE(noSuchLayer, "%1: no layer is called %2, so it stands nowhere");
DUSKLINE_MESSAGE(unknownType,
                 "%1: the type %2 is unknown, so it is kept but not drawn; the types are %3");
DUSKLINE_MESSAGE(scheduleAlwaysOn,
                 "%1: it is to come on and go off at the same hour, so it is always on");
DUSKLINE_MESSAGE(noSuchMoment, "%1: the scene has no moment called %2, so it is always on");
DUSKLINE_MESSAGE(
    unknownInKey,
    "%1: a key of %2 has %3, which has no effect; a key takes \"hour\", \"value\" and \"ease\"");
DUSKLINE_MESSAGE(unknownKey, "%1: the key %2 is unknown, so it is kept but has no effect%3");
DUSKLINE_MESSAGE(tooManyValues, "the file has more values than the limit of %1");
DUSKLINE_MESSAGE(tooManyLayers, "there are more layers than the limit of %1");
DUSKLINE_MESSAGE(tooManyPoints, "a shape has more points than the limit of %1");
DUSKLINE_MESSAGE(bracketsTooDeep, "brackets nest deeper than the limit of %1");
DUSKLINE_MESSAGE(eitherOf, "%1 or %2");
DUSKLINE_MESSAGE(notWritten, "is not written, since it could not be opened again: %1");
DUSKLINE_MESSAGE(sceneTooLarge, "it is past the limit of %1 MB");
DUSKLINE_MESSAGE(typeAndName, "%1 %2");
DUSKLINE_MESSAGE(theScene, "scene");
DUSKLINE_MESSAGE(noCollisionShapes, "nothing that it is repeated on has a collision shape");
DUSKLINE_MESSAGE(nothingMatches,
                 "nothing that is shown matches its \"for_each\", so it stands nowhere");
DUSKLINE_MESSAGE(layerType, "layer");
DUSKLINE_MESSAGE(spriteType, "sprite");
DUSKLINE_MESSAGE(lightType, "light");
DUSKLINE_MESSAGE(occluderType, "occluder");
DUSKLINE_MESSAGE(zoneType, "zone");
DUSKLINE_MESSAGE(blackHoleType, "black_hole");
DUSKLINE_MESSAGE(tilesType, "tiles");
DUSKLINE_MESSAGE(markerType, "marker");
DUSKLINE_MESSAGE(thingType, "thing");
DUSKLINE_MESSAGE(objectType, "object");

DUSKLINE_MESSAGE(waterType, "water");
DUSKLINE_MESSAGE(lutType, "colour table");
DUSKLINE_MESSAGE(stateNamed, "state %1");
DUSKLINE_MESSAGE(stateNameTaken, "each state needs a name of its own, and %1 is not one");
DUSKLINE_MESSAGE(tooManyStates, "a scene can have at most %1 states");
DUSKLINE_MESSAGE(cannotBeScaled, "%1 is not a number, a point or a colour, so it cannot be scaled");
DUSKLINE_MESSAGE(cannotBeInState, "a state cannot change %1");
DUSKLINE_MESSAGE(
    changeNamesNothing,
    "this change names no such object or property, so it is kept but has no effect: %1");
DUSKLINE_MESSAGE(changeHasNoLights, "no light has the tag or the preset %1");

DUSKLINE_MESSAGE(aProject, "a Duskline project");
DUSKLINE_MESSAGE(isAProject, "is a project; name one of its scenes");
DUSKLINE_MESSAGE(notARule, "a rule is a light, an occluder or a thing with \"for_each\", or water "
                           "with \"art\"");
DUSKLINE_MESSAGE(notOfDay, "this belongs to a level, and not to a day");
DUSKLINE_MESSAGE(tooManyRules, "a project can have at most %1 rules");
DUSKLINE_MESSAGE(tooManyOverrides, "a scene can have at most %1 overrides");
DUSKLINE_MESSAGE(tooManyLevels, "a project can have at most %1 levels");
DUSKLINE_MESSAGE(levelNameTaken, "each level needs a name of its own, and %1 is not one");
DUSKLINE_MESSAGE(levelSceneTaken, "each level needs a scene of its own, and %1 is not one");
DUSKLINE_MESSAGE(noSuchProperty, "there is no property called %1");
DUSKLINE_MESSAGE(
    projectUnread,
    "the scene's project cannot be read, so its shared day, presets and rules are missing: %1");
DUSKLINE_MESSAGE(noSuchDay, "its project has no day called %1");
DUSKLINE_MESSAGE(retiredInUse, "%1 has been deleted from the project, and stays as it last was");
DUSKLINE_MESSAGE(dayNamed, "day %1");
DUSKLINE_MESSAGE(overrideOfNothing,
                 "its project no longer has %1, so this level's %2 is kept but has no effect");
DUSKLINE_MESSAGE(ruleWithId, "the rule with id %1");

} // namespace duskline::msg
