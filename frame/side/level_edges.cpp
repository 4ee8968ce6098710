#include "frame/side/level_edges.h"

namespace duskline {

namespace {

/// Adds what is left of an upright or a level line where it runs through none of the rooms.
void addOutside(const OuterWall& wall, std::span<const Room> rooms, std::vector<OuterWall>& walls) {
    const Vec2 from = wall.from;
    const Vec2 to = wall.to;
    if (to.x - from.x < 1 && to.y - from.y < 1) // Walls reach a little past their rooms.
        return;
    const auto crossed = std::ranges::find_if(rooms, [&](const Room& room) {
        return room.bounds.overlaps({from, to});
    });
    if (crossed == rooms.end()) {
        walls.push_back(wall);
        return;
    }
    const Rect inside = Rect{from, to}.within(crossed->bounds);
    rooms = rooms.subspan(std::size_t(crossed - rooms.begin()) + 1);
    addOutside({from, inside.min, wall.lightDepth}, rooms, walls);
    addOutside({inside.max, to, wall.lightDepth}, rooms, walls);
}

} // namespace

std::optional<std::pair<double, double>> groundAt(double x, const Rect& area,
                                                  std::span<const OccluderInstance> solids) {
    std::optional<std::pair<double, double>> ground;
    for (const OccluderInstance& solid : solids)
        for (const Ring& ring : solid.outline)
            forEachSide(ring, solid.closed, [&](Vec2 from, Vec2 to) {
                if ((from.x < x) == (to.x < x))
                    return;
                const std::pair own(std::lerp(from.y, to.y, (x - from.x) / (to.x - from.x)),
                                    solid.lightDepth);
                if (area.grown(1).contains({x, own.first}))
                    ground = std::min(ground.value_or(own), own);
            });
    return ground;
}

void findOuterWalls(std::span<const Room> rooms, const Rect& whole,
                    std::span<const OccluderInstance> solids, bool withShut,
                    std::vector<OuterWall>& walls) {
    walls.clear();
    for (const Room& room : rooms) {
        const Rect box = room.bounds.grown(0.5);
        const auto addSide = [&](bool isOpen, double x, double inner) {
            const bool isStep = isOpen && x > whole.min.x && x < whole.max.x;
            if (const auto ground = isStep ? groundAt(inner, room.bounds, solids) : std::nullopt)
                addOutside({{x, ground->first}, {x, box.max.y}, ground->second}, rooms, walls);
            else if (withShut && !isOpen)
                addOutside({{x, box.min.y}, {x, box.max.y}}, rooms, walls);
        };
        addSide(room.open.left, box.min.x, box.min.x + 1.5);
        addSide(room.open.right, box.max.x, box.max.x - 1.5);
        if (withShut && box.max.y < whole.max.y)
            addOutside({{box.min.x, box.max.y}, box.max}, rooms, walls);
        if (withShut && !room.open.top)
            addOutside({box.min, {box.max.x, box.min.y}}, rooms, walls);
    }
}

} // namespace duskline
