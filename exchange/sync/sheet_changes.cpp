#include "exchange/sync/sheet_changes.h"

#include "base/files.h"
#include "scene/picks.h"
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

/// Keeps a sprite as the designer placed it, when its sheet gives a frame another pivot or scale.
void followFrame(Sprite& sprite, const Sheet& old, const Sheet& now) {
    const std::optional<TileId> before = old.find(sprite.frame);
    const std::optional<TileId> after = now.find(sprite.frame);
    if (!before || !after)
        return;
    if (old.tile(old.shownAt(*before, 0)).pivot && sprite.origin == Animated(old.pivotOf(*before)))
        sprite.origin = now.pivotOf(*after);
    // The designer may have made up for a scale that the scene did not hold.
    const TileId was = old.shownAt(*before, 0);
    const TileId is = now.shownAt(*after, 0);
    if (sprite.scale != Sprite().scale && old.pixelsOf(was) == now.pixelsOf(is) &&
        old.sizeOf(was) != now.sizeOf(is))
        sprite.scale = sprite.scale.transformed([&](Vec2 s) {
            return s * (std::max(old.sizeOf(was).x, old.sizeOf(was).y) /
                        std::max(now.sizeOf(is).x, now.sizeOf(is).y));
        });
}

} // namespace

void followRenumbering(Scene& scene, const Sheets& before, const Sheets& after) {
    const auto moved = [&](const std::string& name, TileId id) {
        return renumbered(id, findSheet(before, name), findSheet(after, name));
    };
    forEachObject(scene, [&](Object& object) {
        forEachSelector(object, [&](Selector& selector) {
            for (const TileId id : std::exchange(selector.tiles, {}))
                selector.tiles.insert(moved(selector.sheet, id));
        });
        if (auto* sprite = std::get_if<Sprite>(&object)) {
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
        if (known.normalMap.empty() && known.emissiveMap.empty())
            continue;
        if (!changed)
            changed = *fresh;
        for (SheetImage& image : changed->images)
            if (pathFromUtf8(image.file).replace_extension() ==
                pathFromUtf8(known.file).replace_extension())
                std::tie(image.normalMap, image.emissiveMap) =
                    std::tie(known.normalMap, known.emissiveMap);
    }
    return changed ? Shared(std::move(*changed)) : fresh;
}

bool replaceSheet(Scene& scene, const std::string& name, const Shared<Sheet>& fresh) {
    const Shared<Sheet> sheet = withMapsOf(findSheet(scene.sheets, name), fresh);
    if (scene.sheets.contains(name) && scene.sheets.at(name) == sheet)
        return false;
    followRenumbering(scene, scene.sheets, {{name, sheet}});
    forEachObject(scene, [&](Object& object) {
        if (auto* sprite = std::get_if<Sprite>(&object);
            sprite && sprite->sheet == name && scene.sheets.contains(name))
            followFrame(*sprite, *scene.sheets.at(name), *sheet);
    });
    scene.sheets.insert_or_assign(name, sheet);
    return true;
}

} // namespace duskline
