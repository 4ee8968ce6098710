#pragma once

#include "frame/instancing/instance_anchors.h"
#include "frame/levels/surroundings.h"
#include "frame/object_index.h"

namespace duskline {

/// A neighbour as one frame sees it.
struct NeighbourView {
    const Neighbour* neighbour = nullptr;
    bool isNear = false;    ///< Whether its lamps and shadows can reach the view.
    bool isInFront = false; ///< It lies further down the picture.
    std::shared_ptr<const MapThings> things{};
};

/// Walks the objects that may matter to an area, by an index if there is one.
struct NearbyObjects {
    const SceneView& sceneView;
    const ObjectIndex* index = nullptr;
    std::vector<std::uint32_t>& scratch;
    std::span<const NeighbourView> around{};
    std::size_t level =
        0; ///< 0 for the one that is drawn, and else one more than its place in that.

    /// Another level's ids mean nothing in this one.
    [[nodiscard]] Id ownerOf(Id id) const { return level == 0 ? id : sceneId; }

    /// Calls visit(nearby) for each neighbour that passes a test.
    template <class Test, class Visitor>
    void forEachNeighbour(Test passes, Visitor visit) const {
        for (std::size_t i = 0; i < around.size(); ++i) {
            if (!passes(around[i]))
                continue;
            const SceneView theirs{around[i].neighbour->scene, around[i].neighbour->assets,
                                   sceneView.hour, std::nullopt, around[i].things};
            visit(NearbyObjects{theirs, nullptr, scratch, {}, i + 1});
        }
    }
    /// The same for those that are near, and then for this level.
    template <class Visitor>
    void forEachLevel(Visitor visit) const {
        forEachNeighbour([](const NeighbourView& each) { return each.isNear; }, std::ref(visit));
        visit(*this);
    }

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
