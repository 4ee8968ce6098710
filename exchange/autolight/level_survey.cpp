#include "exchange/autolight/level_survey.h"

#include "frame/color_maths.h"
#include "frame/things/name_hints.h"
#include "scene/picks.h"
#include "scene/walk.h"

namespace duskline {

namespace {

/// Counts of a sample of a picture's pixels, as shares of its area.
struct PixelShares {
    explicit PixelShares(const Picture* picture) {
        if (picture == nullptr)
            return;
        const Image& image = picture->pixels;
        const int step = 1 + std::max(image.width, image.height) / 48;
        const double each = double(step) * step / (double(image.width) * image.height);
        std::set<int> colors;
        for (int y = step / 2; y < image.height; y += step) {
            for (int x = step / 2; x < image.width; x += step) {
                const std::uint8_t* pixel = image.pixel(x, y);
                faint += pixel[3] > 0 && pixel[3] < 250 ? each : 0;
                if (pixel[3] < 250)
                    continue;
                const double own =
                    lumaOf({float(pixel[0]) / 255, float(pixel[1]) / 255, float(pixel[2]) / 255});
                solid += each;
                luma += own * each;
                green += pixel[1] > pixel[0] + 4 && pixel[1] > 1.3 * pixel[2] ? each : 0;
                colors.insert((pixel[0] / 8 * 32 + pixel[1] / 8) * 32 + pixel[2] / 8);
            }
        }
        colorCount = colors.size();
    }

    double solid = 0;
    double faint = 0;
    double luma = 0;
    double green = 0;
    std::size_t colorCount = 0;
};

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

bool hasPlatformerTiles(const Sheet& sheet) {
    return std::ranges::any_of(sheet.described(), [](const auto& entry) {
        return hasWord(entry.second.name + ' ' + entry.second.className,
                       {"ladder", "oneway", "jumpthrough"});
    });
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
        if (!tiles->visible)
            continue;
        forEachStampOf(
            *tiles, assets, [&](const std::string& sheet, const Picture* picture, double area) {
                const PixelShares shares(picture);
                all += area;
                named += soundsLikeHelper(sheet) ? area : 0;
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
    forEachShown(scene, [&](const Object& object, const Layer& layer) {
        if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid) {
            forEachStampOf(*tiles, assets, add);
            hasBackdrop = hasBackdrop || isHorizon(*tiles->grid, scene.size);
            const Ring& cell = tiles->grid->layout().cell;
            hasDiamonds = hasDiamonds || (cell.size() == 4 && std::abs(signedArea(cell)) <
                                                                  0.6 * boundsOf(cell).size().x *
                                                                      boundsOf(cell).size().y);
        } else if (const auto* sprite = std::get_if<Sprite>(&object)) {
            const Rect box = assets.frameOf(*sprite, 0, 0).boundsOf({{}, {1, 1}});
            add(imageNameOf(sprite->image), assets.surfaceOf(*sprite).image,
                box.size().x * box.size().y);
            hasBackdrop =
                hasBackdrop || hasWord(layer.name + ' ' + std::string(imageNameOf(sprite->image)),
                                       {"sky", "cloud", "backdrop"});
        }
        hasBackdrop =
            hasBackdrop || (partOf<Painted>(object) != nullptr && layer.parallax.at(0).x < 1);
    });
    // Only what the game's logic names, since ladders are also painted on houses.
    for (const auto& [name, sheet] : scene.sheets)
        hasBackdrop = hasBackdrop || (sheet->images.empty() && hasPlatformerTiles(*sheet));
    hasBackdrop = hasBackdrop && !hasDiamonds;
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
