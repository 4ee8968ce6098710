#include "exchange/sync/merge.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/sync/matching.h"
#include "exchange/sync/merged_order.h"
#include "exchange/sync/sheet_changes.h"
#include "scene/index.h"
#include "scene/picks.h"
#include "scene/problems.h"
#include "scene/walk.h"

#include <utility>

namespace duskline {

namespace {

/// A scene, and the way to its parts.
class Version {
public:
    explicit Version(const Scene& whole) : scene(whole), index_(whole) {}

    [[nodiscard]] const Layer* layer(Id id) const {
        const std::optional<Place> place = index_.find(id);
        return place && !place->object ? &scene.layers[place->layer] : nullptr;
    }
    [[nodiscard]] const Object* object(Id id) const {
        const std::optional<Place> place = index_.find(id);
        return place && place->object ? &scene.layers[place->layer].objects[*place->object]
                                      : nullptr;
    }
    /// The same, if it is of the type of `like`. A file edited by hand may have reused an id.
    [[nodiscard]] const Object* twinOf(const Object& like) const {
        const Object* twin = object(entityOf(like).id);
        return twin != nullptr && twin->index() == like.index() ? twin : nullptr;
    }
    [[nodiscard]] Id layerOf(Id id) const { return scene.layers[index_.find(id).value().layer].id; }

    const Scene& scene;

private:
    SceneIndex index_;
};

void mergeRecord(Record live, ConstRecord last, ConstRecord fresh) {
    for (const Property& row : live.table->rows) {
        const Value before = last.get(row);
        const Value now = fresh.get(row);
        if (row.kind == Kind::Custom) {
            auto own = std::get<CustomProperties>(live.get(row));
            const auto& old = std::get<CustomProperties>(before);
            auto added = std::get<CustomProperties>(now);
            for (const auto& [name, value] : old) {
                if (const auto entry = own.find(name); entry == own.end())
                    added.erase(name);
                else if (entry->second == value)
                    own.erase(entry);
            }
            own.merge(added);
            live.set(row, own);
        } else if (row.kind == Kind::Grid || (before != now && live.get(row) == before)) {
            live.set(row, now);
        }
    }
}

// Hiding or locking something is no work to lose.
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

/// What has left the map but holds the designer's work is taken as still there, and hidden. So it
/// is not drawn, nothing is lost, and it is whole again if it comes back.
void keepWhatHoldsWork(Scene& fresh, const Version& last, const Version& live,
                       std::vector<std::string>& notes) {
    const Scene imported = fresh;
    const Version now(imported);
    std::set<Id> named;
    forEachObject(live.scene, [&](const Object& object) {
        if (const auto* repeating = partOf<Repeating>(object))
            named.insert(repeating->forEach.layer);
    });
    // It cannot follow the map into a layer that the designer has deleted.
    const auto isStranded = [&](const Object& object) {
        const Id home = now.twinOf(object) != nullptr ? now.layerOf(entityOf(object).id) : sceneId;
        return last.layer(home) != nullptr && live.layer(home) == nullptr;
    };
    for (std::size_t i = 0; i < last.scene.layers.size(); ++i) {
        const Layer& old = last.scene.layers[i];
        std::vector<Object> kept;
        for (const Object& object : old.objects) {
            const Object* own = live.twinOf(object);
            if (own == nullptr || now.twinOf(object) != nullptr || !hasOwnWork(*own, object))
                continue;
            entityOf(kept.emplace_back(object)).visible = false;
            notes.push_back(describe(*own) +
                            " has left the map; it is kept, hidden, for the changes made to it");
        }
        auto home = std::ranges::find(fresh.layers, old.id, &Layer::id);
        if (home == fresh.layers.end()) {
            const Layer* own = live.layer(old.id);
            const bool holdsOthers =
                own != nullptr && std::ranges::any_of(own->objects, [&](const Object& o) {
                    const Object* before = last.twinOf(o);
                    return before == nullptr || isStranded(o) ||
                           (last.layerOf(entityOf(o).id) != old.id &&
                            (now.twinOf(o) != nullptr || hasOwnWork(o, *before)));
                });
            if (kept.empty() && !holdsOthers &&
                (own == nullptr || (!hasOwnWork(*own, old) && !named.contains(old.id))))
                continue;
            const auto behind =
                i == 0 ? fresh.layers.end()
                       : std::ranges::find(fresh.layers, last.scene.layers[i - 1].id, &Layer::id);
            home = fresh.layers.insert(
                behind == fresh.layers.end() ? fresh.layers.begin() : behind + 1, old);
            home->objects.clear();
            if (own != nullptr)
                notes.push_back(
                    "layer " + inQuotes(own->name) +
                    " has left the map; it is kept for what was added to it or refers to it");
        }
        home->objects.insert(home->objects.end(), kept.begin(), kept.end());
    }
}

class Merger {
public:
    Merger(const Version& last, const Version& live, const Version& fresh)
        : last_(last), live_(live), fresh_(fresh) {}

