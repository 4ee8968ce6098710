#include "frame/probes/probe_grid.h"

#include "base/sorted.h"
#include "frame/light_model.h"

namespace duskline {

// Probes are on whole numbers here. Outlines are moved a hair, so that none runs through one.
Vec2 ProbeGrid::toCells(Vec2 point) const {
    return lattice_.view.toPixels(point) - Vec2{0.5013, 0.5029};
}

void ProbeGrid::build(const ProbeLattice& lattice, std::span<const OccluderField* const> fields,
                      double lowest) {
    lattice_ = lattice;
    probes_.assign(indexOf(0, lattice.view.height), {});
    walls_.clear();
    const Rect area = lattice.view.bounds();
    for (const OccluderField* field : fields) {
        field->forEachInstanceNear(area, [&](std::size_t index) {
            const OccluderInstance& solid = field->instances()[index];
            if (solid.closed && solid.height >= lowest)
                for (const Ring& ring : solid.outline)
                    forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
                        addWinding(toCells(from), toCells(to), solid.lightDepth);
                    });
        });
        field->forEachEdgeNear(area, [&](std::size_t index) {
            if (const Edge& edge = field->edges()[index];
                field->instances()[edge.instance].height >= lowest)
                addWall(toCells(edge.from), toCells(edge.to));
        });
    }
    for (int y = 0; y < lattice.view.height; ++y) {
        for (std::size_t at = indexOf(1, y); at < indexOf(0, y + 1); ++at) {
            probes_[at].winding += probes_[at - 1].winding;
            probes_[at].depthSum += probes_[at - 1].depthSum;
        }
    }
    std::ranges::sort(walls_, {}, &Wall::square);
    for (const Wall& wall : walls_)
        cutLinks(wall);
    shutBorder();
    measureRuns();
}

