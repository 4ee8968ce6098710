#pragma once

#include "scene/tables.h"

namespace duskline {

/// Calls visit(owner, record) for a Scene or an Object, and for each preset, layer, object and
/// effect in it. An effect's owner is its sprite. The records are writable if the root is.
template <class Root, class Visitor>
void forEachRecord(Root& root, Visitor visit) {
    if constexpr (std::is_same_v<std::remove_const_t<Root>, Scene>) {
        visit(sceneId, recordOf(root));
        for (auto& preset : root.presets)
            visit(sceneId, recordOf(preset.second));
        for (auto& layer : root.layers) {
            visit(layer.id, recordOf(layer));
            for (auto& object : layer.objects)
                forEachRecord(object, std::ref(visit));
        }
    } else {
        visit(entityOf(root).id, recordOf(root));
        if (auto* sprite = std::get_if<Sprite>(&root))
            for (auto& effect : sprite->effects)
                visit(sprite->id, recordOf(effect));
    }
}

/// Calls visit(owner, record, row, path) for each image and effect that a Scene or an Object names.
template <class Root, class Visitor>
void forEachPath(Root& root, Visitor visit) {
    forEachRecord(root, [&](Id owner, auto record) {
        for (const Property& row : record.table->rows) {
            if (!row.isPath())
                continue;
            if (const auto path = std::get<std::string>(record.get(row)); !path.empty())
                visit(owner, record, row, path);
        }
    });
    if constexpr (std::is_same_v<std::remove_const_t<Root>, Scene>)
        for (auto& state : root.states)
            for (auto& change : state.changes)
                if (change.row->isPath() && change.value != Value(std::string()))
                    visit(change.subject.id, recordOf(change),
                          *tableOf(change).find(change.row->kind == Kind::ImagePath ? "image"
                                                                                    : "effect"),
                          std::string(std::get<std::string>(change.value)));
}

/// Calls visit(sheet, tile) for each stamp of a Tiles, or for a sprite's frame, if the scene has
/// it.
template <class Visitor>
void forEachTileUsedBy(const Object& object, const Sheets& sheets, Visitor visit) {
    if (const auto* sprite = std::get_if<Sprite>(&object)) {
        const Sheet* sheet = findSheet(sheets, sprite->sheet);
        if (const std::optional<TileId> tile = sheet ? sheet->find(sprite->frame) : std::nullopt)
            visit(sprite->sheet, *tile);
    } else if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid) {
        for (const Stamp& stamp : tiles->grid->stamps())
            if (const Sheet* sheet = findSheet(sheets, stamp.sheet);
                sheet && sheet->has(stamp.tile))
                visit(stamp.sheet, stamp.tile);
    }
}

/// Calls visit(sheet, index), perhaps often, for each image of a sheet that an object can show.
template <class Visitor>
void forEachImageUsedBy(const Object& object, const Sheets& sheets, Visitor visit) {
    forEachTileUsedBy(object, sheets, [&](const std::string& name, TileId id) {
        const Sheet& sheet = *findSheet(sheets, name);
        const auto visitImageOf = [&](TileId shown) {
            if (sheet.tile(shown).image < sheet.images.size())
                visit(name, sheet.tile(shown).image);
        };
        visitImageOf(sheet.shownAt(id, 0));
        for (const Tile::Step& step : sheet.tile(id).animation)
            visitImageOf(step.tile);
    });
}

/// Calls visit(object) for each object of a scene, back to front.
template <class SceneType, class Visitor>
void forEachObject(SceneType& scene, Visitor visit) {
    for (auto& layer : scene.layers)
        for (auto& object : layer.objects)
            visit(object);
}

/// Calls visit(object, layer) for each that is visible, in a layer that is.
template <class Visitor>
void forEachShown(const Scene& scene, Visitor visit) {
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            if (layer.visible && entityOf(object).visible)
                visit(object, layer);
}

/// Calls visit(sprite, effect) for each of a studio's effects. The sprite comes as an Object.
template <class Visitor>
void forEachCustomEffect(const Scene& scene, Visitor visit) {
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            if (const auto* sprite = std::get_if<Sprite>(&object))
                for (const Effect& effect : sprite->effects)
                    if (const auto* custom = std::get_if<CustomEffect>(&effect))
                        visit(object, *custom);
}

} // namespace duskline