    [[nodiscard]] std::vector<Layer> layers() const {
        const auto idsOf = [&](const Version& version) {
            std::vector<Id> ids;
            for (const Layer& layer : version.scene.layers)
                if (keepsLayer(layer.id))
                    ids.push_back(layer.id);
            return ids;
        };
        std::vector<Layer> merged;
        for (const Id id : mergedOrder(idsOf(last_), idsOf(live_), idsOf(fresh_))) {
            const Layer* own = live_.layer(id);
            Layer& layer = merged.emplace_back(own != nullptr ? *own : *fresh_.layer(id));
            if (own != nullptr && last_.layer(id) != nullptr)
                mergeRecord(recordOf(layer), recordOf(*last_.layer(id)),
                            recordOf(*fresh_.layer(id)));
            layer.objects = objectsIn(id);
        }
        return merged;
    }

private:
    /// Not if either side has removed it.
    [[nodiscard]] bool keepsLayer(Id id) const {
        return last_.layer(id) == nullptr ||
               (live_.layer(id) != nullptr && fresh_.layer(id) != nullptr);
    }

    /// The layer that an object of `live` ends in, or the scene's id if it goes.
    [[nodiscard]] Id homeOf(const Object& own) const {
        const Id id = entityOf(own).id;
        if (last_.twinOf(own) == nullptr)
            return live_.layerOf(id);
        if (fresh_.twinOf(own) == nullptr)
            return sceneId;
        const bool follows =
            live_.layerOf(id) == last_.layerOf(id) && keepsLayer(fresh_.layerOf(id));
        return follows ? fresh_.layerOf(id) : live_.layerOf(id);
    }

    [[nodiscard]] std::vector<Object> objectsIn(Id layer) const {
        const auto idsIn = [&](const Version& version, auto belongs) {
            std::vector<Id> ids;
            if (const Layer* found = version.layer(layer))
                for (const Object& object : found->objects)
                    if (belongs(object))
                        ids.push_back(entityOf(object).id);
            return ids;
        };
        const auto isHere = [&](const Object& object) {
            const Object* own = live_.twinOf(object);
            return own != nullptr ? homeOf(*own) == layer : last_.twinOf(object) == nullptr;
        };
        std::vector<Object> merged;
        for (const Id id :
             mergedOrder(idsIn(last_, isHere), idsIn(live_, isHere), idsIn(fresh_, isHere))) {
            const Object* own = live_.object(id);
            const Object* old = own != nullptr ? last_.twinOf(*own) : nullptr;
            if (own == nullptr || (old != nullptr && *own == *old)) {
                merged.push_back(*fresh_.object(id));
                continue;
            }
            Object& object = merged.emplace_back(*own);
            if (old == nullptr)
                continue;
            mergeRecord(recordOf(object), recordOf(*old), recordOf(*fresh_.object(id)));
            // A frame means something only in the sheet that it was chosen from.
            if (const auto* chosen = std::get_if<Sprite>(own);
                chosen && chosen->frame != std::get<Sprite>(*old).frame)
                std::get<Sprite>(object).sheet = chosen->sheet;
        }
        return merged;
    }

