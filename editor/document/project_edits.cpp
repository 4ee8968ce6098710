#include "editor/document/project_edits.h"

#include "base/overloaded.h"
#include "scene/project/sharing.h"

#include <utility>

namespace duskline::editor {

namespace {

std::set<Id> ruleIdsOf(const Scene& scene) {
    std::set<Id> ids;
    if (const Layer* rules = rulesLayerOf(scene))
        for (const Object& rule : rules->objects)
            ids.insert(entityOf(rule).id);
    return ids;
}

/// As when a rule is duplicated.
bool redirect(InsertObjects& insert, const Scene& scene) {
    const auto home = std::find_if(scene.layers.rbegin(), scene.layers.rend(),
                                   [](const Layer& layer) { return layer.id != rulesLayerId; });
    const auto isStray = [&](const InsertObjects::Item& item) {
        return item.layer == rulesLayerId && !scene.isFromProject(entityOf(item.object).id);
    };
    const auto strays =
        std::stable_partition(insert.items.begin(), insert.items.end(), std::not_fn(isStray));
    if (strays != insert.items.end() && home == scene.layers.rend())
        return false;
    for (auto stray = strays; stray != insert.items.end(); ++stray) {
        stray->index =
            home->objects.size() +
            std::size_t(std::count_if(insert.items.begin(), stray,
                                      [&](const auto& item) { return item.layer == home->id; }));
        stray->layer = home->id;
    }
    return std::ranges::all_of(insert.items, [&](const InsertObjects::Item& item) {
        return (item.layer == rulesLayerId) == scene.isFromProject(entityOf(item.object).id);
    });
}

} // namespace

bool keepRulesApart(const EditableScene& content, Edits& edits) {
    const Scene& scene = content.scene();
    const std::optional<Place> rules = content.index().find(rulesLayerId);
    if (!scene.project || !rules)
        return true;
    const bool removes = std::ranges::any_of(
        edits, [](const Edit& edit) { return std::holds_alternative<RemoveObjects>(edit); });
    const auto isFine = Overloaded{
        [](const SetValue& set) { return set.address.id != rulesLayerId; },
        [](const RemoveLayer& remove) { return remove.id != rulesLayerId; },
        [&](InsertLayer& insert) {
            if (edits.size() == 1)
                insert.index = std::min(insert.index, rules->layer);
            return true;
        },
        [&](InsertObjects& insert) {
            const auto isInRules = [](const auto& item) { return item.layer == rulesLayerId; };
            return removes
                       ? std::ranges::none_of(insert.items, isInRules) && redirect(insert, scene)
                       : redirect(insert, scene);
        },
        [](const auto&) { return true; }};
    return std::ranges::all_of(edits, [&](Edit& edit) {
        return std::visit(
            [&]<class Kind>(Kind& held) {
                if constexpr (std::is_same_v<Kind, InsertLayer> ||
                              std::is_same_v<Kind, InsertObjects>)
                    return isFine(held);
                else
                    return isFine(std::as_const(held));
            },
            edit);
    });
}

Edits withProjectEdit(EditableScene& content, Edits edits, Sharing sharing) {
    const Scene& scene = content.scene();
    if (rulesLayerOf(scene) == nullptr || std::ranges::any_of(edits, [](const Edit& edit) {
            return std::holds_alternative<ReplaceScene>(edit);
        }))
        return edits;
    const Shared<Commons> was = scene.project.value().commons;
    const OwnParts before = ownPartsOf(scene);
    std::set<Id> removed = ruleIdsOf(scene);
    Names revived;
    for (const auto& [name, now] : was->formerPresets)
        if (!scene.presets.contains(name))
            revived.insert(name);
    Edits inverse;
    for (const Edit& edit : edits)
        inverse.push_back(content.apply(edit));

    OwnParts fresh = ownPartsOf(scene) - before;
    if (!sharing.day)
        fresh.dayKeys.clear();
    // To hide a rule is the way to switch it off in one level.
    std::erase_if(fresh.overrides, [&](const Override& each) {
        return !sharing.rest || each.row->key == "visible" || each.row->key == "locked";
    });
    std::erase_if(fresh.states, [&](const std::string& name) {
        return !sharing.rest || std::ranges::count(was->states, name, &State::name) == 0;
    });
    std::ranges::copy_if(revived, std::inserter(fresh.presets, fresh.presets.end()),
                         [&](const std::string& name) { return scene.presets.contains(name); });
    for (const Id kept : ruleIdsOf(scene))
        removed.erase(kept);
    if (!fresh.empty() || !removed.empty()) {
        Commons commons = lifted(scene, fresh);
        if (!removed.empty())
            commons = withoutRules(std::move(commons), removed);
        if (commons != *was)
            edits.emplace_back(SetCommons{Shared(std::move(commons))});
    }
    std::for_each(inverse.rbegin(), inverse.rend(), [&](const Edit& edit) { content.apply(edit); });
    return edits;
}

} // namespace duskline::editor
