#pragma once

#include "editor/document/workspace.h"

// Commands that bring something new into the scene, and select it.
namespace duskline::editor {

/// Puts an object at the front of the active layer, with an id and a name of its own. It appears
/// where its position says, whatever parallax does to that layer.
Id addObject(Workspace& workspace, Object object, const QString& label,
             Gesture gesture = Gesture::Single);

/// With a `lampRow`, they go into a new row of that name.
void addObjects(Workspace& workspace, std::vector<Object> objects, const QString& label,
                Gesture gesture, const std::string& lampRow = {});

/// An empty one with an id and a name of its own, not yet in the scene.
Layer newLayer(Document& document);

/// Adds a sprite centred near `position`. A scene's first picture is taken as its level: it goes at
/// (0, 0) and gives the scene its size. Throws an Error if the file is not a picture.
void addSprite(Workspace& workspace, const QString& imageFile, Vec2 position, Gesture gesture);

/// Reads an image or an effect afresh, and returns the path that the model knows it by. Throws an
/// Error.
std::string loadAsset(Document& document, Kind kind, const QString& file);

/// Chooses a new sprite's filter and glow by its pictures.
void suitToArt(Sprite& sprite, const Assets& assets);

/// A warm lamp.
Light startingLight(double reach);
/// Of such a light's reach.
constexpr double haloShare = 0.4;
/// To place anew: one like the selected light, or else a warm lamp. `pixel` is the size of a screen
/// pixel.
Light lightLikeSelected(const Workspace& workspace, double pixel);
/// A vortex that looks good at once, in the middle of a sprite.
Vortex startingVortex();
/// False if the sprite has gone, or has no room for another.
bool addEffect(Workspace& workspace, Id sprite, const Effect& effect,
               Gesture gesture = Gesture::Single);

/// Takes the sky, the sun, the moon, the grading, dawn and dusk from another scene.
void applyDay(Workspace& workspace, const Scene& day);

void addLayer(Workspace& workspace);

} // namespace duskline::editor
