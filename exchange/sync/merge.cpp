#include "exchange/sync/merge.h"

#include "base/files.h"
#include "exchange/import/common/grid_builder.h"
#include "exchange/sync/content_shift.h"
#include "exchange/sync/departures.h"
#include "exchange/sync/matching.h"
#include "exchange/sync/merged_order.h"
#include "exchange/sync/sheet_changes.h"
#include "scene/index.h"
#include "scene/picks.h"
#include "scene/walk.h"

#include <utility>

namespace duskline {

namespace {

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
    const auto hasOwnMaps = [](const SheetImage& image) {
        return !image.normalMap.empty() || !image.emissiveMap.empty();
    };
    std::erase_if(merged.sheets, [&](const auto& entry) {
        return !entry.second->mapId.empty() && !used.contains(entry.first) &&
               !fresh.contains(entry.first) &&
               std::ranges::none_of(entry.second->images, hasOwnMaps);
    });
    for (const auto& [name, read] : fresh)
        if (Shared<Sheet> sheet = withMapsOf(findSheet(merged.sheets, name), read);
            merged.sheets[name] != sheet)
            merged.sheets[name] = std::move(sheet);
}

/// Moves what the designer has placed along with the map under it.
void followContent(Scene& live, const Version& last, Vec2 step) {
    forEachObject(live, [&](Object& object) {
        Placed* placed = partOf<Placed>(object);
        const auto* light = std::get_if<Light>(&object);
        const auto* occluder = std::get_if<Occluder>(&object);
        const Object* old = last.twinOf(object);
        // These have an offset, from what moves by itself.
        const bool isRelative = (light != nullptr && light->forEach.active) ||
                                (occluder != nullptr && occluder->isRepeated()) ||
                                (old != nullptr && std::holds_alternative<Tiles>(object));
        constexpr Range valid{-limits::coordinate, limits::coordinate};
        if (placed != nullptr && !isRelative &&
            (old == nullptr || partOf<Placed>(*old)->position != placed->position))
            placed->position = placed->position.transformed([&](Vec2 p) {
                return tidy(Vec2{valid.clamp(p.x + step.x), valid.clamp(p.y + step.y)});
            });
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

Scene mergeImport(const Scene& live, Scene fresh, Id lastId, std::vector<Message>& notes) {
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
    const Version lastVersion(last);
    Departures departures(live.map ? live.map->departures : std::vector<Departure>());
    lastId = std::max({lastId, SceneIndex(live).highestId(), lastVersion.highestId()});
    departures.restore(own, lastVersion);
    assignIds(fresh, last, own, departures.ids(), isSameMap, lastId);

    const Version liveVersion(own);
    if (const Vec2 step = isSameMap ? contentShift(lastVersion, liveVersion, fresh,
                                                   link.origin - live.map->origin)
                                    : Vec2();
        step != Vec2())
        followContent(own, lastVersion, step);
    followClasses(own, lastVersion, fresh);
    shareGrids(fresh, liveVersion);
    departures.retain(fresh, lastVersion, liveVersion, notes);
    std::vector<Layer> layers = Merger(lastVersion, liveVersion, Version(fresh)).layers();

    mergeRecord(recordOf(own), recordOf(std::as_const(last)), recordOf(std::as_const(fresh)));
    own.layers = std::move(layers);
    link.departures = departures.putAway(own);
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
