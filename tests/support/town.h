#pragma once

#include "base/geometry.h"
#include "tests/support/maps.h"

namespace duskline::test {

/// A three-quarter Tiled map of 16 px tiles, painted as designers paint: on grass, with what is
/// tall cut across two layers.
class Town {
public:
    static constexpr int columns = 24;
    static constexpr int rows = 16;
    static constexpr Rgba grass{70, 140, 60, 255};

    // Each takes the cell of its top left tile, and returns its foot.
    /// 2 cells by 3.
    Vec2 addTree(int column, int row);
    /// 4 cells by 4, with a blue pane from (20, 36) to (28, 44).
    Vec2 addHouse(int column, int row);
    /// One cell, whose tile is of the class "torch".
    Vec2 addTorch(int column, int row);

    /// Writes "NAME.tmx" and "tiles.png". `moreLayers` go in front.
    std::filesystem::path writeTo(Scratch& scratch, const QString& moreLayers = {}) const;

    std::string name = "town";

private:
    Vec2 stamp(int column, int row, int sheetColumn, int width, int height);

    Gids low_ = Gids(std::size_t{columns} * rows);
    Gids high_ = low_;
};

/// Writes "game.world", with these towns side by side from the left. An empty name leaves a gap.
std::filesystem::path writeWorld(Scratch& scratch, const QStringList& names);
/// Writes the towns "west" and "east", and their world. Each has a house, a tree and a torch, whose
/// flame is at `torchOfTowns`.
std::filesystem::path writeTwoTowns(Scratch& scratch);
constexpr Vec2 torchOfTowns{200, 196};

} // namespace duskline::test