void ProbeGrid::addWinding(Vec2 from, Vec2 to, double lightDepth) {
    const View& view = lattice_.view;
    const int turn = from.y > to.y ? 1 : -1;
    // In 64ths of a cell, whose sums along a row are exact.
    const auto depth = float(
        turn * std::round(64 * std::min(lightDepth * view.zoom, double(lattice_.solidCells()))));
    const auto row = [&](double y) {
        return int(std::clamp(std::ceil(y), 0.0, double(view.height)));
    };
    for (int y = row(std::min(from.y, to.y)); y < row(std::max(from.y, to.y)); ++y) {
        const double x = std::ceil(std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
        if (x < view.width) {
            Probe& first = probes_[indexOf(int(std::max(x, 0.0)), y)];
            first.winding += turn;
            first.depthSum += depth;
        }
    }
}

float ProbeGrid::depthOf(std::size_t probe) const {
    assert(!isAir(probe));
    return std::max(probes_[probe].depthSum / float(64 * probes_[probe].winding), 1e-3F);
}

void ProbeGrid::addWall(Vec2 from, Vec2 to) {
    const View& view = lattice_.view;
    const auto square = [](double at, int probes) {
        return int(std::clamp(std::floor(at), -1.0, probes - 1.0));
    };
    const int lastRow = std::min(square(std::max(from.y, to.y), view.height), view.height - 2);
    for (int y = std::max(square(std::min(from.y, to.y), view.height), 0); y <= lastRow; ++y) {
        const auto at = [&](double level, Vec2 ifLevel) {
            return from.y == to.y
                       ? ifLevel
                       : from +
                             (to - from) * std::clamp((level - from.y) / (to.y - from.y), 0.0, 1.0);
        };
        const auto [left, right] = std::minmax({at(y, from).x, at(y + 1, to).x});
        const int last = std::min(square(right, view.width), view.width - 2);
        for (int x = std::max(square(left, view.width), 0); x <= last; ++x) {
            // Only the part near the square, which floats can hold.
            const Vec2 corner{double(x), double(y)};
            const double span = length(to - from);
            const Vec2 along = (to - from) / span;
            const double middle = dot(corner + Vec2{0.5, 0.5} - from, along);
            walls_.push_back({indexOf(x, y), from + along * std::max(middle - 1, 0.0) - corner,
                              from + along * std::min(middle + 1, span) - corner});
        }
    }
}

// A square's other two sides belong to its neighbours.
void ProbeGrid::cutLinks(const Wall& wall) {
    constexpr std::array<std::pair<int, std::size_t>, 4> links{{{0, 0}, {0, 1}, {0, 2}, {1, 3}}};
    for (const Vec2 corner : Rect{{}, {1, 1}}.corners()) {
        float& toSurface = probes_[wall.square + indexOf(int(corner.x), int(corner.y))].toSurface;
        toSurface = std::min(toSurface,
                             float(length(nearestOnSegment(corner, wall.from, wall.to) - corner)));
    }
    for (const auto& [x, way] : links) {
        const Vec2 start{double(x), 0};
        const Vec2 step{double(ways[way][0]), double(ways[way][1])};
        if (!segmentsCross(start, start + step, wall.from, wall.to))
            continue;
        Probe& near = probes_[wall.square + std::size_t(x)];
        Probe& far = probes_[wall.square + std::size_t(x + stepOf(way))];
        const auto out = std::uint8_t(1U << way);
        const auto back = std::uint8_t(16U << way);
        near.walls |= out;
        far.walls |= back;
        if (cross(wall.to - wall.from, step) < 0)
            far.shut |= back;
        else
            near.shut |= out;
    }
}

void ProbeGrid::shutBorder() {
    const View& view = lattice_.view;
    const auto shut = [&](int x, int y) {
        probes_[indexOf(x, y)].walls = probes_[indexOf(x, y)].shut = 0xff;
    };
    for (int x = 0; x < view.width; ++x) {
        shut(x, 0);
        shut(x, view.height - 1);
    }
    for (int y = 0; y < view.height; ++y) {
        shut(0, y);
        shut(view.width - 1, y);
    }
}

void ProbeGrid::measureRuns() {
    constexpr int longest = 1 << (ProbeLattice::mostLevels - 1);
    runs_.assign(size(), {});
    const auto measure = [&](std::size_t probe, std::size_t firstWay) {
        for (std::size_t way = firstWay; way < firstWay + 4 && isAir(probe); ++way)
            if (const std::size_t next = probe + std::size_t(stepOf(way));
                (wallsOf(probe) >> way & 1U) == 0 && isAir(next))
                runs_[probe][way] = std::uint8_t(std::min(runs_[next][way] + 1, longest));
    };
    for (std::size_t probe = 0; probe < size(); ++probe)
        measure(probe, 4);
    for (std::size_t probe = size(); probe-- > 0;)
        measure(probe, 0);
}

// A tap that is blocked stops at the wall, as a ray would.
void ProbeGrid::blur(int level, std::vector<float>& values, std::vector<float>& scratch) const {
    scratch.resize(size());
    const std::size_t cells = std::size_t{1} << level;
    std::array<std::size_t, ways.size()> steps{};
    for (std::size_t way = 0; way < ways.size(); ++way)
        steps[way] = std::size_t(stepOf(way));
    for (std::size_t probe = 0; probe < size(); ++probe) {
        const auto tap = [&](std::size_t way) {
            return values[probe + steps[way] * std::min(std::size_t{runs_[probe][way]}, cells)];
        };
        scratch[probe] = values[probe] / 4 + (tap(0) + tap(2) + tap(4) + tap(6)) / 8 +
                         (tap(1) + tap(3) + tap(5) + tap(7)) / 16;
    }
    values.swap(scratch);
}

float ProbeGrid::sample(std::span<const std::uint8_t> values, Vec2 point) const {
    assert(lattice_.serves({point, point}) && values.size() == size());
    const Vec2 cells = lattice_.view.toPixels(point) - Vec2{0.5, 0.5};
    const std::size_t square = indexOf(int(cells.x), int(cells.y));
    const model::vec2 within = model::toVec(Vec2{wrap(cells.x, 1), wrap(cells.y, 1)});
    const auto walls = equalRange(walls_, square, [](const Wall& wall) { return wall.square; });
    float sum = 0;
    float total = 1e-9F;
    for (int corner = 0; corner < 4; ++corner) {
        const model::vec2 probe(corner % 2, corner / 2);
        if (std::ranges::any_of(walls, [&](const Wall& wall) {
                return model::leavesThrough(probe, within, model::toVec(wall.from),
                                            model::toVec(wall.to));
            }))
            continue;
        const model::vec2 near = 1.001F - glm::abs(within - probe);
        sum += near.x * near.y * float(values[square + indexOf(corner % 2, corner / 2)]);
        total += near.x * near.y;
    }
    return sum / (255 * total);
}

} // namespace duskline
