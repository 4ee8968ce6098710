#include "effects/bounce/bounce_links.h"

#include <bit>

namespace duskline {

namespace {

constexpr unsigned straightWays = 0x55;
constexpr unsigned borderWalls = 0xff;

/// Whether there is air so near behind a wall that the probe's cell may hold some of its art.
bool isBesideThinWall(const ProbeGrid& grid, std::size_t probe) {
    const unsigned walls = grid.wallsOf(probe);
    if (walls == 0 || walls == borderWalls)
        return false;
    for (std::size_t way = 0; way < ProbeGrid::ways.size(); ++way) {
        const bool hasAir = (walls >> way & 1U) != 0 && grid.isAir(probe + std::size_t(grid.stepOf(way)));
        if (hasAir && (grid.isAir(probe) || ((walls >> (way + 4) % 8 & 1U) != 0 &&
                                             grid.isAir(probe - std::size_t(grid.stepOf(way))))))
            return true;
    }
    return false;
}

} // namespace

std::span<const BounceLinks::Texel> BounceLinks::pack(const ProbeGrid& grid) {
    const ProbeLattice& lattice = grid.lattice();
    // What is gathered is a weighted mean, so the walls of a narrow passage do not add up.
    grid.spread(
        [&](std::size_t probe, int level) {
            const unsigned walls = grid.wallsOf(probe);
            const int count = walls != borderWalls ? std::popcount(walls & straightWays) : 0;
            return lattice.weightOf(level) * (1 + float(count) * wallWeightOf(level));
        },
        weights_, scratch_);

    const auto unreached = float(lattice.solidCells());
    nearest_.resize(grid.size());
    for (std::size_t probe = 0; probe < grid.size(); ++probe)
        nearest_[probe] = {grid.isAir(probe) ? 0 : unreached};
    grid.sweepSolids([&](std::size_t probe, std::size_t way, float cells) {
        const NearestAir& next = nearest_[probe + std::size_t(grid.stepOf(way))];
        if (next.cells + cells < nearest_[probe].cells)
            nearest_[probe] = {next.cells + cells, {next.step[0] + ProbeGrid::ways[way][0], next.step[1] + ProbeGrid::ways[way][1]}};
    });

    texels_.resize(grid.size());
    for (std::size_t probe = 0; probe < grid.size(); ++probe) {
        const auto [cells, step] = nearest_[probe];
        const std::size_t air = probe + std::size_t(step[0] + step[1] * lattice.view.width);
        const float depth = grid.isAir(probe) ? 0 : std::min(cells / grid.depthOf(probe), 1.0F);
        texels_[probe] = {grid.linksOf(probe, 0) | grid.linksOf(probe, 1) << 8U |
                              grid.linksOf(probe, 2) << 16U | grid.linksOf(probe, 3) << 24U,
                          grid.linksOf(probe, 4) | grid.wallsOf(probe) << 8U |
                              (grid.isAir(probe) ? 0x10000U : 0) | (isBesideThinWall(grid, probe) ? 0 : 0x20000U),
                          unsigned(step[0] + 128) | unsigned(step[1] + 128) << 8U,
                          std::bit_cast<std::uint32_t>((1 - depth) * (1 - depth) / weights_[air])};
    }
    return texels_;
}

} // namespace duskline
