#include "exchange/sync/sheet_changes.h"

#include "scene/walk.h"

#include <utility>

namespace duskline {

namespace {

TileId renumbered(TileId id, const Sheet* old, const Sheet* now) {
    if (old == nullptr || now == nullptr)
        return id;
    // An IntGrid value is known by its number, whatever it is called.
    if (const Tile& tile = old->tile(id); !tile.name.empty() && !tile.color)
        return now->find(tile.name).value_or(old->source.empty() ? id
                                                                 : TileId(limits::highestTileId));
    const bool isOnGrid = id < old->count && old->columns > 0 && old->tileSize == now->tileSize &&
                          id % old->columns < now->columns;
    return isOnGrid ? id / old->columns * now->columns + id % old->columns : id;
}

} // namespace

void followRenumbering(Scene& scene, const Sheets& before, const Sheets& after) {
    const auto moved = [&](const std::string& name, TileId id) {
        return renumbered(id, findSheet(before, name), findSheet(after, name));
    };
    forEachObject(scene, [&](Object& object) {
        if (auto* repeating = partOf<Repeating>(object)) {
            Selector& selector = repeating->forEach;
            for (const TileId id : std::exchange(selector.tiles, {}))
                selector.tiles.insert(moved(selector.sheet, id));
        } else if (auto* sprite = std::get_if<Sprite>(&object)) {
            const Sheet* sheet = findSheet(before, sprite->sheet);
            if (const auto id = sheet ? sheet->find(sprite->frame) : std::nullopt;
                id && sheet->tile(*id).name != sprite->frame && moved(sprite->sheet, *id) != *id)
                sprite->frame = std::to_string(moved(sprite->sheet, *id));
        }
    });
}

Shared<Sheet> withMapsOf(const Sheet* old, const Shared<Sheet>& fresh) {
    std::optional<Sheet> changed;
    for (const SheetImage& known : old != nullptr ? old->images : std::vector<SheetImage>()) {
        if (known.normalMap.empty() && known.glowMap.empty())
            continue;
        if (!changed)
            changed = *fresh;
        for (SheetImage& image : changed->images)
            if (image.file == known.file)
                std::tie(image.normalMap, image.glowMap) = std::tie(known.normalMap, known.glowMap);
    }
    return changed ? Shared(std::move(*changed)) : fresh;
}

bool replaceSheet(Scene& scene, const std::string& name, const Shared<Sheet>& fresh) {
    const Shared<Sheet> sheet = withMapsOf(findSheet(scene.sheets, name), fresh);
    if (scene.sheets.contains(name) && scene.sheets.at(name) == sheet)
        return false;
    followRenumbering(scene, scene.sheets, {{name, sheet}});
    scene.sheets.insert_or_assign(name, sheet);
    return true;
}

} // namespace duskline
