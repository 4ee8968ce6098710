#include "scene/project/rules.h"

#include "base/text.h"
#include "scene/picks.h"
#include "scene/value_text.h"

#include <utility>

namespace duskline {

namespace {

bool isSheetOf(const SharedTileset& tileset, const Sheet& sheet) {
    if (tileset.image.empty())
        return !tileset.mapId.empty() && tileset.mapId == sheet.mapId;
    return !sheet.images.empty() && sheet.images.front().file == tileset.image &&
           sheet.tileSize == tileset.tileSize;
}

/// False if none of its tiles is left.
bool recount(Selector& selector, TileId from, TileId to) {
    if (from == 0 || to == 0 || from == to || selector.tiles.empty())
        return true;
    for (const TileId id : std::exchange(selector.tiles, {}))
        if (id % from < to)
            selector.tiles.insert(id / from * to + id % from);
    return !selector.tiles.empty();
}

bool fitToLevel(Selector& selector, const Commons& commons, const Scene& scene) {
    if (!selector.layerName.empty()) {
        selector.layer = layerOf(selector, scene);
        selector.layerName.clear();
        if (selector.layer == sceneId)
            return false;
    }
    const auto tileset = commons.tilesets.find(selector.sheet);
    if (tileset == commons.tilesets.end()) // One that is typed by hand may use the maps' own name.
        return selector.sheet.empty() || scene.sheets.contains(selector.sheet);
    for (const auto& [name, sheet] : scene.sheets) {
        if (isSheetOf(tileset->second, *sheet)) {
            selector.sheet = name;
            return recount(selector, tileset->second.columns, sheet->columns);
        }
    }
    return false;
}

const Selector* mainSelectorOf(const Object& object) {
    const auto* repeating = partOf<Repeating>(object);
    const auto* water = std::get_if<Water>(&object);
    return repeating != nullptr ? &repeating->forEach : water != nullptr ? &water->art : nullptr;
}

} // namespace

// A collection of images has none that stays its first.
SharedTileset tilesetOf(const Sheet& sheet) {
    const bool hasOneFile = !sheet.images.empty() && !sheet.images.front().data &&
                            !sheet.images.front().file.empty() &&
                            (sheet.count > 0 || sheet.mapId.empty());
    if (hasOneFile)
        return {.image = sheet.images.front().file,
                .tileSize = sheet.tileSize,
                .columns = sheet.columns};
    return {.mapId = sheet.mapId};
}

bool canBeRule(const Object& object) {
    return mainSelectorOf(object) != nullptr && mainSelectorOf(object)->active;
}

const Object* ruleWithId(const Commons& commons, Id id) {
    const auto found =
        std::ranges::find(commons.rules, id, [](const Object& rule) { return entityOf(rule).id; });
    return found != commons.rules.end() ? &*found : nullptr;
}

Id freeRuleId(const Commons& commons, const Object& rule) {
    std::uint32_t hash = 2166136261U; // FNV-1a
    const ConstRecord record = recordOf(rule);
    for (const Property& row : record.table->rows)
        if (!row.isPath())
            for (const char letter : formatValue(row, record.get(row)))
                hash = (hash ^ std::uint8_t(letter)) * 16777619U;
    while (ruleWithId(commons, rulesLayerId + 1 + hash % mostRuleIds) != nullptr)
        ++hash;
    return rulesLayerId + 1 + hash % mostRuleIds;
}

std::optional<Object> ruleInLevel(Object rule, const Commons& commons, const Scene& scene) {
    bool fits = true;
    forEachSelector(
        rule, [&](Selector& selector) { fits = fits && fitToLevel(selector, commons, scene); });
    return fits ? std::optional(std::move(rule)) : std::nullopt;
}

Selector selectorInProject(Selector selector, const Scene& scene, Commons& commons) {
    if (const auto layer = std::ranges::find(scene.layers, selector.layer, &Layer::id);
        layer != scene.layers.end())
        selector.layerName = layer->name;
    selector.layer = sceneId;
    const Sheet* sheet = findSheet(scene.sheets, selector.sheet);
    if (sheet == nullptr || tilesetOf(*sheet) == SharedTileset())
        return selector;
    auto known = std::ranges::find_if(
        commons.tilesets, [&](const auto& entry) { return isSheetOf(entry.second, *sheet); });
    if (known == commons.tilesets.end())
        known = commons.tilesets
                    .emplace(freeName(selector.sheet,
                                      [&](const std::string& name) {
                                          return commons.tilesets.contains(name);
                                      }),
                             tilesetOf(*sheet))
                    .first;
    selector.sheet = known->first;
    TileId& columns = known->second.columns;
    if (columns > 0 && sheet->columns > columns) {
        for (Object& rule : commons.rules)
            forEachSelector(rule, [&](Selector& other) {
                if (other.sheet == selector.sheet)
                    recount(other, columns, sheet->columns);
            });
        columns = sheet->columns;
    }
    recount(selector, sheet->columns, columns);
    return selector;
}

bool areTwins(const Object& one, const Object& other) {
    if (one.index() != other.index() || !canBeRule(one) ||
        *mainSelectorOf(one) != *mainSelectorOf(other))
        return false;
    if (const auto* thing = std::get_if<ThingRule>(&one)) {
        const auto& second = std::get<ThingRule>(other);
        return std::tie(thing->size, thing->joins, thing->splits) ==
               std::tie(second.size, second.joins, second.splits);
    }
    return partOf<Placed>(one)->position == partOf<Placed>(other)->position;
}

const Layer* rulesLayerOf(const Scene& scene) {
    const auto found = std::ranges::find(scene.layers, rulesLayerId, &Layer::id);
    return scene.project && found != scene.layers.end() ? &*found : nullptr;
}

void freeIdsOfRules(Scene& scene) {
    const auto release = [](Entity& entity) {
        if (entity.id >= rulesLayerId)
            entity.id = sceneId;
    };
    for (Layer& layer : scene.layers) {
        release(layer);
        for (Object& object : layer.objects)
            release(entityOf(object));
    }
}

} // namespace duskline
