#pragma once

#include "scene/model.h"

// Which tiles, sprites and markers a Selector means.
namespace duskline {

/// Designers often give a marker only a name, which then stands for its class.
const std::string& classOf(const Object& object);

bool picksTile(const Selector& selector, const Sheets& sheets, std::string_view sheet, TileId tile);
/// For a Tiles, whether it picks any of its stamps.
bool picks(const Selector& selector, const Sheets& sheets, const Object& object);

bool picks(const Selector& selector, const Sheets& sheets, const Sprite& sprite);
/// What a selector's `image` is for this path.
std::string_view imageNameOf(std::string_view path);

/// Calls visit(selector) for each that an object has. It is writable if the object is.
template <class ObjectType, class Visitor>
void forEachSelector(ObjectType& object, Visitor visit) {
    if (auto* repeating = partOf<Repeating>(object))
        visit(repeating->forEach);
    if (auto* tiles = std::get_if<Tiles>(&object))
        visit(tiles->skyTiles);
    if (auto* water = std::get_if<Water>(&object))
        visit(water->art);
    if (auto* rule = std::get_if<ThingRule>(&object))
        visit(rule->joins);
    if (auto* sprite = std::get_if<Sprite>(&object); sprite != nullptr && sprite->fromTiles) {
        Selector selector = *sprite->fromTiles;
        visit(selector);
        if constexpr (!std::is_const_v<ObjectType>)
            sprite->fromTiles = Shared(std::move(selector));
    }
}

/// The layer that it names, by id or by name; the scene's id for none.
Id layerOf(const Selector& selector, const Scene& scene);

/// Calls visit(layer, object) for each object that is picked, or that holds a tile which is.
template <class Visitor>
void forEachPicked(const Scene& scene, const Selector& selector, Visitor visit) {
    const bool namesLayer = selector.layer != sceneId || !selector.layerName.empty();
    const Id named = layerOf(selector, scene);
    for (const Layer& layer : scene.layers) {
        if (namesLayer ? layer.id != named : !layer.visible)
            continue;
        for (const Object& object : layer.objects) {
            // A layer of collisions is hidden more often than not.
            const bool counts =
                entityOf(object).visible || (namesLayer && std::holds_alternative<Tiles>(object));
            if (counts && picks(selector, scene.sheets, object))
                visit(layer, object);
        }
    }
}

} // namespace duskline
