#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// The radius of an icon, in screen pixels.
constexpr double iconRadius = 10;

/// Whether it is a marker or a repeated occluder, of which a map can have thousands.
bool isMapShape(const Object& object);

/// Calls visit(object, layer, shift) for each object that is shown and that solo has not muted, as
/// listed. `shift` is how far parallax has moved it.
template <class Visitor>
void forEachInViewport(const Workspace& workspace, Visitor visit) {
    for (const Layer& layer : workspace.document.shown().layers) {
        const Vec2 shift = workspace.shiftOf(layer.id);
        for (const Object& object : layer.objects)
            if (const Entity& entity = entityOf(object);
                layer.visible && entity.visible &&
                !workspace.viewing.inspection().muted.contains(entity.id) &&
                (workspace.viewing->mapShapes || !isMapShape(object) ||
                 workspace.selection.contains(entity.id)))
                visit(object, layer, shift);
    }
}

/// Where in the view an object is shown, and grabbed, by an icon: at its position, or on each of
/// its copies in view, or nowhere.
std::vector<Vec2> iconPlacesOf(const Workspace& workspace, const Object& object, Vec2 shift);

/// Whether one object is drawn after another.
bool isInFrontOf(const Workspace& workspace, Id first, Id second);

/// False outside the picture too.
bool isPaintedAt(const Picture& picture, Vec2 uv);
/// `point` is in the sprite's layer.
bool covers(const Workspace& workspace, const Sprite& sprite, Vec2 point);

enum class Among { Shown, Unlocked };

/// The front sprite that is not transparent at a point of the view.
std::optional<Id> spriteAt(const Workspace& workspace, Vec2 point, Among among = Among::Unlocked);
/// The same for sprites and tiles.
std::optional<Id> artAt(const Workspace& workspace, Vec2 point, Among among);

/// Of what is not locked, the nearest icon or outline under a point of the view, or else a selected
/// occluder or zone round it, or else the sprite or the tiles there. `pixel` is the size of a
/// screen pixel in scene units.
std::optional<Id> objectAt(const Workspace& workspace, Vec2 point, double pixel);

/// The light that has the very middle of its icon at a point of the view.
std::optional<Id> lightAimedAt(const Workspace& workspace, Vec2 point);

/// The objects that lie wholly within a rectangle of the view, but none that is locked or follows
/// the map.
std::vector<Id> objectsWithin(const Workspace& workspace, const Rect& area);

} // namespace duskline::editor
