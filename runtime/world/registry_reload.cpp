#include "runtime/world/object_registry.h"

#include <unordered_set>

namespace duskline {

namespace {

/// A layer or an object, as far as it can be told from others.
struct Identity {
    Id id = 0;
    std::size_t type = std::variant_npos;
    std::string_view name;
    Handle handle{};
};

Identity identityOf(const Object& object, Handle handle = {}) {
    return {entityOf(object).id, object.index(), entityOf(object).name, handle};
}

/// Which handle each id of the new file inherits. Names outrank ids, which shift in a file that is
/// typed by hand with none.
std::unordered_map<Id, Handle> matched(const std::vector<Identity>& before,
                                       const std::vector<Identity>& after) {
    std::unordered_map<Id, Handle> handles;
    std::unordered_set<std::uint64_t> taken;
    const auto pairBy = [&](bool id, bool name) {
        const auto keyOf = [&](const Identity& thing) {
            return std::tuple(thing.type, id ? thing.id : 0, name ? thing.name : "");
        };
        std::multimap<decltype(keyOf({})), Handle> waiting;
        for (const Identity& old : before)
            if (!taken.contains(old.handle.id) && (id || !old.name.empty()))
                waiting.emplace(keyOf(old), old.handle);
        for (const Identity& fresh : after) {
            const auto old = waiting.lower_bound(keyOf(fresh));
            if (handles.contains(fresh.id) || old == waiting.end() || old->first != keyOf(fresh))
                continue;
            taken.insert((handles[fresh.id] = old->second).id);
            waiting.erase(old);
        }
    };
    pairBy(true, true);
    pairBy(false, true);
    pairBy(true, false);
    return handles;
}

} // namespace

ObjectRegistry ObjectRegistry::reloaded(Scene loaded, bool keepsAdded) const {
    std::vector<Identity> before;
    for (std::size_t i = 0; i < layers_.size(); ++i)
        if (layers_[i] != gameLayer_)
            before.push_back(
                {.id = scene_.layers[i].id, .name = scene_.layers[i].name, .handle = layers_[i]});
    forEachObject([&](Handle handle, const Object& object) {
        if (!isFromGame(handle))
            before.push_back(identityOf(object, handle));
    });
    std::vector<Identity> after;
    for (const Layer& layer : loaded.layers) {
        after.push_back({.id = layer.id, .name = layer.name});
        for (const Object& object : layer.objects)
            after.push_back(identityOf(object));
    }
    const std::unordered_map<Id, Handle> inherited = matched(before, after);

    ObjectRegistry next;
    next.scene_ = std::move(loaded);
    next.mark_ = mark_;
    next.issued_ = issued_;
    next.gameLayer_ = gameLayer_;
    next.enrolAll([&](Id id) {
        return inherited.contains(id) ? inherited.at(id) : next.newHandle(fromLaterFile);
    });
    if (keepsAdded && has(gameLayer_)) {
        Layer& own = next.scene_.layers[next.gameLayer()];
        own = scene_.layers[findLayer(gameLayer_)];
        own.objects.clear();
    }
    forEachObject([&](Handle handle, const Object& object) {
        if (!keepsAdded || !isFromGame(handle))
            return;
        const Handle home = layers_[find(handle).layer];
        next.append(next.has(home) ? next.findLayer(home) : next.gameLayer(), handle, object);
        if (effects_.contains(handle.id))
            for (const Handle effect : next.effects_[handle.id] = effects_.at(handle.id))
                next.owners_[effect.id] = {handle};
    });
    next.takeEffectsFrom(*this, keepsAdded);
    return next;
}

// A file's effect keeps its handle while it keeps its place in the file and its type.
void ObjectRegistry::takeEffectsFrom(const ObjectRegistry& earlier, bool keepsAdded) {
    for (const auto& [owner, olds] : earlier.effects_) {
        if (isFromGame({owner}) || !has({owner}))
            continue;
        const Place was = earlier.findSprite({owner});
        const Place now = findSprite({owner});
        const auto& before =
            std::get<Sprite>(earlier.scene_.layers[was.layer].objects[*was.object]).effects;
        auto& after = std::get<Sprite>(scene_.layers[now.layer].objects[*now.object]).effects;
        std::vector<Handle>& handles = effects_[owner];
        for (std::size_t i = 0; i < olds.size(); ++i) {
            const std::size_t place = earlier.owners_.at(olds[i].id).firstPlace;
            if (keepsAdded && isFromGame(olds[i]) && after.size() < limits::effectsPerSprite) {
                after.push_back(before[i]);
                owners_[handles.emplace_back(olds[i]).id] = {{owner}};
            } else if (!isFromGame(olds[i]) && place < after.size() &&
                       after[place].index() == before[i].index()) {
                owners_.erase(handles[place].id);
                handles[place] = olds[i];
                owners_[olds[i].id] = {{owner}, place};
            }
        }
    }
}

} // namespace duskline
