#pragma once

#include "frame/sheets/sheet_art.h"

namespace duskline {

/// Paints any part of a tile grid into one picture, at full size or smaller.
class TilePainter {
public:
    /// What a picture depends on, besides its place and the time.
    struct Style {
        int level = 0;       ///< A pixel spans 2 to this power of the grid's.
        int opacity = 255;   ///< Of each tile, before it is laid over others.
        int normalScale = 0; ///< 1 or -1 for a normal map whose green means down or up; 0 for none.
        bool glow = false;
        bool normalsFromArt = false; ///< For tiles that have no normal map.

        // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the implied comparison with 0.
        auto operator<=>(const Style&) const = default;
    };

    /// What the tiles in a part of the grid amount to.
    struct Survey {
        std::optional<Rect> pixels;          ///< Round all that they cover, if anything.
        std::vector<std::uint32_t> animated; ///< Their stamps that change with time.
    };

    TilePainter(Shared<TileGrid> grid, Shared<SheetArts> arts);

    // `pixels` is a rectangle of whole pixels of that level.
    [[nodiscard]] Survey survey(const Rect& pixels, int level) const;
    [[nodiscard]] HeldSurface paint(const Rect& pixels, const Style& style, double time);

    [[nodiscard]] TileId shownAt(std::uint32_t stamp, double time) const;
    [[nodiscard]] const std::optional<Rect>& clip() const { return grid_->layout().clip; }
    [[nodiscard]] bool hasNormalMaps() const { return hasNormalMaps_; }
    [[nodiscard]] bool hasEmissiveMaps() const { return hasEmissiveMaps_; }

private:
    struct Brush {
        const SheetArt* art = nullptr; ///< Null for a stamp that draws nothing.
        Rect box;                      ///< From the anchor.
        Affine toShares;               ///< From the anchor to (u, v).
        bool isAnimated = false;
    };
    struct Plane;
    struct Ink;
    struct Canvas;

    [[nodiscard]] Ink inkOf(std::uint32_t stamp, const Style& style, double time);
    [[nodiscard]] Plane averaged(const Picture* picture, int level);

    Shared<TileGrid> grid_;
    Shared<SheetArts> arts_;
    std::vector<Brush> brushes_;
    std::map<std::pair<const Picture*, int>, Image> averages_;
    bool hasNormalMaps_ = false;
    bool hasEmissiveMaps_ = false;
};

} // namespace duskline
