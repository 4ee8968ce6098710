#include "frame/standing/map_source.h"

#include "base/limits.h"

namespace duskline {

namespace {

/// Nothing if it neither stands nor says where one can walk.
std::optional<MapSource::TileLayer> tileLayerOf(const Layer& layer, const Tiles& tiles) {
    if (!tiles.grid || tiles.grid->tiles().empty() || tiles.grid->layout().cell.size() < 3 ||
        tiles.scale != Tiles().scale || tiles.position.isKeyed() ||
        layer.parallax != Layer().parallax)
        return std::nullopt;
    const LayerRole role = roleOf(layer);
    constexpr double noon = 12;
    const bool isArt = layer.visible && tiles.visible && layer.lit &&
                       layer.blend == BlendMode::Normal &&
                       layer.opacity.at(noon) * tiles.opacity.at(noon) >= 0.9;
    if (!isArt && role != LayerRole::Collision)
        return std::nullopt;
    return MapSource::TileLayer{tiles.grid, tiles.position.at(0), layer.id, tiles.id, role,
                                isArt,      tiles.normalFromArt};
}

std::size_t tileCountOf(std::span<const MapSource::TileLayer> layers) {
    std::size_t count = 0;
    for (const MapSource::TileLayer& layer : layers)
        count += layer.grid->tiles().size();
    return count;
}

} // namespace

bool hasTooManyTilesToStand(const Scene& scene) {
    std::vector<MapSource::TileLayer> layers;
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            if (const auto* tiles = std::get_if<Tiles>(&object))
                if (const auto found = tileLayerOf(layer, *tiles))
                    layers.push_back(*found);
    return hasDepth(scene.perspective) && tileCountOf(layers) > limits::tilesWithDepth;
}

std::shared_ptr<const MapThings> ThingFinder::find(const Scene& scene, const Assets& assets,
                                                   const ObjectIndex* index) {
    if (!hasDepth(scene.perspective))
        return nullptr;
    source_.layers.clear();
    source_.arts = assets.sheetArts();
    source_.isIsometric = scene.perspective == Perspective::Isometric;
    std::size_t rules = 0;
    for (std::size_t at = 0; at < scene.layers.size(); ++at) {
        const Layer& layer = scene.layers[at];
        const auto add = [&](const Object& object) {
            const auto* tiles = source_.arts ? std::get_if<Tiles>(&object) : nullptr;
            if (const auto found = tiles != nullptr ? tileLayerOf(layer, *tiles) : std::nullopt)
                source_.layers.push_back(*found);
            if (const auto* rule = std::get_if<ThingRule>(&object);
                rule != nullptr && rule->visible && layer.visible) {
                source_.rules.resize(std::max(source_.rules.size(), ++rules));
                source_.rules[rules - 1] = *rule;
            }
        };
        if (index == nullptr) {
            std::ranges::for_each(layer.objects, add);
            continue;
        }
        index->find(at, Role::Map, {}, places_);
        for (const std::uint32_t place : places_)
            add(layer.objects[place]);
    }
    source_.rules.resize(rules);
    // Later rules win, and a level's own must win over its project's.
    std::rotate(source_.rules.begin(),
                std::ranges::find_if(source_.rules,
                                     [](const ThingRule& rule) { return rule.id > rulesLayerId; }),
                source_.rules.end());
    if (tileCountOf(source_.layers) > limits::tilesWithDepth)
        source_.layers.clear();
    return assets.thingCache().thingsOf(source_);
}

std::shared_ptr<const MapThings> thingsOf(const Scene& scene, const Assets& assets) {
    return ThingFinder().find(scene, assets, nullptr);
}

} // namespace duskline
