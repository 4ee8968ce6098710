#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// The radius of an icon, in screen pixels.
constexpr double iconRadius = 10;

/// Calls visit(object, layer, shift) for each object that is shown, as listed. `shift` is how far
/// parallax has moved it.
template <class Visitor>
void forEachShown(const Workspace& workspace, Visitor visit) {
    for (const Layer& layer : workspace.document.scene().layers) {
        const Vec2 shift = workspace.shiftOf(layer.id);
        for (const Object& object : layer.objects)
            if (layer.visible && entityOf(object).visible)
                visit(object, layer, shift);
    }
}

/// Whether an object is shown, and grabbed, by an icon at its position.
inline bool hasIcon(const Object& object) {
    return std::holds_alternative<Light>(object) || std::holds_alternative<BlackHole>(object);
}

/// The front sprite that is not transparent at a point of the view.
std::optional<Id> spriteAt(const Workspace& workspace, Vec2 point);

/// The nearest icon or outline under a point of the view, or else a selected occluder or zone round
/// it, or else the sprite there. `pixel` is the size of a screen pixel in scene units.
std::optional<Id> objectAt(const Workspace& workspace, Vec2 point, double pixel);

/// The objects that lie wholly within a rectangle of the view.
std::vector<Id> objectsWithin(const Workspace& workspace, const Rect& area);

} // namespace duskline::editor