    const Version& last_;
    const Version& live_;
    const Version& fresh_;
};

void mergeSheets(Scene& merged, const Sheets& fresh) {
    std::set<std::string> used;
    forEachObject(merged, [&](const Object& object) {
        forEachTileUsedBy(object, merged.sheets,
                          [&](const std::string& sheet, TileId) { used.insert(sheet); });
    });
    std::erase_if(merged.sheets, [&](const auto& entry) {
        return !entry.second->mapId.empty() && !used.contains(entry.first) &&
               !fresh.contains(entry.first);
    });
    for (const auto& [name, read] : fresh)
        if (Shared<Sheet> sheet = withMapsOf(findSheet(merged.sheets, name), read);
            merged.sheets[name] != sheet)
            merged.sheets[name] = std::move(sheet);
}

/// Moves what the designer has placed along with the map under it.
void followOrigin(Scene& live, const Version& last, Vec2 step) {
    forEachObject(live, [&](Object& object) {
        Placed* placed = partOf<Placed>(object);
        const Repeating* repeating = partOf<Repeating>(object);
        const Object* old = last.twinOf(object);
        if (placed != nullptr && (repeating == nullptr || !repeating->forEach.active) &&
            (old == nullptr || partOf<Placed>(*old)->position != placed->position))
            placed->position = placed->position.transformed([&](Vec2 p) { return p + step; });
    });
}

/// A class that has gone, and whose members all have one other now, has been renamed.
void followClasses(Scene& live, const Version& last, const Scene& fresh) {
    std::set<std::string> present;
    std::map<std::string, std::set<std::string>> became;
    forEachObject(fresh, [&](const Object& object) {
        present.insert(classOf(object));
        if (const Object* old = last.twinOf(object))
            became[classOf(*old)].insert(classOf(object));
    });
    forEachObject(live, [&](Object& object) {
        auto* repeating = partOf<Repeating>(object);
        if (repeating == nullptr)
            return;
        std::string& name = repeating->forEach.className;
        if (!name.empty() && !present.contains(name) && became[name].size() == 1 &&
            !became[name].contains(""))
            name = *became[name].begin();
    });
}

/// Equal grids are the old ones, so that what was painted from them lasts.
void shareGrids(Scene& fresh, const Version& live) {
    forEachObject(fresh, [&](Object& object) {
        auto* tiles = std::get_if<Tiles>(&object);
        if (const auto* own = std::get_if<Tiles>(live.twinOf(object));
            own && own->grid == tiles->grid)
            tiles->grid = own->grid;
    });
}

} // namespace

Scene mergeImport(const Scene& live, Scene fresh, Id lastId, std::vector<std::string>& notes) {
    MapLink link = std::exchange(fresh.map, std::nullopt).value();
    const Sheets sheets = std::exchange(fresh.sheets, {});
    Scene own = live;
    Scene last;
    last.size = live.size; // A first import sets it, whatever it was.
    if (live.map && live.map->imported)
        last = *live.map->imported;
    followRenumbering(own, live.sheets, sheets);
    followRenumbering(last, live.sheets, sheets);

    // A map may have been moved, or saved in another format.
    const auto stemOf = [](const MapLink& l) { return pathFromUtf8(l.file).stem(); };
    const bool isSameMap = live.map && (stemOf(*live.map) == stemOf(link) || !link.levelId.empty());
    lastId = std::max(lastId, SceneIndex(live).highestId());
    assignIds(fresh, last, own, isSameMap, lastId);

    const Version lastVersion(last);
    if (isSameMap && link.origin != live.map->origin)
        followOrigin(own, lastVersion, link.origin - live.map->origin);
    followClasses(own, lastVersion, fresh);
    const Version liveVersion(own);
    shareGrids(fresh, liveVersion);
    keepWhatHoldsWork(fresh, lastVersion, liveVersion, notes);
    std::vector<Layer> layers = Merger(lastVersion, liveVersion, Version(fresh)).layers();

    mergeRecord(recordOf(own), recordOf(std::as_const(last)), recordOf(std::as_const(fresh)));
    own.layers = std::move(layers);
    mergeSheets(own, sheets);
    forEachObject(fresh, [](Object& object) {
        if (auto* tiles = std::get_if<Tiles>(&object))
            tiles->grid = {};
    });
    link.imported = Shared(std::move(fresh));
    own.map = std::move(link);
    return own;
}

} // namespace duskline
