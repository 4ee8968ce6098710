#include "exchange/autolight/level_survey.h"

#include "exchange/autolight/pixel_shares.h"
#include "frame/things/name_hints.h"
#include "scene/picks.h"
#include "scene/walk.h"

namespace duskline {

namespace {

bool soundsLikeHelper(std::string_view name) {
    return hasWord(name, {"collision", "colision", "collider", "rule*", "meta", "nav*", "logic",
                          "debug", "trigger", "region", "helper", "marker", "automap*", "set",
                          "guide", "walkable"});
}

/// Calls visit(sheet name, picture, area) for each stamp, with the area of all its tiles.
template <class Visitor>
void forEachStampOf(const Tiles& tiles, const Assets& assets, Visitor visit) {
    if (!tiles.grid)
        return;
    std::vector<double> counts(tiles.grid->stamps().size());
    for (const PlacedTile& tile : tiles.grid->tiles())
        counts[tile.stamp] += 1;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const Stamp& stamp = tiles.grid->stamps()[i];
        if (const SheetArt* art = assets.artOf(stamp.sheet)) {
            const Vec2 size = art->sheet().sizeOf(stamp.tile);
            visit(stamp.sheet, art->surfaceOf(stamp.tile).image, counts[i] * size.x * size.y);
        }
    }
}

} // namespace

bool isHelperLayer(const Layer& layer, const Assets& assets) {
    double all = 0;
    double named = 0;
    double plain = 0;
    for (const Object& object : layer.objects) {
        const auto* tiles = std::get_if<Tiles>(&object);
        if (tiles == nullptr)
            return false;
        // An LDtk layer whose values are hidden behind art of their own.
        if (!tiles->visible && layer.objects.size() > 1)
            return false;
        if (!tiles->visible)
            continue;
        forEachStampOf(
            *tiles, assets, [&](const std::string& sheet, const Picture* picture, double area) {
                const PixelShares shares(picture);
                all += area;
                const bool isValue =
                    assets.artOf(sheet)->images().empty() && layer.opacity.at(0) < 1;
                named += soundsLikeHelper(sheet) || isValue ? area : 0;
                plain += shares.faint > shares.solid || shares.colorCount <= 3 ? area : 0;
            });
    }
    const bool looksSo = plain > 0.9 * all || layer.opacity.at(0) < 1;
    return all > 0 && (named > 0.9 * all ? looksSo || soundsLikeHelper(layer.name)
                                         : looksSo && (roleOf(layer) == LayerRole::Collision ||
                                                       soundsLikeHelper(layer.name)));
}

LevelSurvey::LevelSurvey(const Scene& scene, const Assets& assets) {
    double all = 0;
    double lumaSum = 0;
    const auto addNames = [&](std::string_view name, double area) {
        namedIndoors += hasWord(name, {"inside", "indoor", "interior", "kitchen", "cabinet",
                                       "furniture", "room"})
                            ? area
                            : 0;
        namedUnderground += hasWord(name, {"cave*", "dungeon", "crypt", "cellar", "mine", "sewer",
                                           "tomb", "catacomb"})
                                ? area
                                : 0;
        namedOutdoors += hasWord(name, {"outside", "outdoor", "exterior", "grass*", "tree*",
                                        "desert", "snow", "forest", "beach"})
                             ? area
                             : 0;
    };
    const auto add = [&](std::string_view name, const Picture* picture, double area) {
        const PixelShares shares(picture);
        all += area * shares.solid;
        if (shares.colorCount <= 2 && shares.luma < 0.12 * shares.solid) {
            darkness += area * shares.solid;
            return;
        }
        lumaSum += area * shares.luma;
        green += area * shares.green;
        addNames(name, area * shares.solid);
    };
    forEachShown(scene, [&](const Object& object, const Layer&) {
        if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid) {
            forEachStampOf(*tiles, assets, add);
            const Ring& cell = tiles->grid->layout().cell;
            hasDiamonds = hasDiamonds || (cell.size() == 4 && std::abs(signedArea(cell)) <
                                                                  0.6 * boundsOf(cell).size().x *
                                                                      boundsOf(cell).size().y);
        } else if (const auto* sprite = std::get_if<Sprite>(&object)) {
            const Rect box = assets.frameOf(*sprite, 0, 0).boundsOf({{}, {1, 1}});
            add(imageNameOf(sprite->image), assets.surfaceOf(*sprite).image, box.area());
        }
    });
    const double painted = all - darkness;
    if (painted <= 0)
        return;
    if (scene.map)
        addNames(imageNameOf(scene.map->file), painted);
    luma = lumaSum / painted;
    for (double* share : {&green, &namedIndoors, &namedUnderground, &namedOutdoors})
        *share /= painted;
    darkness /= all;
}

std::string_view LevelSurvey::suitedDay() const {
    const bool isOutdoors =
        green > 0.15 || namedOutdoors > std::max(0.2, namedIndoors + namedUnderground);
    const bool isFurnished = namedIndoors > 0 && namedOutdoors == 0 && green < 0.02;
    if (isOutdoors ||
        (!isFurnished && darkness < 0.05 && namedIndoors + namedUnderground < 0.2 && luma > 0.2))
        return "temperate";
    return namedUnderground > std::max(namedIndoors, 0.2) || luma < 0.2 ? "cave" : "interior";
}

} // namespace duskline
