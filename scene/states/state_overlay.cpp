#include "scene/states/state_overlay.h"

#include <utility>

namespace duskline {

void StateOverlay::write(const Slot& slot, const Value& value, const Listener& listener) {
    const Property& row = *slot.change->row;
    if (listener)
        listener(slot.place, row, false);
    row.set(*slot.fields, value);
    if (listener)
        listener(slot.place, row, true);
}

void StateOverlay::lay(Scene& scene, std::span<const StateLevel> levels, const Listener& listener) {
    lift(listener);
    if (!std::ranges::equal(names_, levels, {}, {}, &StateLevel::name))
        resolve(scene, levels);
    for (Slot& slot : slots_)
        if (const StateLevel& level = levels[slot.level]; level.weight > 0)
            write(slot,
                  withChange(slot.under.emplace(slot.change->row->get(*slot.fields)), *slot.change,
                             *slot.state, level),
                  listener);
}

void StateOverlay::lift(const Listener& listener) {
    std::for_each(slots_.rbegin(), slots_.rend(), [&](Slot& slot) {
        if (const std::optional<Value> under = std::exchange(slot.under, std::nullopt))
            write(slot, *under, listener);
    });
}

void StateOverlay::release(const Listener& listener) {
    lift(listener);
    slots_.clear();
    names_.clear();
    keys_.clear();
}

void StateOverlay::resolve(Scene& scene, std::span<const StateLevel> levels) {
    release();
    for (const StateLevel& level : levels)
        names_.push_back(level.name);
    SceneIndex index; // Weather needs none.
    const auto addSlots = [&](const Slot& slot) {
        const Subject& subject = slot.change->subject;
        if (subject.kind == Subject::Kind::One) {
            if (subject.id != sceneId && index.highestId() == 0)
                index = SceneIndex(scene);
            const auto record = recordAt(scene, index, subject.id, subject.effect);
            if (record && record->table->find(slot.change->row->key) == slot.change->row)
                slots_.push_back(
                    {record->fields, index.find(subject.id), slot.state, slot.change, slot.level});
            return;
        }
        for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
            for (std::size_t at = 0; at < scene.layers[layer].objects.size(); ++at)
                if (auto* light = std::get_if<Light>(&scene.layers[layer].objects[at]);
                    light && isAmong(*light, subject))
                    slots_.push_back(
                        {light, Place{layer, at}, slot.state, slot.change, slot.level});
    };
    for (const State* state : levels.empty() ? std::vector<const State*>() : stackOf(scene)) {
        const auto level = std::ranges::find(levels, state->name, &StateLevel::name);
        if (level == levels.end())
            continue;
        for (const Change& change : state->changes) {
            addSlots({nullptr, {}, state, &change, std::size_t(level - levels.begin())});
            if (!changes(change.row->key))
                keys_.push_back(change.row->key);
        }
    }
}

Scene withStates(Scene scene, std::span<const StateLevel> levels) {
    StateOverlay().lay(scene, levels);
    return scene;
}

} // namespace duskline
