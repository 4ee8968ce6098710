#pragma once

#include "frame/tiles/tile_painter.h"
#include "scene/model.h"

#include <list>

namespace duskline {

/// Takes tiles out of their grids, for the sprites that show them as one picture.
class TileSurfaces {
public:
    /// The longest side of such a sprite, in the grid's pixels.
    static constexpr double longestSide = 2048;

    /// Forgets what has not been asked for lately. Earlier pictures end here.
    void beginFrame();
    /// What is left of a layer's tiles once its sprites have taken theirs.
    const Shared<TileGrid>& restOf(const Tiles& tiles, const Layer& layer, const Sheets& sheets,
                                   const Shared<SheetArts>& arts, bool hasSkybox);
    /// Only the tiles that a selector picks.
    const Shared<TileGrid>& pickedOf(const Tiles& tiles, const Selector& selector,
                                     const Sheets& sheets, const Shared<SheetArts>& arts);
    /// Empty if the layer has no tiles.
    Surface surfaceOf(const Sprite& sprite, const Layer& layer, const Sheets& sheets,
                      const Shared<SheetArts>& arts, double time);

private:
    struct Cut {
        Selector selector;
        Rect area; ///< In the grid's pixels.

        bool operator==(const Cut&) const = default;
    };
    struct Rest {
        Shared<TileGrid> whole;
        Shared<SheetArts> arts;
        std::vector<Cut> cuts;
        bool isTaken = false; ///< It is what the cuts take, and not what they leave.
        Shared<TileGrid> grid;
        std::size_t lastUsed = 0;
    };
    struct Taken {
        Shared<TileGrid> whole;
        Shared<SheetArts> arts;
        Cut cut;
        TilePainter painter;
        std::vector<std::uint32_t> animated{};
        std::vector<std::pair<std::vector<TileId>, HeldSurface>>
            paintings{}; ///< By what those show.
        std::size_t lastUsed = 0;
    };

    const Shared<TileGrid>& keptPartOf(const Tiles& tiles, std::span<const Cut> cuts, bool isTaken,
                                       const Sheets& sheets, const Shared<SheetArts>& arts);
    static Rect areaOf(const Sprite& sprite, const Tiles& tiles);
    /// The tiles that one of the cuts takes or, with `taken` false, the others.
    static Shared<TileGrid> divided(const TileGrid& grid, std::span<const Cut> cuts,
                                    const Sheets& sheets, bool taken);

    std::list<Rest> rests_;
    std::list<Taken> taken_;
    std::vector<Cut> cuts_;
    std::vector<TileId> frames_;
    std::size_t frame_ = 0;
};

} // namespace duskline
