#include "exchange/sync/departures.h"

#include "base/text.h"
#include "exchange/sync/merged_order.h"
#include "scene/problems.h"
#include "scene/walk.h"

#include "exchange/messages.h"
#include <utility>

namespace duskline {

namespace {

template <class Thing>
auto& entityIn(Thing& thing) {
    if constexpr (std::is_same_v<std::remove_const_t<Thing>, Layer>)
        return thing;
    else
        return entityOf(thing);
}

template <class Thing>
std::vector<Id> idsOf(const std::vector<Thing>& list) {
    std::vector<Id> ids;
    ids.reserve(list.size());
    for (const Thing& thing : list)
        ids.push_back(entityIn(thing).id);
    return ids;
}

Layer withoutObjects(const Layer& layer) {
    Layer bare;
    bare.id = layer.id;
    bare.unknown = layer.unknown;
    for (const Property& row : tableOf(layer).rows)
        row.set(bare, row.get(layer));
    return bare;
}

/// Adds things to a list, each just in front of the one that `behindOf` names. Where that has gone,
/// it follows what it followed in `earlier`.
template <class Thing>
void insertAll(std::vector<Thing>& list, std::vector<Thing> added, const std::vector<Id>& earlier,
               const std::map<Id, Id>& behindOf = {}) {
    if (added.empty())
        return;
    std::unordered_map<Id, Thing*> things;
    for (std::vector<Thing>* from : {&list, &added})
        for (Thing& thing : *from)
            things.emplace(entityIn(thing).id, &thing);
    std::unordered_map<Id, Id> behindEarlier;
    Id previous = sceneId;
    for (const Id id : earlier)
        if (things.contains(id))
            behindEarlier[id] = std::exchange(previous, id);
    std::unordered_map<Id, std::vector<Id>> inFrontOf;
    for (const Id id : idsOf(added)) {
        const auto named = behindOf.find(id);
        const bool isThere =
            named != behindOf.end() && (named->second == sceneId || things.contains(named->second));
        inFrontOf[isThere ? named->second : behindEarlier[id]].push_back(id);
    }

    // The added ones come again at the end, in case a file has them follow each other in a circle.
    std::vector<Id> waiting = idsOf(list);
    for (const Id id : idsOf(added))
        waiting.push_back(id);
    std::ranges::reverse(waiting);
    waiting.push_back(sceneId);
    std::vector<Thing> all;
    all.reserve(things.size());
    while (!waiting.empty()) {
        const Id id = waiting.back();
        waiting.pop_back();
        if (const auto thing = things.extract(id))
            all.push_back(std::move(*thing.mapped()));
        if (const auto next = inFrontOf.extract(id))
            waiting.insert(waiting.end(), next.mapped().rbegin(), next.mapped().rend());
    }
    list = std::move(all);
}

/// Those whose place in a list the map alone could not give back: the designer has moved them, or
/// has put something beside them that is not simply in front of all.
std::unordered_set<Id> placedByDesigner(const std::vector<Id>& live, const std::vector<Id>& last) {
    std::unordered_map<Id, std::size_t> ranks;
    for (const Id id : last)
        ranks.emplace(id, ranks.size());
    const std::unordered_set<Id> following = leftInPlace(live, ranks);
    const auto front = std::find_if(live.rbegin(), live.rend(), [&](Id id) {
                           return following.contains(id);
                       }).base();
    std::unordered_set<Id> placed;
    for (auto at = live.begin(); at != live.end(); ++at) {
        if (following.contains(*at))
            continue;
        placed.insert(*at);
        if (at < front)
            placed.insert({*(at + 1), *(at == live.begin() ? at : at - 1)});
    }
    return placed;
}

bool isHiddenOrLocked(const Entity& live, const Entity& last) {
    return live.visible != last.visible || live.locked != last.locked;
}

bool hasOwnWork(Object live, const Object& last) {
    entityOf(live).visible = entityOf(last).visible;
    entityOf(live).locked = entityOf(last).locked;
    if (auto* tiles = std::get_if<Tiles>(&live))
        tiles->grid = {};
    return live != last;
}

bool hasOwnWork(const Layer& live, const Layer& last) {
    return std::ranges::any_of(tableOf(live).rows, [&](const Property& row) {
        return row.key != "visible" && row.key != "locked" && row.get(live) != row.get(last);
    });
}

} // namespace

std::unordered_set<Id> Departures::ids() const {
    std::unordered_set<Id> all;
    for (const Departure& departure : earlier_)
        all.insert(departure.id);
    return all;
}

void Departures::restore(Scene& live, const Version& last) {
    if (earlier_.empty())
        return;
    const SceneIndex index(live);
    std::vector<Layer> layers;
    std::map<Id, std::vector<Object>> objects;
    std::map<Id, Id> behindOf;
    for (const Departure& departure : earlier_) {
        const auto choose = [&](Entity& entity) {
            entity.visible = departure.visible;
            entity.locked = departure.locked;
        };
        if (const std::optional<Place> place = index.find(departure.id); place && place->object) {
            Entity& kept = entityOf(live.layers[place->layer].objects[*place->object]);
            if (kept.visible)
                shownAgain_.insert(kept.id);
            kept.visible = kept.visible || departure.visible;
        } else if (!place && departure.isShelved &&
                   behindOf.emplace(departure.id, departure.behind).second) {
            restored_.insert(departure.id);
            if (const Layer* layer = last.layer(departure.id))
                choose(layers.emplace_back(withoutObjects(*layer)));
            else if (const Object* object = last.object(departure.id))
                choose(entityOf(objects[departure.layer].emplace_back(*object)));
        }
    }
    insertAll(live.layers, std::move(layers), idsOf(last.scene.layers), behindOf);
    for (Layer& layer : live.layers) {
        const Layer* before = last.layer(layer.id);
        if (objects.contains(layer.id))
            insertAll(layer.objects, std::move(objects[layer.id]),
                      before ? idsOf(before->objects) : std::vector<Id>(), behindOf);
    }
}

void Departures::decideOnObjects(const Version& last, const Version& live, const Version& fresh,
                                 std::vector<Message>& notes) {
    for (const Layer& old : last.scene.layers) {
        const Layer* home = live.layer(old.id);
        std::optional<std::unordered_set<Id>> placed;
        for (const Object& object : old.objects) {
            if (fresh.twinOf(object) != nullptr)
                continue;
            const Id id = entityOf(object).id;
            const Object* own = live.twinOf(object);
            if (own == nullptr) {
                if (home != nullptr && live.object(id) == nullptr && live.layer(id) == nullptr)
                    fates_[id] = Fate::Deleted;
                continue;
            }
            if (!placed && home != nullptr)
                placed = placedByDesigner(idsOf(home->objects), idsOf(old.objects));
            if (hasOwnWork(*own, object) || shownAgain_.contains(id)) {
                fates_[id] = Fate::Kept;
                if (!shownAgain_.contains(id))
                    notes.push_back(msg::objectLeftMap(describe(*own)));
            } else if (restored_.contains(id) ||
                       isHiddenOrLocked(entityOf(*own), entityOf(object)) ||
                       live.layerOf(id) != old.id || placed.value().contains(id)) {
                fates_[id] = Fate::Shelved;
            }
        }
    }
}

void Departures::decideOnLayers(const Version& last, const Version& live, const Version& fresh,
                                std::vector<Message>& notes) {
    std::set<Id> named;
    forEachObject(live.scene, [&](const Object& object) {
        if (const auto* repeating = partOf<Repeating>(object))
            named.insert(repeating->forEach.layer);
    });
    const auto fateOf = [&](const Object& object) {
        const auto fate = fates_.find(entityOf(object).id);
        return fate != fates_.end() ? std::optional(fate->second) : std::nullopt;
    };
    const std::unordered_set<Id> placed =
        placedByDesigner(idsOf(live.scene.layers), idsOf(last.scene.layers));
    for (const Layer& old : last.scene.layers) {
        if (fresh.layer(old.id) != nullptr)
            continue;
        const Layer* own = live.layer(old.id);
        if (own == nullptr) {
            fates_[old.id] = Fate::Deleted;
            continue;
        }
        const auto stays = [&](const Object& object) {
            const Id id = entityOf(object).id;
            if (last.twinOf(object) == nullptr || fresh.twinOf(object) == nullptr)
                return last.twinOf(object) == nullptr || fateOf(object) == Fate::Kept;
            // It cannot follow the map into a layer that the designer has deleted.
            const bool isStranded = last.layer(fresh.layerOf(id)) != nullptr &&
                                    live.layer(fresh.layerOf(id)) == nullptr;
            return isStranded || last.layerOf(id) != old.id;
        };
        const auto isRemembered = [&](const Object& object) { return fateOf(object).has_value(); };
        if (hasOwnWork(*own, old) || named.contains(old.id) ||
            std::ranges::any_of(own->objects, stays)) {
            fates_[old.id] = Fate::Kept;
            notes.push_back(msg::layerLeftMap(inQuotes(own->name)));
        } else if (restored_.contains(old.id) || isHiddenOrLocked(*own, old) ||
                   placed.contains(old.id) || std::ranges::any_of(old.objects, isRemembered) ||
                   std::ranges::any_of(own->objects, isRemembered)) {
            fates_[old.id] = Fate::Shelved;
        }
    }
}

void Departures::retain(Scene& fresh, const Version& last, const Version& live,
                        std::vector<Message>& notes) {
    const Version now(fresh);
    decideOnObjects(last, live, now, notes);
    decideOnLayers(last, live, now, notes);

    std::vector<Layer> layers;
    for (const Layer& old : last.scene.layers)
        if (fates_.contains(old.id))
            layers.push_back(withoutObjects(old));
    insertAll(fresh.layers, std::move(layers), idsOf(last.scene.layers));
    for (Layer& layer : fresh.layers) {
        const Layer* old = last.layer(layer.id);
        if (old == nullptr)
            continue;
        std::vector<Object> objects;
        std::ranges::copy_if(old->objects, std::back_inserter(objects), [&](const Object& object) {
            return fates_.contains(entityOf(object).id);
        });
        insertAll(layer.objects, std::move(objects), idsOf(old->objects));
    }
}

std::vector<Departure> Departures::putAway(Scene& merged) const {
    std::map<Id, Departure> departures;
    for (const auto& [id, fate] : fates_)
        departures[id].id = id;
    const auto isShelved = [&](const auto& thing) {
        const auto fate = fates_.find(entityIn(thing).id);
        return fate != fates_.end() && fate->second == Fate::Shelved;
    };
    const auto putAwayFrom = [&](auto& list, Id layer) {
        Id behind = sceneId;
        for (auto& thing : list) {
            Entity& entity = entityIn(thing);
            if (isShelved(thing))
                departures[entity.id] = {entity.id, entity.visible, entity.locked,
                                         true,      layer,          behind};
            else if (layer != sceneId && fates_.contains(entity.id))
                departures[entity.id].visible =
                    std::exchange(entity.visible, shownAgain_.contains(entity.id));
            behind = entity.id;
        }
        std::erase_if(list, isShelved);
    };
    for (Layer& layer : merged.layers)
        putAwayFrom(layer.objects, layer.id);
    putAwayFrom(merged.layers, sceneId);

    std::vector<Departure> list;
    list.reserve(departures.size());
    for (const auto& entry : departures)
        list.push_back(entry.second);
    return list;
}

} // namespace duskline
