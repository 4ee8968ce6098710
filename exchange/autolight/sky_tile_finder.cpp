#include "exchange/autolight/sky_tile_finder.h"

#include "exchange/autolight/pixel_shares.h"

namespace duskline {

Selector skyTilesOf(const Tiles& tiles, const Assets& assets) {
    const TileGrid& grid = *tiles.grid;
    struct Use {
        bool isBlue = false;
        bool isSparse = false;
        std::size_t count = 0;
        std::size_t onTop = 0;
        std::size_t onSky = 0;
    };
    std::vector<Use> uses;
    for (const Stamp& stamp : grid.stamps()) {
        const SheetArt* art = assets.artOf(stamp.sheet);
        const PixelShares shares(art != nullptr ? art->surfaceOf(stamp.tile).image : nullptr);
        uses.push_back(
            {shares.skyBlue > 0.9 && shares.colorCount <= 4, shares.solid + shares.faint < 0.04});
    }
    int top = std::numeric_limits<int>::max();
    for (const PlacedTile& tile : grid.tiles())
        top = std::min(top, tile.y);
    for (const PlacedTile& tile : grid.tiles()) {
        ++uses[tile.stamp].count;
        uses[tile.stamp].onTop += tile.y == top ? 1 : 0;
    }
    // Water and ice are blue too, but do not fill the top of a level.
    const auto isSky = [](const Use& use) {
        return use.isBlue && use.onTop >= 6 && use.count >= 4 * use.onTop;
    };
    std::set<std::pair<int, int>> cells;
    for (const PlacedTile& tile : grid.tiles())
        if (isSky(uses[tile.stamp]))
            cells.emplace(tile.x, tile.y);
    for (const PlacedTile& tile : grid.tiles())
        uses[tile.stamp].onSky +=
            uses[tile.stamp].isSparse && cells.contains({tile.x, tile.y}) ? 1U : 0U;

    Selector sky;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const Stamp& stamp = grid.stamps()[i];
        if ((isSky(uses[i]) || 10 * uses[i].onSky > 8 * uses[i].count) &&
            (!sky.active || sky.sheet == stamp.sheet)) {
            sky.active = true;
            sky.sheet = stamp.sheet;
            sky.tiles.insert(stamp.tile);
        }
    }
    return sky;
}

} // namespace duskline
