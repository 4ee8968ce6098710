#include "exchange/sync/matching.h"

#include "scene/index.h"
#include "scene/value_text.h"

#include <deque>
#include <unordered_set>

namespace duskline {

namespace {

/// Pairs new things with old ones in passes, from the surest sign to the weakest.
template <class Thing>
class Pairing {
public:
    std::vector<Thing*> fresh;
    std::vector<const Thing*> old;

    /// Pairs, in order, those not yet paired whose keys are equal and not empty.
    template <class KeyOf, class MayPair>
    void pairBy(KeyOf keyOf, MayPair mayPair) {
        std::unordered_map<std::string, std::deque<const Thing*>> waiting;
        for (const Thing* thing : old)
            if (!taken_.contains(idOf(*thing)))
                waiting[keyOf(*thing)].push_back(thing);
        waiting.erase("");
        for (Thing* thing : fresh) {
            const auto entry =
                idOf(*thing) == sceneId ? waiting.find(keyOf(*thing)) : waiting.end();
            if (entry == waiting.end() || entry->second.empty() ||
                !mayPair(*thing, *entry->second.front()))
                continue;
            taken_.insert(idOf(*thing) = idOf(*entry->second.front()));
            entry->second.pop_front();
        }
    }

    template <class KeyOf>
    void pairBy(KeyOf keyOf) {
        pairBy(keyOf, [](const Thing&, const Thing&) { return true; });
    }

    void numberTheRest(Id& lastId) {
        for (Thing* thing : fresh)
            if (idOf(*thing) == sceneId)
                idOf(*thing) = ++lastId;
    }

private:
    template <class Held>
    static auto& idOf(Held& thing) {
        if constexpr (std::is_same_v<Thing, Layer>)
            return thing.id;
        else
            return entityOf(thing).id;
    }

    std::unordered_set<Id> taken_;
};

std::string mapIdOf(const Object& object) {
    const Imported* imported = partOf<Imported>(object);
    return imported != nullptr ? imported->mapId : "";
}

/// The same for layers with the same tiles and objects, whatever they are called.
std::string fingerprintOf(const Layer& layer) {
    std::size_t hash = 0;
    const auto mix = [&](std::size_t value) { hash = hash * 1000003U + value + 1; };
    for (const Object& object : layer.objects) {
        const auto* tiles = std::get_if<Tiles>(&object);
        if (tiles == nullptr)
            mix(std::hash<std::string>()(mapIdOf(object) + entityOf(object).name));
        else if (tiles->grid)
            for (const PlacedTile& tile : tiles->grid->tiles())
                mix(std::size_t(tile.x) * 31 + std::size_t(tile.y) * 8191 +
                    tiles->grid->stamps()[tile.stamp].tile);
    }
    return hash == 0 ? "" : std::to_string(hash);
}

void assignLayerIds(Scene& fresh, const Scene& last, const Scene& live,
                    const std::unordered_set<Id>& departed, bool isSameMap, Id& lastId) {
    Pairing<Layer> layers;
    for (Layer& layer : fresh.layers)
        layers.fresh.push_back(&layer);
    std::vector<Layer> old = last.layers;
    const SceneIndex index(live);
    for (Layer& layer : old) {
        layers.old.push_back(&layer);
        for (Object& object : layer.objects) {
            const std::optional<Place> place = index.find(entityOf(object).id);
            if (auto* tiles = std::get_if<Tiles>(&object); tiles && place && place->object)
                if (const auto* held =
                        std::get_if<Tiles>(&live.layers[place->layer].objects[*place->object]))
                    tiles->grid = held->grid;
        }
    }

    layers.pairBy([](const Layer& layer) {
        return layer.mapId + ' ' + layer.name + (layer.mapId.empty() ? '/' + layer.group : "");
    });
    std::erase_if(layers.old, [&](const Layer* layer) { return departed.contains(layer->id); });
    if (isSameMap)
        layers.pairBy([](const Layer& layer) { return layer.mapId; });
    // Old maps have no ids, and Tiled gives new ones to a layer that is cut and pasted.
    layers.pairBy([](const Layer& layer) { return layer.group + '/' + layer.name; });
    layers.pairBy([](const Layer& layer) { return layer.name; });
    if (std::ranges::count(fresh.layers, sceneId, &Layer::id) > 0 && !old.empty())
        layers.pairBy(fingerprintOf);
    if (isSameMap)
        layers.pairBy(
            [](const Layer& layer) {
                return layer.objects.empty() ? "empty"
                                             : std::to_string(layer.objects.front().index());
            },
            [](const Layer&, const Layer& before) { return before.mapId.empty(); });
    layers.numberTheRest(lastId);
}

} // namespace

void assignIds(Scene& fresh, const Scene& last, const Scene& live,
               const std::unordered_set<Id>& departed, bool isSameMap, Id& lastId) {
    assignLayerIds(fresh, last, live, departed, isSameMap, lastId);

    Pairing<Object> objects;
    std::unordered_map<const Object*, Id> layerOf;
    for (Layer& layer : fresh.layers)
        for (Object& object : layer.objects)
            layerOf[objects.fresh.emplace_back(&object)] = layer.id;
    for (const Layer& layer : last.layers)
        for (const Object& object : layer.objects)
            layerOf[objects.old.emplace_back(&object)] = layer.id;

    const auto typeOf = [](const Object& object) { return std::to_string(object.index()) + ' '; };
    const auto inLayer = [&](const Object& object) {
        return typeOf(object) + std::to_string(layerOf.at(&object)) + ' ';
    };
    const auto nameOf = [&](const Object& object) {
        return inLayer(object) + entityOf(object).name;
    };
    const auto hadNoId = [](const Object&, const Object& before) {
        return mapIdOf(before).empty();
    };
    std::vector<const Object*> others;
    std::erase_if(objects.old, [&](const Object* object) {
        const bool hasDeparted = departed.contains(entityOf(*object).id);
        if (hasDeparted)
            others.push_back(object);
        return hasDeparted;
    });
    objects.pairBy([&](const Object& object) {
        return mapIdOf(object).empty()
                   ? ""
                   : (isSameMap ? typeOf(object) : nameOf(object) + ' ') + mapIdOf(object);
    });
    objects.pairBy([&](const Object& object) {
        const Placed* placed = partOf<Placed>(object);
        return placed != nullptr ? nameOf(object) + formatPlain(placed->position.at(0)) : "";
    });
    objects.old.swap(others);
    objects.pairBy([&](const Object& object) {
        const std::string& name = entityOf(object).name;
        if (!mapIdOf(object).empty())
            return typeOf(object) + mapIdOf(object) + ' ' + name;
        const Placed* placed = partOf<Placed>(object);
        const bool needsPlace =
            placed != nullptr && name.empty() && !std::holds_alternative<Tiles>(object);
        return nameOf(object) + (needsPlace ? formatPlain(placed->position.at(0)) : "");
    });
    objects.old.swap(others);
    objects.pairBy(nameOf, hadNoId);
    objects.pairBy(inLayer, hadNoId);
    objects.numberTheRest(lastId);
}

} // namespace duskline
