#pragma once

#include "scene/model.h"

// What the names in a map suggest. They are only evidence: most maps would do without.
namespace duskline {

/// Whether a name has one of these words or its plural, as "WallTorch_02" has "wall" and "torch".
/// One that ends in * may go on in any way.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);

enum class LayerRole {
    Unknown,
    Ground,
    Upright,  ///< Among the characters.
    Overhead, ///< In front of them.
    Collision
};

LayerRole roleOf(const Layer& layer);
/// For a tileset, a tile or a class.
bool soundsFlat(std::string_view name);
bool soundsUpright(std::string_view name);

} // namespace duskline
