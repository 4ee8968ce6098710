#pragma once

#include "base/view.h"

namespace duskline {

/// Where the light probes of an area stand. They are fixed to the scene, and each is worked out
/// from what lies within its margin alone, so light does not swim as the camera moves.
struct ProbeLattice {
    /// At full detail, light spreads in so many levels, by 1, 2, 4, 8 and 16 cells.
    static constexpr int mostLevels = 5;

    View view;   ///< A probe stands at the centre of each texel.
    int lod = 0; ///< How many of the finest levels are left out. Each doubles the cell.

    /// The level of detail at which a cell is no smaller than so many pixels.
    static int lodFor(double reach, double zoom, double leastPixels) {
        return int(
            std::max(std::ceil(std::log2(leastPixels / (cellOf(reach, 0) * zoom)) - 1e-6), 0.0));
    }
    static double cellOf(double reach, int lod) { return std::ldexp(reach, lod - mostLevels); }

    /// It moves in steps of `stepCells`, and its size does not change as it does.
    static ProbeLattice around(const Rect& area, double reach, int lod, int stepCells) {
        const double cell = cellOf(reach, lod);
        const int margin = ProbeLattice{{}, lod}.margin();
        const View steps = View{area.min, 1, 0, 0}.regridded(cell * stepCells, margin * cell);
        const auto side = [&](double units) {
            // A multiple of 4, as a texture's rows must be.
            return (int(std::ceil(units / cell)) + 2 * margin + stepCells + 4) / 4 * 4;
        };
        return {{steps.origin, 1 / cell, side(area.size().x), side(area.size().y)}, lod};
    }

    [[nodiscard]] int levels() const { return std::max(mostLevels - lod, 1); }
    /// How many cells light may sink into a solid.
    [[nodiscard]] int solidCells() const { return std::max(12 >> std::min(lod, 4), 1); }
    /// How many cells from the border a probe must be, to be the same in any lattice.
    [[nodiscard]] int margin() const { return (1 << levels()) + solidCells() + 2; }
    [[nodiscard]] bool serves(const Rect& area) const {
        const Rect inner = view.bounds().grown((1e-3 - margin()) / view.zoom);
        return inner.contains(area.min) && inner.contains(area.max);
    }

    /// The share of a probe's rays that come down at about this level's distance. Their lengths
    /// are reach × (1 − √u), with u even from 0 to 1.
    [[nodiscard]] float weightOf(int level) const {
        constexpr std::array<float, mostLevels> upTo{0.08F, 0.16F, 0.32F, 0.59F, 1};
        const auto own = std::size_t(std::min(level + lod, mostLevels - 1));
        return upTo[own] - (level > 0 ? upTo[own - 1] : 0);
    }

    bool operator==(const ProbeLattice&) const = default;
};

} // namespace duskline
