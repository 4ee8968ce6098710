#pragma once

#include "scene/index.h"

namespace duskline {

/// A scene, and the way to its parts.
class Version {
public:
    explicit Version(const Scene& whole) : scene(whole), index_(whole) {}

    [[nodiscard]] const Layer* layer(Id id) const {
        const std::optional<Place> place = index_.find(id);
        return place && !place->object ? &scene.layers[place->layer] : nullptr;
    }
    [[nodiscard]] const Object* object(Id id) const {
        const std::optional<Place> place = index_.find(id);
        return place && place->object ? &scene.layers[place->layer].objects[*place->object]
                                      : nullptr;
    }
    /// The same, if it is of the type of `like`. A file edited by hand may have reused an id.
    [[nodiscard]] const Object* twinOf(const Object& like) const {
        const Object* twin = object(entityOf(like).id);
        return twin != nullptr && twin->index() == like.index() ? twin : nullptr;
    }
    [[nodiscard]] Id layerOf(Id id) const { return scene.layers[index_.find(id).value().layer].id; }
    [[nodiscard]] Id highestId() const { return index_.highestId(); }

    const Scene& scene;

private:
    SceneIndex index_;
};

} // namespace duskline
