#pragma once

#include "frame/occluders/occluder_field.h"
#include "frame/probes/probe_lattice.h"

namespace duskline {

/// Which light probes can see which, past the walls. Light spreads over it by an à-trous filter
/// whose taps never cross a wall. Sky light does so here, and bounced light in
/// shaders/bounce_spread.frag.
class ProbeGrid {
public:
    /// Clockwise from the right. A set of them has a bit for each.
    static constexpr std::array<std::array<int, 2>, 8> ways{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

    using Runs = std::array<std::uint8_t, ways.size()>;

    /// A side of an occluder that passes between four probes. It is in cells from the top left one.
    struct Wall {
        std::size_t square = 0; ///< The index of that probe.
        Vec2 from;
        Vec2 to;
    };

    /// Light passes over an occluder that is lower than `lowest`.
    void build(const ProbeLattice& lattice, std::span<const OccluderField* const> fields,
               double lowest);

    [[nodiscard]] const ProbeLattice& lattice() const { return lattice_; }
    [[nodiscard]] std::size_t size() const { return probes_.size(); }
    [[nodiscard]] bool isAir(std::size_t probe) const { return probes_[probe].winding == 0; }
    /// For a probe in a solid: how many cells its light depth is.
    [[nodiscard]] float depthOf(std::size_t probe) const;
    /// The ways in which a wall stands before the next probe.
    [[nodiscard]] unsigned wallsOf(std::size_t probe) const { return probes_[probe].walls; }
    /// For each way, how many cells of air there are, up to the filter's longest step.
    [[nodiscard]] const Runs& runsOf(std::size_t probe) const { return runs_[probe]; }
    /// What to add to a probe's index for its neighbour's.
    [[nodiscard]] std::ptrdiff_t stepOf(std::size_t way) const {
        return ways[way][0] + std::ptrdiff_t{ways[way][1]} * lattice_.view.width;
    }
    /// Sorted by square.
    [[nodiscard]] std::span<const Wall> walls() const { return walls_; }

    /// One level of the filter, in place.
    void blur(int level, std::vector<float>& values, std::vector<float>& scratch) const;

    /// The two sweeps of a chamfer distance transform. Calls relax(probe, way, cells) for each
    /// probe in a solid, and each neighbour from which light may come to it over so many cells.
    template <class Relax>
    void sweepSolids(Relax relax) const {
        const auto visit = [&](std::size_t probe, std::size_t firstWay) {
            for (std::size_t way = firstWay; way < firstWay + 4 && !isAir(probe); ++way) {
                if ((probes_[probe].shut >> way & 1U) != 0)
                    continue;
                const float cells = way % 2 == 0 ? 1 : std::numbers::sqrt2_v<float>;
                relax(probe, way,
                      isAir(probe + std::size_t(stepOf(way)))
                          ? std::min(probes_[probe].toSurface, cells)
                          : cells);
            }
        };
        for (std::size_t probe = 0; probe < size(); ++probe)
            visit(probe, 4);
        for (std::size_t probe = size(); probe-- > 0;)
            visit(probe, 0);
    }

    /// Between those of the four probes round a point from which light may come to it. The lattice
    /// must serve the point. shaders/probe_upsample.glsl does the same.
    [[nodiscard]] float sample(std::span<const std::uint8_t> values, Vec2 point) const;

private:
    struct Probe {
        float depthSum = 0;  ///< Of the solids that it is in.
        float toSurface = 2; ///< In cells, if one is near.
        std::int32_t winding = 0;
        std::uint8_t walls = 0;
        std::uint8_t shut = 0; ///< The ways from which no light may come.
    };

    [[nodiscard]] Vec2 toCells(Vec2 point) const;
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return std::size_t(y) * std::size_t(lattice_.view.width) + std::size_t(x);
    }
    void addWinding(Vec2 from, Vec2 to, double lightDepth);
    void addWall(Vec2 from, Vec2 to);
    void cutLinks(const Wall& wall);
    void shutBorder();
    void measureRuns();

    ProbeLattice lattice_;
    std::vector<Probe> probes_;
    std::vector<Runs> runs_;
    std::vector<Wall> walls_;
};

} // namespace duskline
