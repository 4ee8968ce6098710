#pragma once

#include "scene/tables.h"

namespace duskline {

/// Calls visit(owner, record) for the scene, and for each layer, object and effect in it. An
/// effect's owner is its sprite. The records are writable if the scene is.
template <class SceneType, class Visitor>
void forEachRecord(SceneType& scene, Visitor visit) {
    visit(sceneId, recordOf(scene));
    for (auto& layer : scene.layers) {
        visit(layer.id, recordOf(layer));
        for (auto& object : layer.objects) {
            visit(entityOf(object).id, recordOf(object));
            if (auto* sprite = std::get_if<Sprite>(&object))
                for (auto& effect : sprite->effects)
                    visit(sprite->id, recordOf(effect));
        }
    }
}

/// Calls visit(owner, record, row, path) for each image that the scene names.
template <class SceneType, class Visitor>
void forEachImagePath(SceneType& scene, Visitor visit) {
    forEachRecord(scene, [&](Id owner, auto record) {
        for (const Property& row : record.table->rows) {
            if (row.kind != Kind::ImagePath)
                continue;
            if (const auto path = std::get<std::string>(record.get(row)); !path.empty())
                visit(owner, record, row, path);
        }
    });
}

} // namespace duskline
