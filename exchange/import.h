#pragma once

#include "exchange/import/import_log.h"
#include "scene/model.h"

// Tiled maps, LDtk levels and sprite sheets, into a scene. All of these throw an Error that names
// the file and the cause.
namespace duskline {

enum class SourceKind { Scene, Image, Map, SpriteSheet };

/// By its extension and, for ".json", a glance at its text. What is unknown is taken for a map.
SourceKind kindOf(const std::filesystem::path& file);

/// The levels of an LDtk project; none for a Tiled map.
std::vector<std::string> levelsOf(const std::filesystem::path& file);

/// A link to a map that has not been read yet. No level means the first.
MapLink linkTo(const std::filesystem::path& file, std::string level = {});

/// The map as it is now, with its link and with no ids. `existing` are the sheets of the scene
/// that it is for.
Scene readMap(MapLink link, const Sheets& existing, ImportLog& log);

/// A scene that shows a map untouched at noon, and has a night to light.
Scene sceneOfMap(const MapLink& link, ImportLog& log);
/// `scene` with this map in place of the one it had, and with all its lighting.
Scene withMap(const Scene& scene, const MapLink& link, Id lastId, ImportLog& log);

/// All that came from the map stays, as the scene's own.
Scene withoutMap(Scene scene);

/// Adds a sprite sheet, or reads afresh one that came from this file. Returns its name.
std::string addSheet(Scene& scene, const std::filesystem::path& file, ImportLog& log);
/// A scene that shows each frame of a sprite sheet, in rows.
Scene sceneOfSheet(const std::filesystem::path& file, ImportLog& log);

} // namespace duskline
