#pragma once

#include "exchange/import/common/import_log.h"
#include "scene/model.h"

// Tiled maps and LDtk levels, as scenes. All of these throw an Error that names
// the file and the cause.
namespace duskline {

enum class SourceKind { Scene, Image, Map, SpriteSheet, World, Project };

/// By its extension and, for ".json", a glance at its text. What is unknown is taken for a map.
SourceKind kindOf(const std::filesystem::path& file);

/// The levels of an LDtk project; none for a Tiled map.
std::vector<std::string> levelsOf(const std::filesystem::path& file);

/// A link to a map that has not been read yet. No level means the first.
MapLink linkTo(const std::filesystem::path& file, std::string level = {});

/// The map as it is now, with its link and with no ids. `existing` are the sheets of the scene
/// that it is for.
Scene readMap(MapLink link, const Sheets& existing, ImportLog& log);

/// Puts numbers in the ranges that a scene file can hold.
void makeStorable(Scene& scene, const std::filesystem::path& file);

} // namespace duskline
