#pragma once

#include "editor/document/workspace.h"

namespace duskline::editor {

/// The radius of a light's icon, in screen pixels.
constexpr double iconRadius = 10;

/// Calls visit(object) for each object that is shown, back to front.
template <class Visitor>
void forEachShown(const Scene& scene, Visitor visit) {
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            if (layer.visible && entityOf(object).visible)
                visit(object);
}

/// The front sprite that is not transparent at a scene point.
std::optional<Id> spriteAt(const Workspace& workspace, Vec2 point);

/// The nearest icon under a scene point, or else the sprite there. `pixel` is the size of a screen
/// pixel in scene units.
std::optional<Id> objectAt(const Workspace& workspace, Vec2 point, double pixel);

} // namespace duskline::editor
