#include "runtime/world/identities.h"
#include "runtime/world/world_state.h"

// Finding how a world differs from its file.
namespace duskline {

namespace {

SavedGame::Values differenceOf(ConstRecord now, const Fields& before, bool withGrid = true) {
    SavedGame::Values values;
    for (const Property& row : now.table->rows) {
        if (row.kind == Kind::Grid && !withGrid)
            continue;
        const Value value = now.get(row);
        const Value old = row.get(before);
        if (value == old)
            continue;
        if (row.kind != Kind::Custom) {
            values.rows.emplace_back(&row, value);
            continue;
        }
        const auto& own = std::get<CustomProperties>(value);
        for (const auto& [name, each] : own)
            values.custom.emplace(name, each);
        for (const auto& [name, each] : std::get<CustomProperties>(old)) {
            if (!own.contains(name))
                values.custom.emplace(name, std::nullopt);
            else if (own.at(name) == each)
                values.custom.erase(name);
        }
    }
    return values;
}

} // namespace

std::optional<std::vector<SavedGame::SavedEffect>>
World::State::savedEffectsOf(Handle handle, const Sprite& now, const Sprite& before) const {
    const std::span<const Handle> handles = registry.effectsOf(handle);
    if (now.effects == before.effects && std::ranges::none_of(handles, ObjectRegistry::isFromGame))
        return std::nullopt;
    std::vector<SavedGame::SavedEffect> effects;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const std::optional<Effect> model = modelOf<Effect>(typeOf(now.effects[i]));
        if (!model)
            continue;
        const auto from = ObjectRegistry::isFromGame(handles[i])
                              ? std::nullopt
                              : std::optional(registry.firstPlaceOf(handles[i]));
        effects.push_back(
            {*model, from,
             differenceOf(recordOf(now.effects[i]),
                          *recordOf(from ? before.effects.at(*from) : *model).fields)});
    }
    return effects;
}

SavedGame::Part World::State::savedPartOf(Handle handle, const Object& now,
                                          const Object& before) const {
    SavedGame::Part part{Identities::of(before)};
    const Id id = part.identity.id = entityOf(now).id;
    const bool hasWholeGrid =
        ObjectRegistry::isFromGame(handle) || changes.wholeGrids.contains(handle.id);
    if (&now != &before)
        part.values = differenceOf(recordOf(now), *recordOf(before).fields, hasWholeGrid);
    if (const auto* sprite = std::get_if<Sprite>(&now))
        part.effects = savedEffectsOf(handle, *sprite, std::get<Sprite>(before));
    addPhasesTo(part);
    part.playsOnce = !part.phases.empty() && std::ranges::count(changes.playingOnce, handle) > 0;
    for (auto copy = changes.putOut.lower_bound({id, 0});
         copy != changes.putOut.end() && copy->first == id; ++copy)
        part.putOut.push_back(copy->second);
    if (const auto cells = changes.cells.find(handle.id);
        cells != changes.cells.end() && !hasWholeGrid)
        for (const auto& [key, old] : cells->second.before)
            part.cells.push_back({key, old, contentOf(*std::get<Tiles>(now).grid, key)});
    return part;
}

void World::State::addPhasesTo(SavedGame::Part& part) const {
    phases.forEachOf(part.identity.id, clock.hour(), time,
                     [&](unsigned slot, double phase, Range bounds) {
                         part.phases.push_back({slot, phase, bounds});
                     });
}

SavedGame World::State::saved() {
    layStates();
    liftStates();
    const Scene& scene = registry.scene();
    SavedGame game{clock.hour(), time, dayLength, paused, flashing, player.runs(), {}};
    const auto originalOf =
        [](const auto& originals, Handle handle, const auto& now) -> const auto& {
        const auto found = originals.find(handle.id);
        return found != originals.end() ? found->second : now;
    };
    Identities identities;
    for (std::size_t at = 0; at < scene.layers.size(); ++at)
        if (const Handle layer = registry.layers()[at]; !ObjectRegistry::isFromGame(layer))
            identities.add(Identities::of(originalOf(changes.layers, layer, scene.layers[at])),
                           layer);
    registry.forEachObject([&](Handle handle, const Object& object) {
        if (!ObjectRegistry::isFromGame(handle))
            identities.add(Identities::of(originalOf(changes.objects, handle, object)), handle);
    });
    std::map<Id, const Object*> removed;
    for (const auto& [handle, object] : changes.objects) {
        if (!registry.has({handle})) {
            identities.add(Identities::of(object), {handle});
            removed.emplace(entityOf(object).id, &object);
        }
    }

    const auto keep = [&](SavedGame::Part part) {
        const bool isAdded = part.identity.id >= ObjectRegistry::firstGameId;
        if (!isAdded && part.values.empty() && !part.effects && part.phases.empty() &&
            part.putOut.empty() && part.cells.empty() && !part.isRemoved)
            return;
        if (!isAdded && part.identity.id != sceneId)
            part.identity = identities.completed(std::move(part.identity));
        game.parts.push_back(std::move(part));
    };
    SavedGame::Part whole{{"scene"}};
    if (changes.scene)
        whole.values = differenceOf(recordOf(scene), *changes.scene);
    addPhasesTo(whole);
    keep(std::move(whole));
    const Layer newLayer;
    for (std::size_t at = 0; at < scene.layers.size(); ++at) {
        const Layer& layer = scene.layers[at];
        const bool isAdded = ObjectRegistry::isFromGame(registry.layers()[at]);
        const Layer& before =
            isAdded ? newLayer : originalOf(changes.layers, registry.layers()[at], layer);
        const SavedGame::Identity identity{"layer", layer.id, before.name};
        keep({.identity = identity, .values = differenceOf(recordOf(layer), before)});
        for (std::size_t i = 0; i < layer.objects.size(); ++i) {
            const Object& object = layer.objects[i];
            const Handle handle = registry.handleAt({at, i});
            if (handle == Handle() || std::holds_alternative<ForeignObject>(object))
                continue;
            if (!ObjectRegistry::isFromGame(handle)) {
                keep(savedPartOf(handle, object, originalOf(changes.objects, handle, object)));
                continue;
            }
            SavedGame::Part part =
                savedPartOf(handle, object, modelOf<Object>(typeOf(object)).value());
            if (!isAdded)
                part.layer = identities.completed(identity);
            keep(std::move(part));
        }
    }
    for (const auto& [id, object] : removed)
        if (!std::holds_alternative<ForeignObject>(*object))
            keep({Identities::of(*object), true});
    return game;
}

std::string World::save() {
    return formatSavedGame(state_->saved(), state_->folder);
}

} // namespace duskline
