#include "editor/project/world_layout.h"

#include <utility>

namespace duskline::editor {

namespace {

/// Shelf packing, in the given order, to about the shape of a screen. Gives each one's top left.
std::vector<Vec2> inRows(std::span<const Vec2> sizes, double gapShare) {
    double area = 0;
    double widest = 0;
    double tallest = 0;
    for (const Vec2 size : sizes) {
        area += size.x * size.y;
        widest = std::max(widest, size.x);
        tallest = std::max(tallest, size.y);
    }
    const double gap =
        std::round(gapShare * std::sqrt(area / double(std::max<std::size_t>(sizes.size(), 1))));
    const double width = std::max({widest, 1.7 * std::sqrt(area), 1.5 * tallest});
    std::vector<Vec2> corners;
    Vec2 next;
    double rowHeight = 0;
    for (const Vec2 size : sizes) {
        if (next.x > 0 && next.x + size.x > width)
            next = {0, next.y + std::exchange(rowHeight, 0) + gap};
        corners.push_back(next);
        next.x += size.x + gap;
        rowHeight = std::max(rowHeight, size.y);
    }
    return corners;
}

} // namespace

WorldLayout::WorldLayout(std::span<const LevelEntry> all) {
    std::vector<Vec2> sizes;
    for (const LevelEntry& level : all) {
        if (level.isGone || level.bounds.isEmpty())
            continue;
        levels.push_back({level, level.position});
        if (level.world.empty())
            sizes.push_back(level.bounds.size());
    }
    const std::vector<Vec2> alone = inRows(sizes, 0.2);
    auto corner = alone.begin();
    for (Placed& placed : levels) {
        if (placed.level.world.empty())
            placed.origin = *corner++ - placed.level.bounds.min;
        const auto group = std::ranges::find(groups, placed.level.world, &Group::world);
        if (group == groups.end())
            groups.push_back({placed.level.world, placed.box()});
        else
            group->box = group->box.united(placed.box());
    }
    std::stable_partition(groups.begin(), groups.end(),
                          [](const Group& group) { return !group.world.empty(); });
    sizes.clear();
    for (const Group& group : groups)
        sizes.push_back(group.box.size());
    const std::vector<Vec2> corners = inRows(sizes, 0.16);
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const Vec2 step = corners[i] - groups[i].box.min;
        for (Placed& placed : levels)
            if (placed.level.world == groups[i].world)
                placed.origin = placed.origin + step;
        groups[i].box = groups[i].box.moved(step);
        bounds = bounds.united(groups[i].box);
    }
}

const WorldLayout::Placed* WorldLayout::at(Vec2 point) const {
    const Placed* found = nullptr;
    for (const Placed& placed : levels)
        if (placed.box().contains(point) &&
            (found == nullptr || length(placed.box().size()) < length(found->box().size())))
            found = &placed;
    return found;
}

} // namespace duskline::editor
