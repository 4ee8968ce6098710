#pragma once

#include "exchange/import/tiled/element.h"

namespace duskline::tiled {

/// How a GID's top bits turn a tile: it is flipped, then turned about its centre, then shifted.
struct Turn {
    bool flipX = false;
    bool flipY = false;
    double degrees = 0;
    Vec2 shift{};
};

/// Where a map's cells and objects land on the screen.
class Projection {
public:
    explicit Projection(const Element& map);
    /// A one-cell map: that of a tileset's collision shapes, or a plain one.
    Projection(bool isometric, Vec2 cellSize);

    [[nodiscard]] bool isOrthogonal() const { return kind_ == Shape::Square && skew_ == Vec2(); }
    /// Whether shapes lie on ground that is at an angle to the screen.
    [[nodiscard]] bool isSlanted() const { return isIsometric() || skew_ != Vec2(); }
    [[nodiscard]] bool isIsometric() const { return kind_ == Shape::Diamond; }
    [[nodiscard]] Vec2 cellSize() const { return cell_; }
    /// The top left of a cell-sized tile that stands on a cell.
    [[nodiscard]] Vec2 anchorOf(double column, double row) const;
    /// From the anchor.
    [[nodiscard]] Ring cellOutline() const;
    /// Round a block of cells, whose `max` is one past the last.
    [[nodiscard]] Rect boundsOf(const Rect& cells) const;
    /// Which way rows and columns are drawn: 1 or -1 for each.
    [[nodiscard]] Vec2 direction() const { return direction_; }
    [[nodiscard]] Vec2 alongRow() const { return {cell_.x, skew_.y}; }

    /// From an object's coordinates.
    [[nodiscard]] Affine objectSpace() const;
    /// For a tile that is drawn at `size`.
    [[nodiscard]] Turn turnOf(std::uint32_t gid, Vec2 size) const;

private:
    enum class Shape { Square, Diamond, Staggered, Hexagon };

    Shape kind_ = Shape::Square;
    Vec2 cell_;
    Vec2 skew_; ///< Of an oblique map: how far each row is moved in x, and each column in y.
    double rows_ = 1;
    Vec2 direction_{1, 1};
    bool staggersX_ = false;
    bool staggersEven_ = false;
    double side_ = 0;  ///< A hexagon's flat side, along the staggered axis.
    double slope_ = 0; ///< What its slanted sides take up of that axis, at each end.
};

} // namespace duskline::tiled
