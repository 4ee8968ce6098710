#pragma once

#include "scene/tables.h"

// A light that is linked to a preset holds that preset's values itself, but for those that it
// overrides. So nothing that draws a light needs to know of presets.
namespace duskline {

/// Whether a property of a light comes from its preset. Its name and its place, say, do not.
bool isShared(const Property& row);

/// Null if the light is not linked, or its preset is missing.
const Light* presetOf(const Presets& presets, const Light& light);

/// Gives a light each shared value of a preset that it does not override.
void inherit(Light& light, const Light& preset);

/// Each file is checked by itself, but a level's preset and a project's can still close a circle.
void breakCircles(Presets& presets);

/// Has each preset that follows another inherit from it. None may do so in a circle.
void inheritDownChains(Presets& presets);

/// The shared properties in which two lights differ.
Overrides differencesBetween(const Light& light, const Light& other);

/// A preset that looks like the light, and is linked to none.
Light presetLike(const Light& light);

/// A new light that follows a preset in everything.
Light lightOf(const std::string& name, const Light& preset);

} // namespace duskline
