#include "runtime/world/object_registry.h"

#include <duskline/error.h>

#include <random>

namespace duskline {

ObjectRegistry::ObjectRegistry(Scene loaded)
    : scene_(std::move(loaded)), mark_(std::random_device()() * (2 * fromGame)) {
    enrolAll([&](Id id) { return marked({id}); });
}

void ObjectRegistry::enrolAll(const std::function<Handle(Id)>& handleOf) {
    std::size_t count = scene_.layers.size();
    for (const Layer& layer : scene_.layers)
        count += layer.objects.size();
    places_.reserve(count);
    for (const Layer& layer : scene_.layers) {
        const std::size_t at = layers_.size();
        places_[layers_.emplace_back(handleOf(layer.id)).id] = {at, std::nullopt};
        std::vector<Handle>& handles = lists_.emplace_back().handles;
        for (const Object& object : layer.objects) {
            const Handle handle = handleOf(entityOf(object).id);
            places_[handle.id] = {at, handles.size()};
            handles.push_back(handle);
            enrolEffects(handle, object, fromLaterFile);
        }
    }
}

void ObjectRegistry::enrolEffects(Handle owner, const Object& object, std::uint64_t origin) {
    const auto* sprite = std::get_if<Sprite>(&object);
    for (std::size_t i = 0; sprite != nullptr && i < sprite->effects.size(); ++i)
        owners_[effects_[owner.id].emplace_back(newHandle(origin)).id] = {owner, i};
}

void ObjectRegistry::indexAll(const Assets& assets) {
    for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer)
        index_.rebuild(scene_, assets, layer);
}

void ObjectRegistry::reindex(const Place& place, const Assets& assets) {
    if (place.object)
        index_.update(scene_, assets, place.layer, *place.object);
}

void ObjectRegistry::noteChanged(const Place& place, const Assets& assets) {
    reindex(place, assets);
    if (!place.object)
        return;
    // A game sets up the torches that it places, and a saved game cannot tell whether it did. So
    // they keep their shadow masks either way, and look the same once restored.
    const auto* light = std::get_if<Light>(&objectAt(place));
    const bool isPlacedTorch =
        light != nullptr && light->id >= firstGameId && light->animation != LightAnimation::None;
    index_.markDynamic(place.layer, *place.object, !isPlacedTorch);
}

bool ObjectRegistry::has(Handle handle) const {
    return places_.contains(marked(handle).id) || owners_.contains(handle.id);
}

ObjectRegistry::Spot ObjectRegistry::find(Handle handle) const {
    if (const auto place = places_.find(marked(handle).id); place != places_.end())
        return {place->second};
    if (handle == Handle())
        throw BadArgument("the handle names the scene itself, where a part of it is needed");
    const auto owner = owners_.find(handle.id);
    if (owner == owners_.end())
        throw StaleHandle(
            "the handle with id " + std::to_string(handle.id % fromLaterFile) +
            " is stale: what it named was removed, has left the file, or is in another world");
    const std::span<const Handle> effects = effectsOf(owner->second.sprite);
    return {places_.at(owner->second.sprite.id),
            std::ranges::find(effects, handle) - effects.begin()};
}

std::size_t ObjectRegistry::findLayer(Handle layer) const {
    const Spot spot = find(layer);
    if (spot.object)
        throw BadArgument("the handle does not name a layer");
    return spot.layer;
}

Place ObjectRegistry::findSprite(Handle sprite) const {
    const Spot spot = find(sprite);
    if (!spot.object || spot.effect ||
        !std::holds_alternative<Sprite>(scene_.layers[spot.layer].objects[*spot.object]))
        throw BadArgument("the handle does not name a sprite");
    return {spot.layer, spot.object};
}

std::span<const Handle> ObjectRegistry::effectsOf(Handle sprite) const {
    const auto found = effects_.find(marked(sprite).id);
    return found != effects_.end() ? found->second : std::span<const Handle>();
}

std::size_t ObjectRegistry::gameLayer() {
    if (gameLayer_ == Handle())
        gameLayer_ = newHandle(fromGame);
    if (!has(gameLayer_)) {
        places_[layers_.emplace_back(gameLayer_).id] = {scene_.layers.size(), std::nullopt};
        scene_.layers.emplace_back().id = ~Id{0};
        lists_.emplace_back();
    }
    return findLayer(gameLayer_);
}

Place ObjectRegistry::append(std::size_t layer, Handle handle, Object object) {
    const Place place{layer, lists_[layer].handles.size()};
    scene_.layers[layer].objects.push_back(std::move(object));
    lists_[layer].handles.push_back(handle);
    return places_[handle.id] = place;
}

Handle ObjectRegistry::add(Object object, Handle layer, const Assets& assets,
                           std::optional<Id> id) {
    const std::size_t home = layer == Handle() ? gameLayer() : findLayer(layer);
    const Handle handle = newHandle(fromGame);
    entityOf(object).id = id.value_or(Id(handle.id) | firstGameId);
    enrolEffects(handle, object, fromGame);
    reindex(append(home, handle, std::move(object)), assets);
    return handle;
}

Handle ObjectRegistry::addEffect(Handle sprite, Effect effect) {
    const Place place = findSprite(sprite);
    sprite = marked(sprite);
    auto& effects = std::get<Sprite>(scene_.layers[place.layer].objects[*place.object]).effects;
    if (effects.size() == limits::effectsPerSprite)
        throw BadArgument("a sprite can have at most " + std::to_string(effects.size()) +
                          " effects");
    effects.push_back(std::move(effect));
    const Handle handle = effects_[sprite.id].emplace_back(newHandle(fromGame));
    owners_[handle.id] = {sprite};
    return handle;
}

void ObjectRegistry::remove(Handle handle, const Assets& assets) {
    const Spot spot = find(handle);
    handle = marked(handle);
    if (!spot.object)
        throw BadArgument("a layer cannot be removed; set its \"visible\" to false");
    Object& object = scene_.layers[spot.layer].objects[*spot.object];
    if (spot.effect) {
        std::vector<Effect>& effects = std::get<Sprite>(object).effects;
        effects.erase(effects.begin() + std::ptrdiff_t(*spot.effect));
        std::erase(effects_.at(owners_.at(handle.id).sprite.id), handle);
        owners_.erase(handle.id);
        return;
    }
    for (const Handle effect : effectsOf(handle))
        owners_.erase(effect.id);
    effects_.erase(handle.id);
    places_.erase(handle.id);
    object.emplace<Marker>().visible = false;
    reindex(spot, assets);
    List& list = lists_[spot.layer];
    list.handles[*spot.object] = {};
    if (2 * ++list.gaps > list.handles.size())
        closeGaps(spot.layer, assets);
}

void ObjectRegistry::closeGaps(std::size_t layer, const Assets& assets) {
    std::vector<Object>& objects = scene_.layers[layer].objects;
    std::vector<Handle>& handles = lists_[layer].handles;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        if (handles[i] == Handle())
            continue;
        if (i != kept)
            objects[kept] = std::move(objects[i]);
        handles[kept] = handles[i];
        places_.at(handles[i].id).object = kept++;
    }
    objects.resize(kept);
    handles.resize(kept);
    lists_[layer].gaps = 0;
    index_.rebuild(scene_, assets, layer);
}

} // namespace duskline
