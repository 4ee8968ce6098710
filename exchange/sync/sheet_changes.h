#pragma once

#include "scene/model.h"

// What keeps the designer's work on the right pictures when a tileset or a sheet is read again.
namespace duskline {

/// An image that grows wider, or a sheet that is packed anew, renumbers its tiles. What names one
/// follows its picture.
void followRenumbering(Scene& scene, const Sheets& before, const Sheets& after);

/// `fresh` with the normal and emissive maps that `old` names. No source file has those.
Shared<Sheet> withMapsOf(const Sheet* old, const Shared<Sheet>& fresh);

/// Both of the above, for a sheet that has a file of its own. False if nothing has changed.
bool replaceSheet(Scene& scene, const std::string& name, const Shared<Sheet>& fresh);

} // namespace duskline
