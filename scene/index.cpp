#include "scene/index.h"

#include <unordered_set>

namespace duskline {

namespace {

// What the designer deleted of a map is remembered by its id, which must not be given out again.
Id highestImportedId(const Scene& scene) {
    return scene.map && scene.map->imported ? SceneIndex(*scene.map->imported).highestId() : 0;
}

} // namespace

SceneIndex::SceneIndex(const Scene& scene) : highestId_(highestImportedId(scene)) {
    for (std::size_t l = 0; l < scene.layers.size(); ++l) {
        const Layer& layer = scene.layers[l];
        const Id before = highestId_;
        add(layer.id, {l, std::nullopt});
        for (std::size_t o = 0; o < layer.objects.size(); ++o)
            add(entityOf(layer.objects[o]).id, {l, o});
        if (scene.isFromProject(layer.id))
            highestId_ = before;
    }
}

std::optional<Place> SceneIndex::find(Id id) const {
    const auto found = places_.find(id);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

void SceneIndex::add(Id id, Place place) {
    places_[id] = place;
    highestId_ = std::max(highestId_, id);
}

void makeIdsUnique(Scene& scene) {
    std::unordered_set<Id> taken{sceneId};
    std::vector<Entity*> inNeed;
    Id highest = highestImportedId(scene);
    const auto claim = [&](Entity& entity) {
        if (!scene.isFromProject(entity.id))
            highest = std::max(highest, entity.id);
        if (!taken.insert(entity.id).second)
            inNeed.push_back(&entity);
    };
    for (Layer& layer : scene.layers) {
        claim(layer);
        for (Object& object : layer.objects)
            claim(entityOf(object));
    }
    for (Entity* entity : inNeed)
        entity->id = ++highest;
}

} // namespace duskline
