#include "base/text.h"
#include "runtime/world/property_values.h"
#include "runtime/world/world_state.h"
#include "scene/picks.h"
#include "scene/placement.h"
#include "scene/presets.h"

#include <duskline/error.h>

#include <charconv>

// Finding a world's parts, and reaching their properties by name.
namespace duskline {

namespace {

// Takes "effects.N." off the key if the sprite has such an effect.
Effect* effectNamedBy(Object& object, std::string_view& key) {
    constexpr std::string_view prefix = "effects.";
    auto* sprite = std::get_if<Sprite>(&object);
    if (sprite == nullptr || !key.starts_with(prefix))
        return nullptr;
    std::size_t number = 0;
    const char* end = key.data() + key.size();
    const auto [next, error] = std::from_chars(key.data() + prefix.size(), end, number);
    if (error != std::errc() || next == end || *next != '.' || number >= sprite->effects.size())
        return nullptr;
    key = {next + 1, end};
    return &sprite->effects[number];
}

// A custom effect's parameters are in its manifest's table.
Record recordOfEffect(Effect& effect, std::string_view key, const Assets& assets) {
    auto* custom = std::get_if<CustomEffect>(&effect);
    const EffectDefinition* definition =
        custom != nullptr ? assets.effect(custom->source) : nullptr;
    if (definition != nullptr && key.starts_with("parameters."))
        return {&definition->table, custom};
    return recordOf(effect);
}

/// From a vortex's (u, v) to the scene.
Affine frameUnder(const Object& owner, const Assets& assets, double hour) {
    const auto& sprite = std::get<Sprite>(owner);
    const Affine frame = frameOf(sprite, assets.sizeOf(sprite), hour);
    if (frame.area() == 0)
        throw BadArgument("the sprite has no size, so its vortex has no place in the scene");
    return frame;
}

template <class Test>
std::vector<Handle> objectsWhere(const ObjectRegistry& registry, Test test) {
    std::vector<Handle> handles;
    registry.forEachObject([&](Handle handle, const Object& object) {
        if (test(object))
            handles.push_back(handle);
    });
    return handles;
}

} // namespace

World::State::Slot World::State::slot(Handle handle, std::string_view key) {
    Slot found{recordOf(registry.scene()), nullptr, {}};
    if (handle != Handle()) {
        const ObjectRegistry::Spot spot = registry.find(handle);
        found.place = {spot.layer, spot.object};
        found.record = recordOf(registry.scene().layers[spot.layer]);
        if (spot.object) {
            Object& object = registry.objectAt(spot);
            Effect* effect = spot.effect ? &std::get<Sprite>(object).effects[*spot.effect]
                                         : effectNamedBy(object, key);
            found.record = effect ? recordOfEffect(*effect, key, assets) : recordOf(object);
        }
    }
    found.row = found.record.table->find(key);
    if (found.row == nullptr)
        throw BadArgument(std::string(found.record.table->label) + " has no property " +
                          inQuotes(key));
    return found;
}

std::vector<Handle> World::layers() const {
    return {state_->registry.layers().begin(), state_->registry.layers().end()};
}

std::optional<Handle> World::findLayer(std::string_view name) const {
    const std::vector<Layer>& all = state_->registry.scene().layers;
    const auto found = std::ranges::find(all, name, &Layer::name);
    if (found == all.end())
        return std::nullopt;
    return state_->registry.layers()[std::size_t(found - all.begin())];
}

std::vector<Handle> World::objects(std::string_view type) const {
    return objectsWhere(state_->registry, [&](const Object& object) {
        return type.empty() || typeOf(object) == type;
    });
}

std::optional<Handle> World::find(std::string_view name) const {
    std::optional<Handle> first;
    state_->registry.forEachObject([&](Handle handle, const Object& object) {
        if (!first && entityOf(object).name == name)
            first = handle;
    });
    return first;
}

std::vector<Handle> World::tagged(std::string_view tag) const {
    return objectsWhere(state_->registry, [&](const Object& object) {
        bool hasIt = !tag.empty() && classOf(object) == tag;
        forEachWordIn(entityOf(object).tags,
                      [&](std::string_view own) { hasIt = hasIt || own == tag; });
        return hasIt;
    });
}

std::vector<Handle> World::effects(Handle sprite) const {
    (void)state_->registry.findSprite(sprite);
    const std::span<const Handle> handles = state_->registry.effectsOf(sprite);
    return {handles.begin(), handles.end()};
}

bool World::has(Handle handle) const {
    return handle == Handle() || state_->registry.has(handle);
}

PropertyValue World::get(Handle handle, std::string_view key) const {
    if (key == "type" && handle == Handle())
        return std::string("scene");
    if (key == "type") {
        const ObjectRegistry::Spot spot = state_->registry.find(handle);
        if (!spot.object)
            return std::string("layer");
        const Object& object = state_->registry.objectAt(spot);
        return std::string(spot.effect ? typeOf(std::get<Sprite>(object).effects[*spot.effect])
                                       : typeOf(object));
    }
    state_->layStates();
    const State::Slot slot = state_->slot(handle, key);
    return toPlain(*slot.row, slot.record.get(*slot.row), hour(), state_->folder);
}

void World::State::keepOriginal(const std::optional<Place>& place) {
    const Handle handle = place ? registry.handleAt(*place) : Handle();
    const bool isKept = !place          ? changes.scene.has_value()
                        : place->object ? changes.objects.contains(handle.id)
                                        : changes.layers.contains(handle.id);
    if (isKept || ObjectRegistry::isFromGame(handle))
        return;
    liftStates();
    // All but the list of its parts, which is large.
    const auto copyOf = [](auto& whole, auto& parts) {
        auto aside = std::move(parts);
        parts.clear();
        auto copy = whole;
        parts = std::move(aside);
        return copy;
    };
    Scene& scene = registry.scene();
    if (!place)
        changes.scene = copyOf(scene, scene.layers);
    else if (Layer& layer = scene.layers[place->layer]; !place->object)
        changes.layers.emplace(handle.id, copyOf(layer, layer.objects));
    else
        changes.objects.emplace(handle.id, registry.objectAt(*place));
}

void World::State::write(const Slot& slot, const Value& converted, bool isScene) {
    const auto& [record, row, place] = slot;
    keepOriginal(isScene ? std::nullopt : std::optional(place));
    liftStatesFrom(row->key);
    if (row->isPath())
        require(row->kind, std::get<std::string>(converted));
    const auto* text = std::get_if<std::string>(&converted);
    Sprite* sprite = place.object ? std::get_if<Sprite>(&registry.objectAt(place)) : nullptr;
    if (row->kind == Kind::FrameName)
        requireFrame(sprite->sheet, *text);
    if (sprite != nullptr && row->key == "sheet" && !text->empty() &&
        findSheet(registry.scene().sheets, *text) == nullptr)
        throw BadArgument("the scene has no sheet called " + inQuotes(*text));
    if (sprite != nullptr && row->key == "image" && !text->empty())
        sprite->sheet = sprite->frame = ""; // Or they would be shown in its place.
    const auto keepPhases = [&, at = place,
                             mayChangeARate = row->isRate || row->key == "preset" ||
                                              row->kind == Kind::EffectPath ||
                                              row->kind == Kind::ParameterList] {
        if (mayChangeARate)
            followRatesAt(at);
    };
    keepPhases();
    if (row->key == "preset") {
        Light light = static_cast<const Light&>(*record.fields);
        light.preset = *text;
        light.overrides.clear();
        if (!light.tags.empty())
            light.overrides.emplace("tags"); // The game finds it by them.
        followPreset(light);
        static_cast<Light&>(*record.fields) = std::move(light);
    } else if (row->kind == Kind::FrameName) {
        showFrame(*sprite, registry.scene().sheets, sprite->sheet, *text);
    } else {
        record.set(*row, converted);
    }
    keepPhases();
    if (row->kind == Kind::FrameName || (sprite != nullptr && row->key == "sheet"))
        loopAnimationAt(place);
    if (row->kind == Kind::Grid) {
        changes.cells.erase(registry.handleAt(place).id);
        changes.wholeGrids.insert(registry.handleAt(place).id);
    }
    registry.noteChanged(place, assets);
    if (row->key == "perspective") // Lights reach further where things stand.
        registry.indexAll(assets);
}

void World::set(Handle handle, std::string_view key, const PropertyValue& value) {
    const State::Slot slot = state_->slot(handle, key);
    state_->write(slot, fromPlain(*slot.row, value, state_->folder), handle == Handle());
}

void World::reset(Handle handle, std::string_view key) {
    State& state = *state_;
    const State::Slot slot = state.slot(handle, key);
    const ObjectRegistry& registry = state.registry;
    const Handle owner = handle == Handle() ? handle : registry.handleAt(slot.place);
    const auto* sprite =
        slot.place.object ? std::get_if<Sprite>(&state.registry.objectAt(slot.place)) : nullptr;
    Handle effect;
    for (std::size_t i = 0; sprite != nullptr && i < sprite->effects.size(); ++i)
        if (recordOf(sprite->effects[i]).fields == slot.record.fields)
            effect = registry.effectsOf(owner)[i];
    if (ObjectRegistry::isFromGame(owner) || ObjectRegistry::isFromGame(effect))
        throw BadArgument("the file has no value for what the game has added");

    state.keepOriginal(owner == Handle() ? std::nullopt : std::optional(slot.place));
    const GameChanges& kept = state.changes;
    const Object* object = slot.place.object ? &kept.objects.at(owner.id) : nullptr;
    const ConstRecord original =
        owner == Handle()   ? recordOf(kept.scene.value())
        : object == nullptr ? recordOf(kept.layers.at(owner.id))
        : effect == Handle()
            ? recordOf(*object)
            : recordOf(std::get<Sprite>(*object).effects.at(registry.firstPlaceOf(effect)));
    const auto giveBack = [&](const Property& row) {
        state.write({slot.record, &row, slot.place}, row.get(*original.fields), owner == Handle());
    };
    // A preset has brought its other values with it, and an image has taken a sheet's place.
    if (slot.row->key == "preset") {
        state.liftStates();
        state.followRatesAt(slot.place);
        for (const Property& row : slot.record.table->rows)
            if (&row == slot.row || isShared(row))
                row.set(*slot.record.fields, row.get(*original.fields));
        state.followRatesAt(slot.place);
        state.registry.noteChanged(slot.place, state.assets);
    } else if (sprite != nullptr && effect == Handle() &&
               (slot.row->key == "image" || slot.row->key == "sheet" || slot.row->key == "frame")) {
        for (const char* part : {"image", "sheet", "frame"})
            if (const Property& row = *slot.record.table->find(part);
                row.kind != Kind::FrameName || !std::get<Sprite>(*object).sheet.empty())
                giveBack(row);
    } else {
        giveBack(*slot.row);
    }
    state.changes.wholeGrids.erase(slot.row->kind == Kind::Grid ? owner.id : 0);
}

std::vector<PropertyKey> World::keys(Handle handle, std::string_view key) {
    const State::Slot slot = state_->slot(handle, key);
    state_->liftStatesFrom(slot.row->key);
    std::vector<PropertyKey> all;
    visitAnimated(slot.record.get(*slot.row), [&](const auto& animated) {
        for (const auto& each : animated.keys())
            all.push_back({each.hour, each.value, easeNames[std::size_t(each.ease)]});
    });
    return all;
}

Vec2 World::position(Handle handle) const {
    const ObjectRegistry::Spot spot = state_->registry.find(handle);
    state_->layStates();
    if (!spot.effect)
        return std::get<Vec2>(get(handle, "position"));
    return frameUnder(state_->registry.objectAt(spot), state_->assets, hour())
        .map(std::get<Vec2>(get(handle, "centre")));
}

void World::setPosition(Handle handle, Vec2 position) {
    const ObjectRegistry::Spot spot = state_->registry.find(handle);
    Object* object = spot.object ? &state_->registry.objectAt(spot) : nullptr;
    Placed* placed = object != nullptr ? partOf<Placed>(*object) : nullptr;
    if (spot.effect) {
        set(handle, "centre", frameUnder(*object, state_->assets, hour()).unmap(position));
    } else if (placed != nullptr && Rect().grown(limits::coordinate).contains(position)) {
        state_->keepOriginal(spot);
        state_->liftStatesFrom("position");
        placed->position = position; // Games do this by the thousand, so it skips the tables.
        state_->registry.noteChanged(spot, state_->assets);
    } else {
        set(handle, "position", position);
    }
}

void World::setCustom(Handle handle, std::string_view name,
                      const std::optional<PropertyValue>& value) {
    const State::Slot slot = state_->slot(handle, "properties");
    auto properties = std::get<CustomProperties>(slot.record.get(*slot.row));
    if (value)
        properties.insert_or_assign(std::string(name), toCustom(*value));
    else
        properties.erase(std::string(name));
    state_->write(slot, properties, handle == Handle());
}

void World::setTag(Handle handle, std::string_view tag, bool has) {
    if (tag.empty() || tag.find(',') != std::string_view::npos)
        throw BadArgument("a tag is a word with no comma in it");
    const State::Slot slot = state_->slot(handle, "tags");
    std::string tags;
    forEachWordIn(std::get<std::string>(slot.record.get(*slot.row)), [&](std::string_view own) {
        if (own != tag)
            tags.append(own).append(", ");
    });
    set(handle, "tags", tags.append(has ? tag : ""));
}

std::optional<PropertyValue> World::custom(Handle handle, std::string_view name) const {
    const Record record = state_->slot(handle, "properties").record;
    const CustomProperties& properties =
        handle == Handle() ? state_->registry.scene().properties
                           : static_cast<const Entity&>(*record.fields).properties;
    const auto found = properties.find(name);
    return found == properties.end() ? std::nullopt : std::optional(toPlain(found->second));
}

} // namespace duskline
