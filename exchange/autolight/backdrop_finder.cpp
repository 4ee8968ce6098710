#include "exchange/autolight/backdrop_finder.h"

#include "frame/things/name_hints.h"
#include "scene/picks.h"
#include "scene/walk.h"

#include <utility>

namespace duskline {

namespace {

/// A painted sky or a range of hills repeats along each row, right across the map, and never down
/// it.
bool isHorizon(const TileGrid& grid, Vec2 sceneSize) {
    struct Use {
        std::set<int> rows;
        int count = 0;
    };
    std::vector<Use> uses(grid.stamps().size());
    std::map<int, double> widths;
    const Vec2 cell = boundsOf(grid.layout().cell).size();
    for (const PlacedTile& tile : grid.tiles()) {
        ++uses[tile.stamp].count;
        if (uses[tile.stamp].rows.size() < 2)
            uses[tile.stamp].rows.insert(tile.y);
        widths[tile.y] += cell.x;
    }
    std::set<int> bands;
    for (const Use& use : uses)
        if (use.rows.size() == 1 && use.count >= 3 && widths[*use.rows.begin()] > 0.9 * sceneSize.x)
            bands.insert(*use.rows.begin());
    const auto repeatsDown =
        std::ranges::count_if(uses, [](const Use& use) { return use.rows.size() > 1; });
    return bands.size() >= 4 && 5 * std::size_t(repeatsDown) < uses.size();
}

bool hasArt(const Layer& layer) {
    return layer.visible && std::ranges::any_of(layer.objects, [](const Object& object) {
               return partOf<Painted>(object) != nullptr;
           });
}

bool soundsLikeSky(std::string_view name) {
    return hasWord(name, {"sky", "skybox", "cloud", "backdrop", "horizon", "parallax"});
}

/// Some games keep their parallax in a property of their own.
bool looksFarOff(const Layer& layer, Vec2 sceneSize) {
    const auto isSky = [&](const Object& object) {
        const auto* tiles = std::get_if<Tiles>(&object);
        const auto* sprite = std::get_if<Sprite>(&object);
        return (tiles != nullptr && tiles->grid && isHorizon(*tiles->grid, sceneSize)) ||
               (sprite != nullptr && soundsLikeSky(imageNameOf(sprite->image)));
    };
    return layer.backdrop || layer.parallax.at(0).x < 1 || soundsLikeSky(layer.name) ||
           std::ranges::any_of(
               layer.properties,
               [](const auto& entry) { return hasWord(entry.first, {"parallax"}); }) ||
           std::ranges::all_of(layer.objects, isSky);
}

} // namespace

std::size_t backdropCountOf(const Scene& scene) {
    std::size_t count = 0;
    std::size_t near = 0; // Layers of art since the last that was far off.
    bool hasLevel = false;
    for (std::size_t i = 0; i < scene.layers.size() && !hasLevel; ++i) {
        const Layer& layer = scene.layers[i];
        if (!hasArt(layer))
            continue;
        // Hills are far off only behind a sky, since a map from above has them too.
        if (looksFarOff(layer, scene.size) ||
            (count > 0 && hasWord(layer.name, {"mountain", "hill", "far", "distan*", "skyline"}))) {
            count = i + 1;
            near = 0;
        } else {
            // Clouds may also drift in front of a level.
            hasLevel = ++near > 1 || (count == 0 && !hasWord(layer.name, {"back*", "bg*"}));
        }
    }
    const bool hasRest = std::ranges::any_of(std::span(scene.layers).subspan(count), hasArt);
    return hasRest ? count : 0;
}

bool hasHorizon(const Scene& scene) {
    bool found = false;
    forEachShown(scene, [&](const Object& object, const Layer&) {
        const auto* tiles = std::get_if<Tiles>(&object);
        found = found || (tiles != nullptr && tiles->grid && isHorizon(*tiles->grid, scene.size));
    });
    return found;
}

void makeBackdrops(Scene& scene, std::size_t count) {
    const std::span<Layer> layers = std::span(scene.layers).first(count);
    const auto last = double(std::ranges::count_if(layers, hasArt) - 1);
    double rank = 0;
    for (Layer& layer : layers) {
        if (!hasArt(layer))
            continue;
        if (!std::exchange(layer.backdrop, true) && layer.parallax == Layer().parallax)
            layer.distance = std::round(20 - 10 * rank * rank / std::max(last * last, 1.0)) / 20;
        rank += 1;
    }
}

} // namespace duskline
