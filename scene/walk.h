#pragma once

#include "scene/tables.h"

namespace duskline {

/// Calls visit(owner, record) for a Scene or an Object, and for each layer, object and effect in
/// it. An effect's owner is its sprite. The records are writable if the root is.
template <class Root, class Visitor>
void forEachRecord(Root& root, Visitor visit) {
    if constexpr (std::is_same_v<std::remove_const_t<Root>, Scene>) {
        visit(sceneId, recordOf(root));
        for (auto& layer : root.layers) {
            visit(layer.id, recordOf(layer));
            for (auto& object : layer.objects)
                forEachRecord(object, std::ref(visit));
        }
    } else {
        visit(entityOf(root).id, recordOf(root));
        if (auto* sprite = std::get_if<Sprite>(&root))
            for (auto& effect : sprite->effects)
                visit(sprite->id, recordOf(effect));
    }
}

/// Calls visit(owner, record, row, path) for each image and effect that a Scene or an Object names.
template <class Root, class Visitor>
void forEachPath(Root& root, Visitor visit) {
    forEachRecord(root, [&](Id owner, auto record) {
        for (const Property& row : record.table->rows) {
            if (!row.pathKind)
                continue;
            if (const auto path = std::get<std::string>(record.get(row)); !path.empty())
                visit(owner, record, row, path);
        }
    });
}

/// Calls visit(sprite, effect) for each of a studio's effects. The sprite comes as an Object.
template <class Visitor>
void forEachCustomEffect(const Scene& scene, Visitor visit) {
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            if (const auto* sprite = std::get_if<Sprite>(&object))
                for (const Effect& effect : sprite->effects)
                    if (const auto* custom = std::get_if<CustomEffect>(&effect))
                        visit(object, *custom);
}

} // namespace duskline
