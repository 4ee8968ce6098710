#include "exchange/bake/bounce.h"

#include "base/polygon.h"

#include <future>
#include <thread>

namespace duskline {

namespace {

using Rgb = BounceGrid::Rgb;

// Each cell of a block of 4 by 4 casts its own sixteenth of the rays, and smoothing joins them.
constexpr std::size_t raysPerCell = 16;
constexpr std::array<std::size_t, 16> turnInBlock{0, 8,  2, 10, 12, 4, 14, 6,
                                                  3, 11, 1, 9,  15, 7, 13, 5};

Rgb colorAt(const Image& image, int x, int y) {
    const std::uint8_t* pixel = image.pixel(x, y);
    const float scale = float(pixel[3]) / (255 * 255);
    return {float(pixel[0]) * scale, float(pixel[1]) * scale, float(pixel[2]) * scale};
}

/// Calls work(row) for each, on all cores.
template <class Work>
void forEachRow(int first, int end, Work work) {
    const int threads = int(std::max(std::thread::hardware_concurrency(), 1U));
    std::vector<std::future<void>> running;
    for (int thread = 0; thread < std::min(threads, end - first); ++thread)
        running.push_back(std::async(std::launch::async, [=] {
            for (int row = first + thread; row < end; row += threads)
                work(row);
        }));
    for (std::future<void>& job : running)
        job.get();
}

} // namespace

BounceGrid::BounceGrid(const BounceInputs& inputs, const std::function<void(double)>& progress)
    : view_(inputs.view), steps_(int(std::lround(inputs.reach / cellSide))),
      cells_(indexOf(0, view_.height)), bounced_(cells_.size()), walls_(inputs.walls) {
    constexpr std::size_t rays = raysPerCell * turnInBlock.size();
    for (std::size_t i = 0; i < rays; ++i)
        directions_.push_back(direction((double(i) + 0.5) * 360 / rays));
    for (const auto& [from, to] : walls_)
        markWall(view_.toPixels(from), view_.toPixels(to));
    wallTree_.build(walls_, [](const auto& wall) {
        return boundsOf(std::array{wall.first, wall.second});
    });

    constexpr int band = 64;
    for (int bounce = 0; bounce < bounces; ++bounce) {
        forEachRow(0, view_.height, [&](int y) {
            for (int x = 0; x < view_.width; ++x) {
                Cell& cell = cells_[indexOf(x, y)];
                cell.albedo = colorAt(inputs.art, x, y);
                cell.light = colorAt(inputs.direct, x, y);
                for (std::size_t c = 0; c < 3; ++c)
                    cell.light[c] = std::lerp(cell.light[c], 1.0F, bounced_[indexOf(x, y)][c]);
            }
        });
        // Each bounce is needed over a smaller part of the margin.
        const int skipped = (bounce + 1) * steps_;
        for (int first = skipped; first < view_.height - skipped; first += band) {
            progress((bounce + double(first) / view_.height) / bounces);
            forEachRow(first, std::min(first + band, view_.height - skipped), [&](int y) {
                for (int x = skipped; x < view_.width - skipped; ++x) {
                    Rgb& sum = bounced_[indexOf(x, y)] = gather(x, y, colorAt(inputs.sky, x, y));
                    for (float& channel : sum)
                        channel = std::min(channel * float(inputs.strength), 1.0F);
                }
            });
        }
        smooth();
    }
}

// Marks every cell that it passes through, so that a ray cannot slip between two corners.
void BounceGrid::markWall(Vec2 from, Vec2 to) {
    if (from.y > to.y)
        std::swap(from, to);
    const auto within = [](double at, int count) {
        return int(std::floor(std::clamp(at, -1.0, double(count))));
    };
    for (int y = within(from.y, view_.height); y <= within(to.y, view_.height); ++y) {
        const auto xAt = [&](double level) {
            return std::lerp(from.x, to.x,
                             std::clamp((level - from.y) / (to.y - from.y), 0.0, 1.0));
        };
        const double enters = to.y > from.y ? xAt(y) : from.x;
        const double leaves = to.y > from.y ? xAt(y + 1) : to.x;
        for (int x = within(std::min(enters, leaves), view_.width);
             x <= within(std::max(enters, leaves), view_.width); ++x)
            if (has(x, y))
                cells_[indexOf(x, y)].isWall = true;
    }
}

// The margin keeps every ray on the grid.
Rgb BounceGrid::gather(int x, int y, const Rgb& sky) const {
    Rgb sum{};
    if (!isOpen(x, y) || sky == Rgb{1, 1, 1})
        return sum;
    const auto add = [&](const Rgb& albedo, const Rgb& light, float weight) {
        for (std::size_t c = 0; c < 3; ++c)
            sum[c] += albedo[c] * std::max(light[c] - sky[c], 0.0F) * weight / raysPerCell;
    };
    const Vec2 place = view_.origin / cellSide + Vec2{x + 0.5, y + 0.5};
    const std::size_t turn =
        turnInBlock[std::size_t(wrap(place.x, 4)) + 4 * std::size_t(wrap(place.y, 4))];
    for (std::size_t ray = 0; ray < raysPerCell; ++ray) {
        const Vec2 way = directions_[ray * turnInBlock.size() + turn];
        const auto cellAt = [&](int step) -> const Cell& {
            return cells_[indexOf(int(x + 0.5 + way.x * step), int(y + 0.5 + way.y * step))];
        };
        const Cell* floor = &cellAt(0);
        float left = 1; // The share of the ray that has not yet come down on the floor.
        for (int step = 1; step <= steps_; ++step) {
            const Cell& next = cellAt(step);
            if (next.isWall) {
                add(cellAt(std::min(step + 1, steps_)).albedo, floor->light, left);
                break;
            }
            const float rest = 1 - (float(step) - 0.5F) / float(steps_);
            add(floor->albedo, floor->light, left - rest * rest);
            left = rest * rest;
            floor = &next;
        }
    }
    return sum;
}

void BounceGrid::smooth() {
    constexpr int passes = 4;
    std::vector<Rgb> next(bounced_.size());
    for (int pass = 0; pass < 2 * passes; ++pass) {
        const int across = pass % 2;
        const int down = 1 - across;
        forEachRow(0, view_.height, [&](int y) {
            for (int x = 0; x < view_.width; ++x) {
                const Rgb& own = bounced_[indexOf(x, y)];
                const auto beside = [&](int way) -> const Rgb& {
                    const int otherX = x + way * across;
                    const int otherY = y + way * down;
                    return isOpen(otherX, otherY) ? bounced_[indexOf(otherX, otherY)] : own;
                };
                for (std::size_t c = 0; c < 3; ++c)
                    next[indexOf(x, y)][c] = (beside(-1)[c] + 2 * own[c] + beside(1)[c]) / 4;
            }
        });
        bounced_.swap(next);
    }
}

bool BounceGrid::isWallBetween(Vec2 a, Vec2 b) const {
    bool found = false;
    wallTree_.forEachTouching(boundsOf(std::array{a, b}), [&](std::size_t wall) {
        found = found || segmentsCross(a, b, walls_[wall].first, walls_[wall].second);
    });
    return found;
}

// Only cells that the point can see have a say, so nothing shows through a wall.
Rgb BounceGrid::at(Vec2 point) const {
    const Vec2 cell = view_.toPixels(point) - Vec2{0.5, 0.5};
    const auto left = int(std::floor(cell.x));
    const auto top = int(std::floor(cell.y));
    const bool isNearWall = !isOpen(left, top) || !isOpen(left + 1, top) ||
                            !isOpen(left, top + 1) || !isOpen(left + 1, top + 1);
    // Beside a wall, the nearest open cell may be one further off.
    const int reach = isNearWall ? 2 : 1;
    Rgb sum{};
    float total = 1e-9F;
    for (int y = top + 1 - reach; y <= top + reach; ++y) {
        for (int x = left + 1 - reach; x <= left + reach; ++x) {
            if (!isOpen(x, y) ||
                (isNearWall && isWallBetween(point, view_.toScene({x + 0.5, y + 0.5}))))
                continue;
            const auto tent = [](double away) { return std::max(1 - std::abs(away), 1e-3); };
            const auto weight = float(tent(cell.x - x) * tent(cell.y - y));
            total += weight;
            for (std::size_t c = 0; c < 3; ++c)
                sum[c] += bounced_[indexOf(x, y)][c] * weight;
        }
    }
    return {sum[0] / total, sum[1] / total, sum[2] / total};
}

} // namespace duskline
