#include "exchange/autolight/ground_finder.h"

#include "exchange/autolight/pixel_shares.h"
#include "frame/things/name_hints.h"
#include "scene/art_scale.h"
#include "scene/walk.h"

namespace duskline {

namespace {

bool soundsOneWay(const std::string& name) {
    return hasWord(name, {"oneway", "jumpthrough", "passthrough", "semisolid"}) ||
           (hasWord(name, {"one"}) && hasWord(name, {"way"})) ||
           (hasWord(name, {"jump", "pass", "drop"}) && hasWord(name, {"through", "thru"}));
}

bool soundsPassable(const std::string& name) {
    return hasWord(name, {"ladder", "rope", "vine", "water", "lava", "spike", "hazard", "death",
                          "kill", "trigger", "coin", "air", "empty", "background", "bg"});
}

std::string namesOf(const Tile& tile) {
    return tile.name + ' ' + tile.className;
}

class GroundFinder {
public:
    GroundFinder(const Scene& scene, const Assets& assets) : scene_(scene), assets_(assets) {}

    std::vector<FoundGround> run() {
        for (const Layer& layer : scene_.layers) {
            if (soundsOneWay(layer.name) && !layer.objects.empty())
                add(layer, {.active = true, .layer = layer.id}, OccluderShape::Whole, true);
            else if (roleOf(layer) == LayerRole::Collision || soundsLikeGround(layer.name))
                addLogicOf(layer);
        }
        if (std::ranges::all_of(found_, &FoundGround::isOneWay))
            for (const Layer& layer : scene_.layers)
                if (layer.visible && soundsLikeGround(layer.name))
                    addArtOf(layer);
        return std::move(found_);
    }

private:
    static bool soundsLikeGround(std::string_view name) {
        return hasWord(name, {"solid", "ground", "terrain", "platform", "wall", "block", "floor",
                              "rock", "land", "collision"}) &&
               !hasWord(name, {"back*", "bg", "shadow", "deco*", "detail", "prop"});
    }

    void add(const Layer& layer, Selector which, OccluderShape shape, bool isOneWay) {
        Occluder occluder;
        occluder.shape = shape;
        occluder.forEach = std::move(which);
        occluder.lightDepth = std::round(96 * std::max(scaleOfArt(scene_), 0.6));
        if (isOneWay)
            occluder.passes = Color{160.0F / 255, 160.0F / 255, 160.0F / 255};
        found_.push_back({std::move(occluder), layer.name, isOneWay});
    }

    /// An LDtk layer's values, a hidden layer's tiles, or shapes.
    void addLogicOf(const Layer& layer) {
        Selector solid{.active = true, .layer = layer.id};
        Selector oneWay = solid;
        for (const Object& object : layer.objects)
            forEachTileUsedBy(object, scene_.sheets, [&](const std::string& name, TileId id) {
                const Sheet& sheet = *scene_.sheets.at(name);
                const std::string own = namesOf(sheet.tile(id));
                if (!sheet.images.empty() || soundsPassable(own))
                    return;
                Selector& kind = soundsOneWay(own) || hasWord(own, {"platform"}) ? oneWay : solid;
                kind.sheet = name;
                kind.tiles.insert(id);
            });
        if (solid.tiles.empty())
            std::swap(solid, oneWay);
        const bool hasShapes = std::ranges::any_of(layer.objects, [](const Object& object) {
            const auto* marker = std::get_if<Marker>(&object);
            return marker != nullptr && marker->shape != MarkerShape::Point;
        });
        if (!solid.tiles.empty())
            add(layer, solid, OccluderShape::Whole, false);
        else if (hasShapes || (!layer.visible && !layer.objects.empty()))
            add(layer, solidPartOf(layer, scene_, assets_), OccluderShape::Whole, false);
        if (!oneWay.tiles.empty())
            add(layer, oneWay, OccluderShape::Whole, true);
    }

    void addArtOf(const Layer& layer) {
        const bool hasArt = std::ranges::any_of(layer.objects, [](const Object& object) {
            return partOf<Painted>(object) != nullptr && entityOf(object).visible;
        });
        if (hasArt)
            add(layer, {.active = true, .layer = layer.id}, OccluderShape::Art, false);
    }

    const Scene& scene_;
    const Assets& assets_;
    std::vector<FoundGround> found_;
};

} // namespace

std::vector<FoundGround> findGround(const Scene& scene, const Assets& assets) {
    return GroundFinder(scene, assets).run();
}

Selector solidPartOf(const Layer& layer, const Scene& scene, const Assets& assets) {
    Selector solid{.active = true, .layer = layer.id};
    Selector values = solid; // Of an LDtk layer, some of which may be water or a ladder.
    bool hasBlanks = false;
    bool hasPassableValues = false;
    for (const Object& object : layer.objects)
        forEachTileUsedBy(object, scene.sheets, [&](const std::string& sheet, TileId tile) {
            if (const Sheet& own = *scene.sheets.at(sheet); own.images.empty()) {
                values.sheet = sheet;
                if (soundsPassable(namesOf(own.tile(tile))))
                    hasPassableValues = true;
                else
                    values.tiles.insert(tile);
            }
            const Picture* picture = assets.artOf(sheet)->surfaceOf(tile).image;
            if (picture != nullptr &&
                std::ranges::all_of(picture->pixels.rgba, [](auto byte) { return byte == 0; }))
                hasBlanks = true;
            else
                solid.tiles.insert(tile);
        });
    if (hasPassableValues && !values.tiles.empty())
        return values;
    if (!hasBlanks)
        solid.tiles.clear();
    return solid;
}

// Only values count, since ladders are also painted on houses.
bool namesPlatforms(const Scene& scene) {
    for (const auto& [name, sheet] : scene.sheets)
        for (const auto& [id, tile] : sheet->described())
            if (sheet->images.empty() &&
                (soundsOneWay(namesOf(tile)) || hasWord(namesOf(tile), {"ladder"})))
                return true;
    return std::ranges::any_of(scene.layers,
                               [](const Layer& layer) { return soundsOneWay(layer.name); }) ||
           std::ranges::any_of(scene.properties,
                               [](const auto& entry) { return hasWord(entry.first, {"gravity"}); });
}

} // namespace duskline
