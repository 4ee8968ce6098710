#pragma once

#include "exchange/import/ldtk/tilesets.h"
#include "scene/model.h"

namespace duskline::ldtk {

/// The fields of an entity or a level.
CustomProperties fieldsOf(const JsonCursor& owner);

/// Adds a sprite for an entity that shows a tile, and a marker for one that does not. `space` takes
/// the layer's pixels to the scene, and only moves and scales.
void addEntity(const JsonCursor& at, const JsonCursor& definition, const Affine& space,
               Tilesets& tilesets, std::vector<Object>& objects);

} // namespace duskline::ldtk
