#pragma once

#include "base/box_tree.h"
#include "base/view.h"
#include "image/image.h"

#include <functional>

namespace duskline {

/// The pictures have a pixel for each cell of `view`.
struct BounceInputs {
    View view;
    Image direct{}; ///< All light, before any has bounced.
    Image sky{};    ///< The same with no lamps.
    Image art{};
    std::vector<std::pair<Vec2, Vec2>> walls{};
    double strength = 1;
    double reach = 0;
};

/// The light that reaches each place from the lit floor and walls that it can see. docs/baking.md
/// has the formula.
class BounceGrid {
public:
    using Rgb = std::array<float, 3>;
    static constexpr double cellSide = 4;
    /// With this much round them, two neighbouring grids agree where they meet.
    static double marginFor(double reach) { return bounces * (reach + 8 * cellSide); }

    /// `progress` is told the share that is done, and may throw.
    BounceGrid(const BounceInputs& inputs, const std::function<void(double)>& progress);

    [[nodiscard]] Rgb at(Vec2 point) const;

private:
    static constexpr int bounces = 2;

    struct Cell {
        Rgb albedo{};
        Rgb light{};
        bool isWall = false;
    };

    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return std::size_t(y) * std::size_t(view_.width) + std::size_t(x);
    }
    [[nodiscard]] bool has(int x, int y) const {
        return x >= 0 && y >= 0 && x < view_.width && y < view_.height;
    }
    [[nodiscard]] bool isOpen(int x, int y) const {
        return has(x, y) && !cells_[indexOf(x, y)].isWall;
    }
    void markWall(Vec2 from, Vec2 to);
    [[nodiscard]] Rgb gather(int x, int y, const Rgb& sky) const;
    void smooth();
    [[nodiscard]] bool isWallBetween(Vec2 a, Vec2 b) const;

    View view_;
    int steps_;
    std::vector<Vec2> directions_;
    std::vector<Cell> cells_;
    std::vector<Rgb> bounced_;
    std::vector<std::pair<Vec2, Vec2>> walls_;
    BoxTree wallTree_;
};

} // namespace duskline
