#include "base/files.h"
#include "base/text.h"
#include "resources/built_in_presets.h"
#include "runtime/world/built_in_lights.h"
#include "runtime/world/property_values.h"
#include "runtime/world/world_state.h"
#include "scene/art_scale.h"
#include "scene/presets.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include <utility>

namespace duskline {

namespace {

template <class Type>
Type placedAt(Vec2 position) {
    Type object;
    const Property& row = *tableOf(object).find("position");
    row.set(object, fromPlain(row, position, {}));
    return object;
}

} // namespace

const Presets& builtInLights() {
    static const Presets presets = parseScene(embeddedPresets("lights.dusk"), {}, {}).scene.presets;
    return presets;
}

void World::State::require(Kind kind, const std::string& path) {
    const bool isHere =
        kind == Kind::EffectPath ? assets.effect(path) != nullptr : assets.picture(path) != nullptr;
    if (load == Load::DataOnly || path.empty() || isHere)
        return;
    if (const Message error = assets.reload(kind, path); !error.empty())
        throw Failure(error);
    if (!source.isDisk() || path.starts_with(builtInPrefix))
        return;
    const std::string shader =
        kind == Kind::EffectPath ? toUtf8(EffectDefinition::shaderBeside(pathFromUtf8(path))) : "";
    for (const std::string& part :
         {path, shader, assets.normalMapOf(path, {}), assets.emissiveMapOf(path, {})})
        if (!part.empty())
            stamps.add(part);
}

void World::State::requireFrame(const std::string& sheet, const std::string& frame) const {
    if (const Sheet* found = findSheet(registry.scene().sheets, sheet);
        !found || !found->find(frame))
        throw BadArgument("the scene has no sheet " + inQuotes(sheet) + " with a frame called " +
                          inQuotes(frame));
}

void World::State::require(const Object& object) {
    forEachPath(object, [&](Id, ConstRecord, const Property& row, const std::string& path) {
        require(row.kind, path);
    });
    if (const auto* sprite = std::get_if<Sprite>(&object); sprite && !sprite->sheet.empty())
        requireFrame(sprite->sheet, sprite->frame);
}

void World::State::followPreset(Light& light) const {
    if (light.preset.empty())
        return;
    const Light* preset = presetOf(registry.scene().presets, light);
    if (preset != nullptr) {
        inherit(light, *preset);
        return;
    }
    preset = presetOf(builtInLights(), light);
    if (preset == nullptr) {
        std::set<std::string_view> names;
        for (const Presets* presets : {&registry.scene().presets, &builtInLights()})
            for (const auto& entry : *presets)
                names.insert(entry.first);
        throw BadArgument("there is no preset called " + inQuotes(light.preset) + "; there are " +
                          quotedList(names));
    }
    inherit(light, scaled(*preset, artScale));
    light.preset.clear(); // The scene has none to link it to.
}

Handle World::State::add(Object object, Handle layer, std::optional<Id> id) {
    liftStates();
    const Handle handle = registry.add(std::move(object), layer, assets, id);
    followRatesOf(registry.objectAt(registry.find(handle)), WhichRates::Keyed);
    return handle;
}

Handle World::addLight(Vec2 position, std::string_view preset, Handle layer) {
    auto light = placedAt<Light>(position);
    light.preset = preset;
    for (const Presets* presets :
         {&builtInLights(), &std::as_const(state_->registry).scene().presets})
        if (const Light* found = presetOf(*presets, light))
            light.rotation = found->rotation;
    state_->followPreset(light);
    return state_->add(std::move(light), layer);
}

Handle World::addSprite(Vec2 position, std::string_view image, Handle layer) {
    auto sprite = placedAt<Sprite>(position);
    const Property& row = *tableOf(sprite).find("image");
    row.set(sprite, fromPlain(row, std::string(image), state_->folder));
    state_->require(row.kind, sprite.image);
    return state_->add(std::move(sprite), layer);
}

Handle World::addOccluder(Vec2 position, std::span<const Vec2> points, Handle layer) {
    const auto isWithinLimits = [](Vec2 p) { return Rect().grown(limits::coordinate).contains(p); };
    if (points.size() < 2 || points.size() > limits::pointsPerShape ||
        !std::ranges::all_of(points, isWithinLimits))
        throw BadArgument("an occluder takes from 2 to " + std::to_string(limits::pointsPerShape) +
                          " points, all within the limit of coordinates");
    auto occluder = placedAt<Occluder>(position);
    occluder.shape = points.size() == 2 ? OccluderShape::Wall : OccluderShape::Polygon;
    occluder.points = {Ring(points.begin(), points.end())};
    return state_->add(std::move(occluder), layer);
}

Handle World::add(std::string_view json, Handle layer) {
    Object object = asArgument([&] { return parseObject(json, state_->folder); });
    if (const auto* foreign = std::get_if<ForeignObject>(&object))
        throw BadArgument("the type " + inQuotes(foreign->type) + " is unknown");
    forEachRecord(object, [](Id, Record record) {
        if (const UnknownKeys& unknown = record.fields->unknown; !unknown.empty())
            throw BadArgument(std::string(record.table->label) + " has no property " +
                              inQuotes(unknown.front().key));
    });
    if (auto* light = std::get_if<Light>(&object))
        state_->followPreset(*light);
    state_->require(object);
    return state_->add(std::move(object), layer);
}

Handle World::addCopy(Handle original, Vec2 position) {
    ObjectRegistry& registry = state_->registry;
    const ObjectRegistry::Spot spot = registry.find(original);
    if (!spot.object || spot.effect)
        throw BadArgument("only an object can be copied");
    state_->layStates(); // For the edits to its tiles.
    state_->liftStates();
    Object copy = registry.objectAt(spot);
    entityOf(copy).visible = true;
    if (Placed* placed = partOf<Placed>(copy))
        placed->position = placedAt<Marker>(position).position;
    return state_->add(std::move(copy), registry.layers()[spot.layer]);
}

Handle World::addVortex(Handle sprite) {
    state_->keepOriginal(state_->registry.findSprite(sprite));
    state_->liftStates();
    return state_->registry.addEffect(sprite, Vortex());
}

void World::remove(Handle handle) {
    ObjectRegistry& registry = state_->registry;
    const ObjectRegistry::Spot spot = registry.find(handle);
    const Id owner = spot.object ? entityOf(registry.objectAt(spot)).id : sceneId;
    state_->keepOriginal(spot);
    state_->liftStates();
    registry.remove(handle, state_->assets);
    if (!spot.effect)
        return state_->phases.forget(owner);
    state_->phases.forgetEffect(owner, *spot.effect);
    std::vector<std::size_t> places(std::get<Sprite>(registry.objectAt(spot)).effects.size());
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i] = i < *spot.effect ? i : i + 1;
    followEffects(registry.scene().states, owner, places);
}

} // namespace duskline
