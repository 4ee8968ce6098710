#include "effects/bounce/bounce_links.h"

#include <bit>

namespace duskline {

namespace {

constexpr unsigned borderWalls = 0xff;

/// Whether there is air so near behind a wall that the probe's cell may hold some of its art.
bool isBesideThinWall(const ProbeGrid& grid, std::size_t probe) {
    const unsigned walls = grid.wallsOf(probe);
    if (walls == 0 || walls == borderWalls)
        return false;
    for (std::size_t way = 0; way < ProbeGrid::ways.size(); ++way) {
        const bool hasAir =
            (walls >> way & 1U) != 0 && grid.isAir(probe + std::size_t(grid.stepOf(way)));
        if (hasAir && (grid.isAir(probe) || ((walls >> (way + 4) % 8 & 1U) != 0 &&
                                             grid.isAir(probe - std::size_t(grid.stepOf(way))))))
            return true;
    }
    return false;
}

} // namespace

std::span<const BounceLinks::Texel> BounceLinks::pack(const ProbeGrid& grid) {
    const ProbeLattice& lattice = grid.lattice();
    const auto unreached = float(lattice.solidCells());
    nearest_.resize(grid.size());
    for (std::size_t probe = 0; probe < grid.size(); ++probe)
        nearest_[probe] = {grid.isAir(probe) ? 0 : unreached};
    grid.sweepSolids([&](std::size_t probe, std::size_t way, float cells) {
        const NearestAir& next = nearest_[probe + std::size_t(grid.stepOf(way))];
        if (next.cells + cells < nearest_[probe].cells)
            nearest_[probe] = {
                next.cells + cells,
                {next.step[0] + ProbeGrid::ways[way][0], next.step[1] + ProbeGrid::ways[way][1]}};
    });

    texels_.resize(grid.size());
    for (std::size_t probe = 0; probe < grid.size(); ++probe) {
        const auto [cells, step] = nearest_[probe];
        const float depth = grid.isAir(probe) ? 0 : std::min(cells / grid.depthOf(probe), 1.0F);
        const ProbeGrid::Runs& runs = grid.runsOf(probe);
        const auto word = [](unsigned a, unsigned b, unsigned c, unsigned d) {
            return a | b << 8U | c << 16U | d << 24U;
        };
        texels_[probe] = {
            word(runs[0], runs[2], runs[4], runs[6]), word(runs[1], runs[3], runs[5], runs[7]),
            word(unsigned(step[0] + 128), unsigned(step[1] + 128), grid.wallsOf(probe),
                 (grid.isAir(probe) ? 1U : 0U) | (isBesideThinWall(grid, probe) ? 0U : 2U)),
            std::bit_cast<std::uint32_t>((1 - depth) * (1 - depth) * (1 - depth))};
    }
    return texels_;
}

} // namespace duskline
