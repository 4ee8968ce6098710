#include "base/text.h"
#include "runtime/world/identities.h"
#include "runtime/world/property_values.h"
#include "runtime/world/world_state.h"
#include "scene/walk.h"

// Laying a saved game on a world, whose file may have changed since.
namespace duskline {

namespace {

void setRows(Record record, const SavedGame::Values& values) {
    for (const auto& [row, value] : values.rows)
        record.set(*row, value);
    const Property* row = record.table->find("properties");
    if (values.custom.empty() || row == nullptr)
        return;
    auto properties = std::get<CustomProperties>(record.get(*row));
    for (const auto& [name, value] : values.custom) {
        if (value)
            properties.insert_or_assign(name, *value);
        else
            properties.erase(name);
    }
    record.set(*row, properties);
}

std::string wordsFor(const SavedGame::Identity& identity) {
    return identity.type + (identity.name.empty() ? " with id " + std::to_string(identity.id)
                                                  : ' ' + inQuotes(identity.name));
}

} // namespace

void World::State::restoreEffects(World& world, Handle sprite,
                                  std::span<const SavedGame::SavedEffect> effects) {
    const std::vector<Handle> own = world.effects(sprite);
    const auto held = [&]() -> std::vector<Effect>& {
        return std::get<Sprite>(registry.objectAt(registry.find(sprite))).effects;
    };
    std::vector<bool> stays(own.size());
    for (const auto& [model, from, values] : effects) {
        if (from && (*from >= own.size() || held()[*from].index() != model.index()))
            throw BadArgument("its effects are no longer the same");
        Effect effect = from ? held()[*from] : model;
        setRows(recordOf(effect), values);
        if (const auto* custom = std::get_if<CustomEffect>(&effect))
            require(Kind::EffectPath, custom->source);
        if (from) {
            held()[*from] = std::move(effect);
            stays[*from] = true;
        } else {
            registry.addEffect(sprite, std::move(effect));
        }
    }
    for (std::size_t i = own.size(); i-- > 0;)
        if (!stays[i] && !std::holds_alternative<ForeignEffect>(held()[i]))
            world.remove(own[i]);
}

void World::State::restoreObject(World& world, Handle handle, const SavedGame::Part& part,
                                 std::vector<std::string>& causes) {
    const Place place = registry.find(handle);
    keepOriginal(place);
    if (!ObjectRegistry::isFromGame(handle) && !part.values.empty()) {
        Object changed = registry.objectAt(place);
        setRows(recordOf(changed), part.values);
        require(changed);
        registry.objectAt(place) = std::move(changed);
        if (std::ranges::any_of(part.values.rows,
                                [](const auto& set) { return set.first->kind == Kind::Grid; }))
            changes.wholeGrids.insert(handle.id);
    }
    if (part.effects)
        restoreEffects(world, handle, *part.effects);
    const Object& object = registry.objectAt(place);
    if (!part.phases.empty())
        followRatesAt(place);
    for (const auto& [slot, phase, bounds] : part.phases)
        phases.resume({entityOf(object).id, slot}, phase, bounds, time);
    if (part.playsOnce && std::holds_alternative<Sprite>(object))
        changes.playingOnce.push_back(handle);
    if (std::holds_alternative<Light>(object))
        for (const Id copy : part.putOut)
            changes.putOut.emplace(entityOf(object).id, copy);
    std::size_t repainted = 0;
    for (const auto& [key, before, after] : part.cells) {
        const CellContent now = contentAt(tilesAt(handle), key);
        if (now == before)
            setCell(place, key, after);
        repainted += now != before && now != after ? 1 : 0;
    }
    if (repainted > 0)
        causes.push_back(std::to_string(repainted) +
                         " of the cells that the game changed have been "
                         "painted anew in the map, and stay so");
}

void World::State::restorePart(World& world, const SavedGame::Part& part,
                               const Identities& identities, std::vector<std::string>& causes) {
    const SavedGame::Identity& identity = part.identity;
    const bool isAdded = identity.id >= ObjectRegistry::firstGameId;
    const auto restoreRecord = [&](const std::optional<Place>& place, Record record) {
        for (const auto& [row, value] : part.values.rows)
            if (row->isPath())
                require(row->kind, std::get<std::string>(value));
        keepOriginal(place);
        setRows(record, part.values);
    };
    if (identity.type == "scene") {
        restoreRecord(std::nullopt, recordOf(registry.scene()));
        followRatesAt({});
        for (const auto& [slot, phase, bounds] : part.phases)
            phases.resume({sceneId, slot}, phase, bounds, time);
        return;
    }
    std::optional<Handle> handle;
    if (!isAdded) {
        handle = identities.find(identity);
    } else if (identity.type == "layer") {
        const std::size_t own = registry.gameLayer();
        handle = registry.layers()[own];
    } else {
        Object object = modelOf<Object>(identity.type).value();
        setRows(recordOf(object), part.values);
        require(object);
        const std::optional<Handle> layer =
            part.layer ? identities.find(*part.layer) : std::nullopt;
        handle = add(std::move(object), layer.value_or(Handle()), identity.id);
    }
    if (!handle || !registry.has(*handle)) {
        if (!part.isRemoved)
            causes.emplace_back("it is no longer in the scene");
    } else if (identity.type == "layer") {
        const Place place = registry.find(*handle);
        restoreRecord(place, recordOf(registry.scene().layers[place.layer]));
    } else if (part.isRemoved) {
        world.remove(*handle);
    } else {
        restoreObject(world, *handle, part, causes);
    }
}

// A copy is known by its cell or its thing, and those may have gone.
void World::State::forgetLostLamps(std::vector<std::string>& notes) {
    LightCopies found;
    registry.forEachObject([&](Handle handle, const Object& object) {
        const auto* light = std::get_if<Light>(&object);
        const auto first = changes.putOut.lower_bound({entityOf(object).id, 0});
        if (light == nullptr || first == changes.putOut.end() || first->first != light->id)
            return;
        std::vector<LightCopy> lamps;
        findLamps(handle, *light, Rect().grown(2 * limits::coordinate), lamps);
        for (const LightCopy& lamp : lamps)
            if (lamp.isPutOut)
                found.emplace(light->id, lamp.copy);
    });
    if (const std::size_t lost = changes.putOut.size() - found.size(); lost > 0)
        notes.push_back(std::to_string(lost) +
                        " of the lamps that were put out are no longer there");
    changes.putOut = std::move(found);
}

std::vector<std::string> World::restore(std::string_view saved) {
    State& state = *state_;
    const SavedGame game = asArgument([&] { return parseSavedGame(saved, state.folder); });
    state.reload(std::nullopt, false);

    std::vector<std::string> notes;
    const Scene& scene = state.registry.scene();
    state.clock.setHour(game.hour);
    std::tie(state.time, state.dayLength, state.paused, state.flashing) =
        std::tie(game.time, game.dayLength, game.paused, game.flashing);
    state.player = {};
    Identities identities;
    for (std::size_t at = 0; at < scene.layers.size(); ++at)
        identities.add(Identities::of(scene.layers[at]), state.registry.layers()[at]);
    state.registry.forEachObject([&](Handle handle, const Object& object) {
        identities.add(Identities::of(object), handle);
    });
    for (const SavedGame::Part& part : game.parts)
        if (part.identity.type != "layer" && part.identity.id >= ObjectRegistry::firstGameId)
            state.registry.reserve(part.identity.id);
    for (const SavedGame::Part& part : game.parts) {
        std::vector<std::string> causes;
        try {
            state.restorePart(*this, part, identities, causes);
        } catch (const Error& error) {
            causes.emplace_back(error.what());
        }
        for (const std::string& cause : causes)
            notes.push_back(wordsFor(part.identity) + ": " + cause);
    }
    state.registry.indexAll(state.assets);
    for (const auto& [handle, original] : state.changes.objects) // They may well change again.
        if (state.registry.has({handle}))
            state.registry.noteChanged(state.registry.find({handle}), state.assets);
    state.layStates();
    state.forgetLostLamps(notes);

    for (const StatePlayer::Run& run : game.states)
        if (findState(scene, run.name) == nullptr)
            notes.push_back("the state " + inQuotes(run.name) + " is no longer in the scene");
    state.player = StatePlayer(game.states);
    state.player.dropEnded(scene, state.time);
    state.noteStatesChanged();
    return notes;
}

} // namespace duskline
