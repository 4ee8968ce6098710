#include "effects/night_light/cell_lists.h"

namespace duskline {

namespace {

constexpr int smallestShift = 3;
constexpr int mostCells = 16384;
// Fits the smallest data texture that GLES 3.0 allows.
constexpr std::size_t mostEntries = 4'000'000;

} // namespace

// Calls visit(first, last) for each row's run of cells that the light's disc touches.
template <class Visitor>
void CellLists::forEachSpan(const View& map, const LightState& light, Visitor visit) const {
    const double side = 1 << shift_;
    // With depth it reaches further up the picture, so its disc is drawn out to a capsule.
    const Rect box = light.bounds();
    const double radius = light.radius() * map.zoom / side;
    const Vec2 centre =
        map.toPixels({light.position.x, box.max.y - light.radius() / light.stretch}) / side;
    const double top = map.toPixels(box.min).y / side;
    const auto cellOf = [](double at, int count) { return int(std::clamp(at, 0.0, count - 1.0)); };
    const int lastRow = cellOf(centre.y + radius / light.stretch, rows_);
    for (int row = cellOf(top, rows_); row <= lastRow; ++row) {
        const double gap = std::max(
            {(row - centre.y) * light.stretch, (light.hasDepth ? top : centre.y) - (row + 1), 0.0});
        const double half = std::sqrt(std::max(radius * radius - gap * gap, 0.0));
        if (gap <= radius && centre.x + half >= 0 && centre.x - half <= columns_)
            visit(std::size_t(row * columns_) + std::size_t(cellOf(centre.x - half, columns_)),
                  std::size_t(row * columns_) + std::size_t(cellOf(centre.x + half, columns_)));
    }
}

std::size_t CellLists::countEntries(const View& map, std::span<const LightState> lights) {
    columns_ = ((map.width - 1) >> shift_) + 1;
    rows_ = ((map.height - 1) >> shift_) + 1;
    // Each span adds 1 where it starts and takes it away after its end; build() sums these.
    cursors_.assign(std::size_t(columns_) * std::size_t(rows_) + 1, 0);
    std::size_t total = 0;
    for (const LightState& light : lights)
        forEachSpan(map, light, [&](std::size_t first, std::size_t last) {
            ++cursors_[first];
            --cursors_[last + 1];
            total += last + 1 - first;
        });
    return total;
}

void CellLists::build(const View& map, std::span<const LightState> lights) {
    shift_ = smallestShift;
    while ((map.width >> shift_) * (map.height >> shift_) > mostCells)
        ++shift_;
    std::size_t total = countEntries(map, lights);
    while (total > mostEntries && columns_ * rows_ > 1) {
        ++shift_;
        total = countEntries(map, lights);
    }

    data_.resize(cursors_.size() + total);
    auto start = std::int32_t(cursors_.size());
    std::int32_t count = 0;
    longestList_ = 0;
    for (std::size_t cell = 0; cell < cursors_.size(); ++cell) {
        count += cursors_[cell];
        data_[cell] = cursors_[cell] = start;
        start += count;
        longestList_ = std::max(longestList_, count);
    }
    for (std::size_t i = 0; i < lights.size(); ++i)
        forEachSpan(map, lights[i], [&](std::size_t first, std::size_t last) {
            for (std::size_t cell = first; cell <= last; ++cell)
                data_[std::size_t(cursors_[cell]++)] = std::int32_t(i);
        });
}

} // namespace duskline
