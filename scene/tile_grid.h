#pragma once

#include "base/polygon.h"
#include "base/shared.h"

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

namespace duskline {

using TileId = std::uint32_t;

/// One way in which a layer shows one tile.
struct Stamp {
    std::string sheet;
    TileId tile = 0;
    Affine place{}; ///< From the tile's pixels to steps from its anchor: offset, flips and turns.
    double opacity = 1;

    bool operator==(const Stamp&) const = default;
};

struct PlacedTile {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::uint32_t stamp = 0;

    [[nodiscard]] Vec2 anchor() const { return {double(x), double(y)}; }
    bool operator==(const PlacedTile&) const = default;
};

/// The tiles of a layer, in the order in which they are drawn. A map's orientation, render order
/// and stacking are all spent in making this list, so nothing that draws it knows of them.
class TileGrid {
public:
    struct Layout {
        Ring cell;                  ///< A cell's outline, from its anchor.
        Rect reach;                 ///< Holds the cell and every stamp, from the anchor.
        bool overlaps = false;      ///< Whether one tile may cover another.
        std::optional<Rect> clip{}; ///< Nothing is drawn outside it.

        bool operator==(const Layout&) const = default;
    };

    TileGrid(Layout layout, std::vector<Stamp> stamps, std::vector<PlacedTile> tiles);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const std::vector<Stamp>& stamps() const { return stamps_; }
    [[nodiscard]] const std::vector<PlacedTile>& tiles() const { return tiles_; }
    /// Holds all that it draws.
    [[nodiscard]] const Rect& bounds() const { return bounds_; }

    /// Calls visit(tile), back to front, for each tile that may reach into an area.
    template <class Visitor>
    void forEachNear(const Rect& area, Visitor visit) const {
        forEachAnchoredIn({area.min - layout_.reach.max, area.max - layout_.reach.min}, visit);
    }

    template <class Visitor>
    void forEachAnchoredIn(const Rect& anchors, Visitor visit) const {
        const auto forEachIn = [](std::size_t group, std::size_t count, auto visitMember) {
            for (std::size_t i = group * fan; i < std::min(count, (group + 1) * fan); ++i)
                visitMember(i);
        };
        for (std::size_t band = 0; band < bands_.size(); ++band) {
            if (!bands_[band].touches(anchors))
                continue;
            forEachIn(band, runs_.size(), [&](std::size_t run) {
                if (runs_[run].touches(anchors))
                    forEachIn(run, tiles_.size(), [&](std::size_t i) {
                        if (anchors.contains(tiles_[i].anchor()))
                            visit(tiles_[i]);
                    });
            });
        }
    }

    /// Notes that it is an edit of another, from which it differs only in an area.
    void descendFrom(const Shared<TileGrid>& parent, const Rect& area);
    /// Where it may differ from a grid, if it is a recent edit of that. Caches keep the rest.
    [[nodiscard]] std::optional<Rect> changesSince(const TileGrid& earlier) const;

    bool operator==(const TileGrid& other) const {
        return std::tie(layout_, stamps_, tiles_) ==
               std::tie(other.layout_, other.stamps_, other.tiles_);
    }

private:
    static constexpr std::size_t fan = 32;

    Layout layout_;
    std::vector<Stamp> stamps_;
    std::vector<PlacedTile> tiles_;
    // Neighbours in the list are neighbours on the map, so boxes round stretches of it are tight,
    // and a search keeps the order.
    std::vector<Rect> runs_;  ///< Round the anchors of `fan` tiles each.
    std::vector<Rect> bands_; ///< Round `fan` runs each.
    Rect bounds_;
    std::vector<std::pair<std::weak_ptr<const TileGrid>, Rect>> ancestors_; ///< The latest first.
};

} // namespace duskline
