#include "tests/support/sealed_room.h"

#include <QStringList>

namespace duskline::test {

namespace {

constexpr Vec2 roomCentre{120, 80};

QString slab(Vec2 centre, Vec2 size) {
    return QString::asprintf(
        R"({"type": "occluder", "shape": "box", "position": [%f, %f], "size": [%f, %f]})",
        roomCentre.x + centre.x, roomCentre.y + centre.y, size.x, size.y);
}

QStringList wallsOfKind(SealedRoom::Walls kind) {
    using Walls = SealedRoom::Walls;
    QStringList walls;
    if (kind == Walls::Lines)
        return {
            R"({"type": "occluder", "shape": "wall", "position": [120, 80], "points": [[-40, -40], [40, -40], [40, 40]]})",
            R"({"type": "occluder", "shape": "wall", "position": [120, 80], "points": [[40, 40], [-40, 40], [-40, -40]]})"};
    if (kind == Walls::Tiles || kind == Walls::TilesThatMeetAtCorners) {
        for (int y = -3; y <= 3; ++y)
            for (int x = -3; x <= 3; ++x)
                if ((kind == Walls::Tiles ? std::max(std::abs(x), std::abs(y))
                                          : std::abs(x) + std::abs(y)) == 3)
                    walls << slab(Vec2{double(x), double(y)} * 16, {16, 16});
        return walls;
    }
    if (kind == Walls::LinesWithADoor)
        return {R"({"type": "occluder", "shape": "wall", "position": [120, 80],
                    "points": [[-40, -10], [-40, -40], [40, -40], [40, 40], [-40, 40], [-40, 10]]})",
                slab({-42, 0}, {4, 20})};
    walls << slab({0, -44}, {96, 8}) << slab({0, 44}, {96, 8}) << slab({44, 0}, {8, 96});
    if (kind == Walls::Slabs)
        return walls << slab({-44, 0}, {8, 96});
    walls << slab({-44, -30}, {8, 36}) << slab({-44, 30}, {8, 36});
    walls.replaceInStrings("}", R"(, "height": 48})"); // Lower than the door.
    return walls
           << (kind == Walls::WithADoor
                   ? slab({-44, 0}, {4, 24})
                   : R"({"type": "occluder", "shape": "wall", "points": [[76, 68], [76, 92]]})");
}

} // namespace

SealedRoom::SealedRoom(Walls walls, unsigned seed) {
    const bool isDiamond = walls == Walls::TilesThatMeetAtCorners;
    floor = {ringOf(Rect{roomCentre, roomCentre}.grown(40))};
    if (isDiamond) {
        floor.clear();
        for (int y = -2; y <= 2; ++y)
            floor.push_back(ringOf(
                Rect{{-8 - 16.0 * (2 - std::abs(y)), -8}, {8 + 16.0 * (2 - std::abs(y)), 8}}.moved(
                    roomCentre + Vec2{0, y * 16.0})));
    }
    QStringList all = wallsOfKind(walls);
    Dice dice(seed);
    for (int i = 0; i < 6; ++i) {
        // Whole places and right angles line up with the walls' corners, as a designer's do.
        const double angle = i < 2                ? 180 + dice.between(-12, 12)
                             : dice.below(2) == 0 ? 45.0 * double(dice.below(8))
                                                  : dice.between(0, 360);
        const Vec2 way = direction(angle);
        const double outside = isDiamond ? 66 / (std::abs(way.x) + std::abs(way.y))
                                         : (walls == Walls::Tiles   ? 58
                                            : walls == Walls::Lines ? 42
                                                                    : 50) /
                                               std::max(std::abs(way.x), std::abs(way.y));
        const Vec2 at = roomCentre + way * (outside + dice.between(0, 12));
        const std::array shapes{"line", "line", "point", "spot"};
        const char* shape = shapes[dice.below(4)];
        const double turn =
            dice.below(2) == 0 ? 45.0 * double(dice.below(8)) : dice.between(0, 360);
        const double length = dice.between(10, 200);
        all << QString::asprintf(
            R"({"type": "light", "position": [%f, %f], "glare": 200, "intensity": 3, "shape": "%s", "rotation": %f,
            "length": %f, "source_radius": %d})",
            std::round(at.x), std::round(at.y), shape, turn, length,
            std::array{0, 4, 4, 30}[dice.below(4)]);
    }
    objects = all.join(',');
}

} // namespace duskline::test
