#pragma once

#include "scene/model.h"

#include <optional>
#include <unordered_map>

namespace duskline {

/// Where a layer or an object stands in a scene's lists.
struct Place {
    std::size_t layer = 0;
    std::optional<std::size_t> object; ///< Empty for the layer itself.
};

/// Finds layers and objects by id. Make a new one after the scene's lists change.
class SceneIndex {
public:
    SceneIndex() = default;
    explicit SceneIndex(const Scene& scene);

    [[nodiscard]] std::optional<Place> find(Id id) const;
    [[nodiscard]] Id highestId() const { return highestId_; }
    /// Notes something appended to a list, which moves nothing else.
    void add(Id id, Place place);

private:
    std::unordered_map<Id, Place> places_;
    Id highestId_ = 0;
};

/// Gives a new id to every layer and object that has none, or one that came before it, as in a
/// file typed by hand or merged.
void makeIdsUnique(Scene& scene);

} // namespace duskline
