#include "editor/document/preset_edits.h"

#include "scene/presets.h"
#include "scene/walk.h"

namespace duskline::editor {

namespace {

void appendInherited(Edits& edits, const Light& light, const Light& preset,
                     const Overrides& overrides) {
    for (const std::string& key : differencesBetween(light, preset))
        if (!overrides.contains(key))
            edits.emplace_back(SetValue{{light.id}, key, tableOf(light).find(key)->get(preset)});
}

bool inherits(const Presets& presets, const Light& light, const Property& row) {
    return presetOf(presets, light) != nullptr && isShared(row) &&
           !light.overrides.contains(row.key);
}

} // namespace

Edits editsForPresets(const Scene& scene, Presets presets) {
    inheritDownChains(presets);
    std::set<const Light*> changed;
    for (const auto& [name, preset] : presets)
        if (const auto old = scene.presets.find(name);
            old == scene.presets.end() || old->second != preset)
            changed.insert(&preset);
    Edits edits;
    forEachObject(scene, [&](const Object& object) {
        const auto* light = std::get_if<Light>(&object);
        if (const Light* preset = light != nullptr ? presetOf(presets, *light) : nullptr;
            changed.contains(preset))
            appendInherited(edits, *light, *preset, light->overrides);
    });
    edits.emplace_back(SetPresets{std::move(presets)});
    return edits;
}

void appendLinkEdits(Edits& edits, const Light& light, const std::string& name, const Light& preset,
                     Overrides overrides) {
    appendInherited(edits, light, preset, overrides);
    edits.emplace_back(SetLink{light.id, name, std::move(overrides)});
}

Edits keepingLinks(const EditableScene& content, Edits edits, bool toPreset) {
    if (std::ranges::any_of(edits, [](const Edit& edit) {
            return std::holds_alternative<SetLink>(edit) ||
                   std::holds_alternative<SetPresets>(edit);
        }))
        return edits;
    const Scene& scene = content.scene();
    std::optional<Presets> presets;
    std::map<Id, SetLink> links;
    std::erase_if(edits, [&](const Edit& edit) {
        const auto* set = std::get_if<SetValue>(&edit);
        const Light* light = set != nullptr ? content.find<Light>(set->address.id) : nullptr;
        if (light == nullptr || light->preset.empty() || light->overrides.contains(set->key))
            return false;
        const Property& row = *tableOf(*light).find(set->key);
        if (!isShared(row) || content.holds(edit))
            return false;
        if (!toPreset || presetOf(scene.presets, *light) == nullptr) {
            links.try_emplace(light->id, SetLink{light->id, light->preset, light->overrides})
                .first->second.overrides.insert(set->key);
            return false;
        }
        if (!presets)
            presets = scene.presets;
        Light& preset = presets->at(light->preset);
        row.set(preset, row.storable(set->value));
        if (!preset.preset.empty())
            preset.overrides.insert(set->key);
        return true;
    });
    for (auto& entry : links)
        edits.emplace_back(std::move(entry.second));
    if (presets)
        std::ranges::move(editsForPresets(scene, std::move(*presets)), std::back_inserter(edits));
    return edits;
}

Edits editsReplacing(const Scene& scene, const Replacement& replacement) {
    Presets presets = scene.presets;
    for (auto& entry : presets)
        for (const Property& row : tableOf(entry.second).rows)
            if (const std::optional<Value> value = replacement(row, row.get(entry.second)))
                row.set(entry.second, *value);
    Edits edits = editsForPresets(scene, std::move(presets));

    const auto replaceIn = [&](const Address& address, ConstRecord record, const Light* light) {
        for (const Property& row : record.table->rows)
            if (const std::optional<Value> value = replacement(row, record.get(row));
                value && (light == nullptr || !inherits(scene.presets, *light, row)))
                edits.emplace_back(SetValue{address, std::string(row.key), *value});
    };
    forEachObject(scene, [&](const Object& object) {
        replaceIn({entityOf(object).id}, recordOf(object), std::get_if<Light>(&object));
        if (const auto* sprite = std::get_if<Sprite>(&object))
            for (std::size_t i = 0; i < sprite->effects.size(); ++i)
                replaceIn({sprite->id, i}, recordOf(sprite->effects[i]), nullptr);
    });
    SetStates followed{scene.states};
    for (State& state : followed.states)
        for (Change& change : state.changes)
            change.value = replacement(*change.row, change.value).value_or(change.value);
    edits.emplace_back(std::move(followed));
    return edits;
}

} // namespace duskline::editor
