#include "frame/tiles/tile_surfaces.h"

#include "scene/picks.h"
#include "scene/placement.h"

namespace duskline {

namespace {

const Tiles* firstTilesOf(const Layer& layer) {
    for (const Object& object : layer.objects)
        if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid && tiles->visible)
            return tiles;
    return nullptr;
}

} // namespace

void TileSurfaces::beginFrame() {
    constexpr std::size_t plenty = 32; // One that is being dragged leaves a picture each frame.
    const std::size_t patience = rests_.size() + taken_.size() > plenty ? 8 : 300;
    ++frame_;
    const auto isIdle = [&](const auto& entry) { return entry.lastUsed + patience < frame_; };
    rests_.remove_if(isIdle);
    taken_.remove_if(isIdle);
}

Rect TileSurfaces::areaOf(const Sprite& sprite, const Tiles& tiles) {
    const Rect box = frameOf(tiles, 0).inverse().boundsOf(
        frameOf(sprite, sprite.tilesSize, 0).boundsOf({{}, {1, 1}}));
    const Vec2 corner{std::round(box.min.x), std::round(box.min.y)};
    const auto side = [](double size) { return std::clamp(std::round(size), 1.0, longestSide); };
    return {corner, corner + Vec2{side(box.size().x), side(box.size().y)}};
}

Shared<TileGrid> TileSurfaces::divided(const TileGrid& grid, std::span<const Cut> cuts,
                                       const Sheets& sheets, bool taken) {
    std::vector<PlacedTile> tiles;
    const auto consider = [&](const PlacedTile& tile) {
        const Stamp& stamp = grid.stamps()[tile.stamp];
        if (taken == std::ranges::any_of(cuts, [&](const Cut& cut) {
                if (!cut.area.overlaps(grid.layout().reach.moved(tile.anchor())) ||
                    !picksTile(cut.selector, sheets, stamp.sheet, stamp.tile))
                    return false;
                const Rect box =
                    stamp.place.boundsOf({{}, findSheet(sheets, stamp.sheet)->sizeOf(stamp.tile)})
                        .moved(tile.anchor());
                return box.within(cut.area) == box;
            }))
            tiles.push_back(tile);
    };
    if (taken)
        grid.forEachNear(cuts.front().area, consider);
    else
        std::ranges::for_each(grid.tiles(), consider);
    return Shared(TileGrid(grid.layout(), grid.stamps(), std::move(tiles)));
}

const Shared<TileGrid>& TileSurfaces::restOf(const Tiles& tiles, const Layer& layer,
                                             const Sheets& sheets, const Shared<SheetArts>& arts,
                                             bool hasSkybox) {
    std::size_t count = 0;
    if (hasSkybox && tiles.skyTiles.active) {
        cuts_.resize(std::max(cuts_.size(), ++count));
        cuts_[0].selector = tiles.skyTiles;
        cuts_[0].area = tiles.grid->bounds().grown(1);
    }
    for (const Object& object :
         std::span(layer.objects).first(firstTilesOf(layer) == &tiles ? layer.objects.size() : 0)) {
        if (const auto* sprite = std::get_if<Sprite>(&object);
            sprite && sprite->visible && sprite->fromTiles) {
            cuts_.resize(std::max(cuts_.size(), ++count));
            cuts_[count - 1].selector = *sprite->fromTiles;
            cuts_[count - 1].area = areaOf(*sprite, tiles);
        }
    }
    const std::span<const Cut> cuts = std::span(cuts_).first(count);
    return cuts.empty() ? tiles.grid : keptPartOf(tiles, cuts, false, sheets, arts);
}

const Shared<TileGrid>& TileSurfaces::pickedOf(const Tiles& tiles, const Selector& selector,
                                               const Sheets& sheets,
                                               const Shared<SheetArts>& arts) {
    cuts_.resize(std::max(cuts_.size(), std::size_t{1}));
    cuts_[0].selector = selector;
    cuts_[0].area = tiles.grid->bounds().grown(1);
    return keptPartOf(tiles, std::span(cuts_).first(1), true, sheets, arts);
}

const Shared<TileGrid>& TileSurfaces::keptPartOf(const Tiles& tiles, std::span<const Cut> cuts,
                                                 bool isTaken, const Sheets& sheets,
                                                 const Shared<SheetArts>& arts) {
    auto rest = std::ranges::find_if(rests_, [&](const Rest& known) {
        return known.whole.get() == tiles.grid.get() && known.arts.get() == arts.get() &&
               known.isTaken == isTaken && std::ranges::equal(known.cuts, cuts);
    });
    if (rest == rests_.end())
        rest = rests_.insert(rest, {tiles.grid,
                                    arts,
                                    {cuts.begin(), cuts.end()},
                                    isTaken,
                                    divided(*tiles.grid, cuts, sheets, isTaken)});
    rest->lastUsed = frame_;
    return rest->grid;
}

Surface TileSurfaces::surfaceOf(const Sprite& sprite, const Layer& layer, const Sheets& sheets,
                                const Shared<SheetArts>& arts, double time) {
    const Tiles* tiles = firstTilesOf(layer);
    if (tiles == nullptr || !arts)
        return {};
    const Rect area = areaOf(sprite, *tiles);
    auto taken = std::ranges::find_if(taken_, [&](const Taken& known) {
        return known.whole.get() == tiles->grid.get() && known.arts.get() == arts.get() &&
               known.cut.area == area && known.cut.selector == *sprite.fromTiles;
    });
    if (taken == taken_.end()) {
        const Cut cut{*sprite.fromTiles, area};
        taken = taken_.insert(taken,
                              {tiles->grid, arts, cut,
                               TilePainter(divided(*tiles->grid, {&cut, 1}, sheets, true), arts)});
        taken->animated = taken->painter.survey(area, 0).animated;
    }
    taken->lastUsed = frame_;
    frames_.clear();
    for (const std::uint32_t stamp : taken->animated)
        frames_.push_back(taken->painter.shownAt(stamp, time));
    auto& paintings = taken->paintings;
    auto painting =
        std::ranges::find_if(paintings, [&](const auto& known) { return known.first == frames_; });
    if (painting == paintings.end()) {
        constexpr std::size_t mostPaintings = 16;
        if (paintings.size() == mostPaintings)
            paintings.pop_back(); // The rest come round again.
        const TilePainter::Style style{.normalScale = taken->painter.hasNormalMaps() ? -1 : 0,
                                       .glow = taken->painter.hasEmissiveMaps()};
        painting =
            paintings.insert(paintings.end(), {frames_, taken->painter.paint(area, style, time)});
    }
    return painting->second.get();
}

} // namespace duskline
