#pragma once

#include "scene/index.h"
#include "scene/tables.h"

// Every change to a document is made of these. Applying one yields the one that takes it back.
namespace duskline::editor {

/// The scene, a layer, an object, or one of a sprite's effects.
struct Address {
    Id id = sceneId;
    std::optional<std::size_t> effect{};

    bool operator==(const Address&) const = default;
};

struct SetValue {
    Address address;
    std::string key;
    Value value;
};

struct SetEffects {
    Id sprite = 0;
    std::vector<Effect> effects;
};

/// Changes none of the light's values.
struct SetLink {
    Id light = 0;
    std::string preset;
    Overrides overrides;
};

/// Changes no light.
struct SetPresets {
    Presets presets;
};

struct SetStates {
    std::vector<State> states;
};

/// Changes none of the level's values.
struct SetCommons {
    Shared<Commons> commons;
};

struct InsertObjects {
    struct Item {
        Id layer = 0;
        std::size_t index = 0; ///< Where it stands afterwards.
        Object object;
    };
    std::vector<Item> items; ///< By rising index within each layer.
};

struct RemoveObjects {
    std::vector<Id> ids;
};

struct InsertLayer {
    std::size_t index = 0;
    Layer layer;
};

struct RemoveLayer {
    Id id = 0;
};

/// For what the map and the sheets change, which may be anything.
struct ReplaceScene {
    Shared<Scene> scene;
};

using Edit = std::variant<SetValue, SetEffects, SetLink, SetPresets, SetStates, SetCommons,
                          InsertObjects, RemoveObjects, InsertLayer, RemoveLayer, ReplaceScene>;
using Edits = std::vector<Edit>;

/// Whether an edit adds, removes or moves layers or objects.
inline bool restructures(const Edit& edit) {
    return !std::holds_alternative<SetValue>(edit) && !std::holds_alternative<SetEffects>(edit) &&
           !std::holds_alternative<SetLink>(edit) && !std::holds_alternative<SetPresets>(edit) &&
           !std::holds_alternative<SetStates>(edit) && !std::holds_alternative<SetCommons>(edit);
}

/// A scene that changes only by edits.
class EditableScene {
public:
    explicit EditableScene(Scene scene = {});

    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// For states to be laid on. They must be lifted before an edit.
    [[nodiscard]] Scene& sceneToLayOn() { return scene_; }
    [[nodiscard]] const SceneIndex& index() const { return index_; }

    // These give null, or nothing, for what is not there.
    [[nodiscard]] const Object* object(Id id) const;
    [[nodiscard]] const Layer* layer(Id id) const;
    [[nodiscard]] const Entity* entity(Id id) const;
    [[nodiscard]] std::optional<ConstRecord> record(const Address& address) const;
    template <class Type>
    [[nodiscard]] const Type* find(Id id) const {
        return std::get_if<Type>(object(id));
    }

    /// Whether a layer or an object follows the map.
    [[nodiscard]] bool isImported(Id id) const { return imported_.find(id).has_value(); }

    /// Whether it is locked itself, or is in a layer that is.
    [[nodiscard]] bool isLocked(Id id) const;

    /// Whether applying the edit would change nothing.
    [[nodiscard]] bool holds(const Edit& edit) const;
    /// What the edit names must exist.
    Edit apply(const Edit& edit);

private:
    Edit perform(const SetValue& edit);
    Edit perform(const SetEffects& edit);
    Edit perform(const SetLink& edit);
    Edit perform(const SetPresets& edit);
    Edit perform(const SetStates& edit);
    Edit perform(const SetCommons& edit);
    Edit perform(const InsertObjects& edit);
    Edit perform(const RemoveObjects& edit);
    Edit perform(const InsertLayer& edit);
    Edit perform(const RemoveLayer& edit);
    Edit perform(const ReplaceScene& edit);
    Object& objectToEdit(Id id);

    Scene scene_;
    SceneIndex index_;
    SceneIndex imported_;
};

} // namespace duskline::editor
