#include "frame/water_picking.h"

#include "frame/light_model.h"

namespace duskline {

namespace {

model::vec3 straightColorOf(const std::uint8_t* pixel) {
    return model::vec3(pixel[0], pixel[1], pixel[2]) / float(std::max<int>(pixel[3], 1));
}

struct WaterShare {
    double share = 0; ///< Of the pixels that are not empty.
    model::vec3 mean{0};
};

WaterShare waterShareOf(const Image& image, model::vec3 key) {
    model::dvec3 sum(0);
    double alike = 0;
    double all = 0;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        if (image.rgba[i + 3] == 0)
            continue;
        ++all;
        if (const model::vec3 color = straightColorOf(&image.rgba[i]);
            model::waterLikeness(color, key) > 0.5F) {
            ++alike;
            sum += color;
        }
    }
    return {alike / std::max(all, 1.0), sum / std::max(alike, 1.0)};
}

} // namespace

std::optional<Color> waterColorAt(const Picture& picture, Vec2 uv) {
    const Image& image = picture.pixels;
    const std::uint8_t* pixel =
        image.pixel(std::clamp(int(uv.x * image.width), 0, image.width - 1),
                    std::clamp(int(uv.y * image.height), 0, image.height - 1));
    if (pixel[3] == 0)
        return std::nullopt;
    // Twice, so that a click on a painted wave still finds the water round it.
    return model::toColor(
        waterShareOf(image, waterShareOf(image, straightColorOf(pixel)).mean).mean);
}

std::set<TileId> waterTilesOf(const TileGrid& grid, const std::string& sheet, const Assets& assets,
                              Color key) {
    const SheetArt& art = *assets.artOf(sheet);
    std::vector<double> shares;
    for (const Stamp& stamp : grid.stamps()) {
        const Picture* picture = stamp.sheet == sheet ? art.surfaceOf(stamp.tile).image : nullptr;
        shares.push_back(picture != nullptr ? waterShareOf(picture->pixels, model::toVec(key)).share
                                            : 0);
    }
    std::set<TileId> tiles;
    const Vec2 cell = boundsOf(Rings{grid.layout().cell}).size() * 1.01;
    for (const PlacedTile& tile : grid.tiles()) {
        const TileId id = grid.stamps()[tile.stamp].tile;
        bool isWater = shares[tile.stamp] >= 0.5;
        if (!isWater && shares[tile.stamp] >= 0.02 && !tiles.contains(id))
            grid.forEachAnchoredIn(
                {tile.anchor() - cell, tile.anchor() + cell},
                [&](const PlacedTile& other) { isWater = isWater || shares[other.stamp] >= 0.5; });
        if (isWater)
            tiles.insert(id);
    }
    return tiles;
}

} // namespace duskline
