#include "base/text.h"
#include "runtime/world/property_values.h"
#include "runtime/world/world_state.h"
#include "scene/picks.h"
#include "scene/placement.h"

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

void World::set(Handle handle, std::string_view key, const PropertyValue& value) {
    const auto [record, row, place] = state_->slot(handle, key);
    const Value converted = fromPlain(*row, value, state_->folder);
    state_->liftStatesFrom(row->key);
    if (row->isPath())
        state_->require(row->kind, std::get<std::string>(converted));
    const auto* text = std::get_if<std::string>(&converted);
    Sprite* sprite =
        place.object ? std::get_if<Sprite>(&state_->registry.objectAt(place)) : nullptr;
    if (row->kind == Kind::FrameName)
        state_->requireFrame(sprite->sheet, *text);
    if (sprite != nullptr && row->key == "sheet" && !text->empty() &&
        findSheet(state_->registry.scene().sheets, *text) == nullptr)
        throw BadArgument("the scene has no sheet called " + inQuotes(*text));
    if (sprite != nullptr && row->key == "image" && !text->empty())
        sprite->sheet = sprite->frame = ""; // Or they would be shown in its place.
    const auto keepPhases = [&, at = place,
                             mayChangeARate = row->isRate || row->key == "preset" ||
                                              row->kind == Kind::EffectPath ||
                                              row->kind == Kind::ParameterList] {
        if (mayChangeARate)
            state_->followRatesAt(at);
    };
    keepPhases();
    if (row->key == "preset") {
        Light light = static_cast<const Light&>(*record.fields);
        light.preset = *text;
        light.overrides.clear();
        if (!light.tags.empty())
            light.overrides.emplace("tags"); // The game finds it by them.
        state_->followPreset(light);
        static_cast<Light&>(*record.fields) = std::move(light);
    } else if (row->kind == Kind::FrameName) {
        showFrame(*sprite, state_->registry.scene().sheets, sprite->sheet, *text);
    } else {
        record.set(*row, converted);
    }
    keepPhases();
    state_->registry.noteChanged(place, state_->assets);
    if (row->key == "perspective") // Lights reach further where things stand.
        state_->registry.indexAll(state_->assets);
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
        state_->liftStatesFrom("position");
        placed->position = position; // Games do this by the thousand, so it skips the tables.
        state_->registry.noteChanged(spot, state_->assets);
    } else {
        set(handle, "position", position);
    }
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
