#pragma once

#include "exchange/import/import.h"

// Giving a scene a map or a sprite sheet. All of these throw an Error that names the file and the
// cause.
namespace duskline {

/// The sky alone of the temperate day. At noon it changes nothing.
Scene startingScene();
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
