#pragma once

#include "frame/tiles/tile_painter.h"

namespace duskline {

/// Tile grids as square pictures, painted as they come into view and kept for a while. A picture
/// has no joints to open under any filter, and a screenful costs the same on a map of any size.
class TileChunks {
public:
    struct Request {
        Rect area;       ///< In the grid's units.
        double zoom = 1; ///< Screen pixels to one of those.
        double time = 0;
        TilePainter::Style style; ///< Its level is chosen here.
    };

    struct Piece {
        Surface surface;
        Affine frame; ///< From (u, v) to the grid's units.
        Rect shown;   ///< In (u, v). The rest repeats its neighbours' edges, for filtering.
    };

    /// Forgets what has been out of view for longest. Earlier pieces end here.
    void beginFrame();
    /// The pieces that cover a request. The list lasts until the next call.
    const std::vector<Piece>& piecesOf(const Shared<TileGrid>& grid, const Shared<SheetArts>& arts,
                                       Request request);

private:
    struct Painting {
        std::vector<TileId> frames; ///< What each animated stamp shows.
        HeldSurface surface;
        std::size_t lastUsed = 0;
    };
    struct Chunk {
        TilePainter::Survey survey;
        std::vector<Painting> paintings;
        std::size_t lastUsed = 0;
    };
    struct Grid {
        TilePainter painter;
        std::map<std::tuple<TilePainter::Style, std::int64_t, std::int64_t>, Chunk> chunks{};
        std::size_t lastUsed = 0;
    };

    /// From the grid that a game has edited into this one, if that is here.
    void inheritChunks(Grid& heir, const TileGrid& tiles, const SheetArts& arts);
    void addPiece(Grid& grid, const Request& request, std::int64_t column, std::int64_t row);
    void dropGridsIdleFor(std::size_t frames);
    /// Drops what was last used before `frame`, and counts the rest.
    void keepSince(std::size_t frame);

    std::map<std::pair<const TileGrid*, const SheetArts*>, Grid> grids_;
    std::vector<Piece> pieces_;
    std::vector<TileId> frames_;
    std::size_t frame_ = 0;
    std::size_t bytes_ = 0;
    std::size_t bytesInUse_ = 0; ///< What was left after the last clearing.
};

} // namespace duskline
