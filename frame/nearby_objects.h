#pragma once

#include "frame/instancing/instance_anchors.h"
#include "frame/object_index.h"

namespace duskline {

/// Walks the objects that may matter to an area, by an index if there is one.
struct NearbyObjects {
    const SceneView& sceneView;
    const ObjectIndex* index = nullptr;
    std::vector<std::uint32_t>& scratch;

    /// Calls visit(object, shift), back to front, for at least the visible ones of that role. The
    /// visitor must not start another walk.
    template <class Visitor>
    void forEachIn(std::size_t layer, Role role, const Rect& area, Visitor visit) const {
        const Layer& held = sceneView.scene.layers[layer];
        if (!held.visible)
            return;
        const Vec2 shift = sceneView.shiftOf(held);
        if (index == nullptr) {
            for (const Object& object : held.objects)
                visit(object, shift);
            return;
        }
        index->find(layer, role, area.moved(shift * -1), scratch);
        for (const std::uint32_t place : scratch)
            visit(held.objects[place], shift);
    }

    /// The same in all layers, for just the visible objects of one type.
    template <class Type, class Visitor>
    void forEach(Role role, const Rect& area, Visitor visit) const {
        for (std::size_t layer = 0; layer < sceneView.scene.layers.size(); ++layer)
            forEachIn(layer, role, area, [&](const Object& object, Vec2 shift) {
                if (const auto* typed = std::get_if<Type>(&object); typed && typed->visible)
                    visit(*typed, shift);
            });
    }
};

} // namespace duskline
