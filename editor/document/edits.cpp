#include "editor/document/edits.h"

#include "scene/states/state_overlay.h"

#include <cassert>
#include <unordered_set>
#include <utility>

namespace duskline::editor {

EditableScene::EditableScene(Scene scene) : scene_(std::move(scene)), index_(scene_) {
    if (scene_.map && scene_.map->imported)
        imported_ = SceneIndex(*scene_.map->imported);
}

const Object* EditableScene::object(Id id) const {
    const std::optional<Place> place = index_.find(id);
    return place && place->object ? &scene_.layers[place->layer].objects[*place->object] : nullptr;
}

const Layer* EditableScene::layer(Id id) const {
    const std::optional<Place> place = index_.find(id);
    return place && !place->object ? &scene_.layers[place->layer] : nullptr;
}

std::optional<ConstRecord> EditableScene::record(const Address& address) const {
    return recordAt(scene_, index_, address.id, address.effect);
}

const Entity* EditableScene::entity(Id id) const {
    const Object* found = object(id);
    return found != nullptr ? &entityOf(*found) : layer(id);
}

bool EditableScene::isLocked(Id id) const {
    const std::optional<Place> place = index_.find(id);
    return place && (scene_.layers[place->layer].locked || entity(id)->locked);
}

bool EditableScene::holds(const Edit& edit) const {
    if (const auto* set = std::get_if<SetValue>(&edit)) {
        const std::optional<ConstRecord> target = record(set->address);
        const Property* row = target ? target->table->find(set->key) : nullptr;
        return row != nullptr && target->get(*row) == row->storable(set->value);
    }
    if (const auto* whole = std::get_if<ReplaceScene>(&edit))
        return *whole->scene == scene_;
    if (const auto* all = std::get_if<SetPresets>(&edit))
        return all->presets == scene_.presets;
    if (const auto* all = std::get_if<SetStates>(&edit))
        return all->states == scene_.states;
    if (const auto* all = std::get_if<SetCommons>(&edit))
        return scene_.project && all->commons == scene_.project->commons;
    if (const auto* link = std::get_if<SetLink>(&edit)) {
        const auto* light = find<Light>(link->light);
        return light && light->preset == link->preset && light->overrides == link->overrides;
    }
    const auto* set = std::get_if<SetEffects>(&edit);
    const Sprite* sprite = set != nullptr ? find<Sprite>(set->sprite) : nullptr;
    return sprite != nullptr && sprite->effects == set->effects;
}

Edit EditableScene::apply(const Edit& edit) {
    Edit inverse = std::visit([this](const auto& held) { return perform(held); }, edit);
    if (restructures(edit))
        index_ = SceneIndex(scene_);
    return inverse;
}

Object& EditableScene::objectToEdit(Id id) {
    const Place place = index_.find(id).value();
    return scene_.layers[place.layer].objects[place.object.value()];
}

Edit EditableScene::perform(const SetValue& edit) {
    const Record target = recordAt(scene_, index_, edit.address.id, edit.address.effect).value();
    assert(target.table->find(edit.key) != nullptr);
    const Property& row = *target.table->find(edit.key);
    Edit inverse = SetValue{edit.address, edit.key, target.get(row)};
    target.set(row, row.storable(edit.value));
    return inverse;
}

Edit EditableScene::perform(const SetEffects& edit) {
    auto& sprite = std::get<Sprite>(objectToEdit(edit.sprite));
    return SetEffects{edit.sprite, std::exchange(sprite.effects, edit.effects)};
}

Edit EditableScene::perform(const SetLink& edit) {
    auto& light = std::get<Light>(objectToEdit(edit.light));
    return SetLink{edit.light, std::exchange(light.preset, edit.preset),
                   std::exchange(light.overrides, edit.overrides)};
}

Edit EditableScene::perform(const SetPresets& edit) {
    return SetPresets{std::exchange(scene_.presets, edit.presets)};
}

Edit EditableScene::perform(const SetStates& edit) {
    return SetStates{std::exchange(scene_.states, edit.states)};
}

Edit EditableScene::perform(const SetCommons& edit) {
    return SetCommons{std::exchange(scene_.project.value().commons, edit.commons)};
}

Edit EditableScene::perform(const InsertObjects& edit) {
    RemoveObjects inverse;
    for (Layer& layer : scene_.layers) {
        std::vector<Object> merged;
        auto kept = std::make_move_iterator(layer.objects.begin());
        for (const InsertObjects::Item& item : edit.items) {
            if (item.layer != layer.id)
                continue;
            while (merged.size() < item.index)
                merged.push_back(*kept++);
            merged.push_back(item.object);
            inverse.ids.push_back(entityOf(item.object).id);
        }
        if (!merged.empty()) {
            merged.insert(merged.end(), kept, std::make_move_iterator(layer.objects.end()));
            layer.objects = std::move(merged);
        }
    }
    return inverse;
}

Edit EditableScene::perform(const RemoveObjects& edit) {
    const std::unordered_set<Id> ids(edit.ids.begin(), edit.ids.end());
    const auto isRemoved = [&](const Object& object) { return ids.contains(entityOf(object).id); };
    InsertObjects inverse;
    for (Layer& layer : scene_.layers) {
        for (std::size_t i = 0; i < layer.objects.size(); ++i)
            if (isRemoved(layer.objects[i]))
                inverse.items.push_back({layer.id, i, layer.objects[i]});
        std::erase_if(layer.objects, isRemoved);
    }
    return inverse;
}

Edit EditableScene::perform(const InsertLayer& edit) {
    scene_.layers.insert(scene_.layers.begin() + std::ptrdiff_t(edit.index), edit.layer);
    return RemoveLayer{edit.layer.id};
}

Edit EditableScene::perform(const ReplaceScene& edit) {
    return ReplaceScene{Shared(std::exchange(*this, EditableScene(*edit.scene)).scene_)};
}

Edit EditableScene::perform(const RemoveLayer& edit) {
    const std::size_t index = index_.find(edit.id).value().layer;
    InsertLayer inverse{index, std::move(scene_.layers[index])};
    scene_.layers.erase(scene_.layers.begin() + std::ptrdiff_t(index));
    return inverse;
}

} // namespace duskline::editor
