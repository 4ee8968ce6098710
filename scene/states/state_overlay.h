#pragma once

#include "scene/index.h"
#include "scene/states/states.h"

namespace duskline {

/// Lays states on a scene in place, and keeps what was under them. So nothing that draws knows of
/// states, and lifting them gives back the scene exactly.
///
/// It points into the scene. Call release() before that gains or loses an object, an effect or a
/// state, or before a light's tags or its preset change.
class StateOverlay {
public:
    /// Is called before and after each property is written. The place is empty for the scene's own.
    using Listener = std::function<void(const std::optional<Place>&, const Property&, bool isDone)>;

    /// In place of those that are on. A level whose name the scene lacks does nothing.
    void lay(Scene& scene, std::span<const StateLevel> levels, const Listener& listener = {});
    void lift(const Listener& listener = {});
    void release(const Listener& listener = {});

    /// Whether a state that is on changes a property of this key, of anything.
    [[nodiscard]] bool changes(std::string_view key) const {
        return std::ranges::count(keys_, key) > 0;
    }

private:
    struct Slot {
        Fields* fields = nullptr;
        std::optional<Place> place;
        const State* state = nullptr;
        const Change* change = nullptr;
        std::size_t level = 0;
        std::optional<Value> under{}; ///< While the change is laid on it.
    };

    void resolve(Scene& scene, std::span<const StateLevel> levels);
    static void write(const Slot& slot, const Value& value, const Listener& listener);

    std::vector<Slot> slots_;        ///< In the order of the stack.
    std::vector<std::string> names_; ///< Of the levels that those are for.
    std::vector<std::string_view> keys_;
};

/// For work that draws one scene at many hours.
Scene withStates(Scene scene, std::span<const StateLevel> levels);

/// What a subject of one thing names, if the scene has it.
template <class SceneType>
auto recordAt(SceneType& scene, const SceneIndex& index, Id id, std::optional<std::size_t> effect)
    -> std::optional<decltype(recordOf(scene))> {
    if (id == sceneId)
        return recordOf(scene);
    const std::optional<Place> place = index.find(id);
    if (!place)
        return std::nullopt;
    auto& layer = scene.layers[place->layer];
    if (!place->object)
        return recordOf(layer);
    auto& object = layer.objects[*place->object];
    if (!effect)
        return recordOf(object);
    auto* sprite = std::get_if<Sprite>(&object);
    if (sprite == nullptr || *effect >= sprite->effects.size())
        return std::nullopt;
    return recordOf(sprite->effects[*effect]);
}

} // namespace duskline
