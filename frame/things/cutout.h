#pragma once

#include "frame/sheets/sheet_art.h"
#include "frame/things/silhouette.h"

namespace duskline {

/// A stamp of a map, with what its pixels say about whether it stands. Lengths are from its anchor.
struct Cutout {
    enum Side : std::size_t { Left, Right, Top, Bottom };

    /// Where the art runs off one side of the tile, and so goes on in a neighbour.
    struct Cut {
        int length = 0;
        Color color; ///< The mean along it.
    };

    Cutout(const Stamp& stamp, const SheetArt& sheetArt, const Ring& cell);

    /// Whether it is the plain darkness that surrounds a room.
    [[nodiscard]] bool isVoid() const {
        return fillsCell && !isTall && palette_.size() <= 2 &&
               std::max({color.r, color.g, color.b}) < 0.15F;
    }
    /// Null outside the tile.
    [[nodiscard]] const std::uint8_t* pixelAt(int x, int y) const;
    /// Of a sample of its solid pixels, those whose colour a tile that fills its cell has too.
    [[nodiscard]] double shareInColorsOf(const Cutout& ground) const;
    /// The same without the pixels like `ground` that reach up from the bottom of each column.
    [[nodiscard]] Cutout withoutGround(const Cutout& ground) const;

    Stamp stamp;
    const SheetArt* art;
    Affine frame;     ///< From (u, v).
    Rect box;         ///< Of the tile, solid or not.
    Silhouette shape; ///< Of all the frames of an animation together.
    std::array<Cut, 4> cuts;
    Color color;            ///< The mean of its solid pixels.
    bool isBlank = true;    ///< It has not even a faint pixel.
    bool fillsCell = false; ///< It hides what is under it in its cell.
    bool isTall = false;    ///< It reaches well above its cell.

private:
    void findCuts();

    const Picture* picture_ = nullptr;
    Affine toShares_;
    std::vector<int> palette_; ///< Sorted. Only if it fills its cell.
};

/// From 0 for the same colour to about 1.
double colorDistance(Color a, Color b);

} // namespace duskline
