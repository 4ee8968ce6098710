#include "frame/things/stand_guess.h"

namespace duskline {

namespace {

/// What speaks for a group, each as a share of its solid pixels.
struct Evidence {
    Evidence(const MapPieces& map, const PieceGroup& group, MapPieces::GroundShares& shares)
        : box(boxOf(map, group)) {
        std::array<double, 2> ends{};
        std::array<std::array<double, 3>, 2> endColors{};
        for (const std::uint32_t index : group) {
            const MapPieces::Piece& piece = map.pieces()[index];
            const Cutout& cutout = map.cutoutOf(piece);
            const MapPieces::Use& use = map.useOf(piece);
            const auto pixels = double(cutout.shape.area());
            const auto add = [&](double& share, bool holds) { share += holds ? pixels : 0; };
            area += pixels;
            add(overhead, map.roleOf(piece) == LayerRole::Overhead);
            add(upright, map.roleOf(piece) == LayerRole::Upright || use.soundsUpright);
            add(onGround, map.roleOf(piece) == LayerRole::Ground);
            add(soundsFlat, use.soundsFlat);
            add(tall, cutout.isTall);
            add(filling, cutout.fillsCell);
            groundColored += cutout.fillsCell ? pixels * map.groundShareOf(piece, shares) : 0;
            if (const double known = use.blocked + use.walked;
                known > 0 && map.roleOf(piece) != LayerRole::Overhead) {
                // Characters pass behind the top of a thing, so its lowest tiles count most.
                const double weight =
                    map.boxOf(piece).max.y > box.max.y - map.cellSize().y / 2 ? 4 : 1;
                blocked += weight * use.blocked / known;
                walked += weight * use.walked / known;
            }
            const double down = (map.boxOf(piece).centre().y - box.min.y) / box.size().y;
            if (down < 0.34 || down > 0.66) {
                const std::size_t end = down > 0.5 ? 1 : 0;
                ends[end] += pixels;
                endColors[end][0] += pixels * double(cutout.color.r);
                endColors[end][1] += pixels * double(cutout.color.g);
                endColors[end][2] += pixels * double(cutout.color.b);
            }
        }
        for (double* share :
             {&overhead, &upright, &onGround, &soundsFlat, &tall, &filling, &groundColored})
            *share /= area;
        for (std::size_t c = 0; c < 3 && ends[0] > 0 && ends[1] > 0; ++c)
            unlikeEnds = std::max(unlikeEnds,
                                  std::abs(endColors[0][c] / ends[0] - endColors[1][c] / ends[1]));
    }

    Rect box;
    double area = 0;
    double overhead = 0;
    double upright = 0;
    double onGround = 0;
    double soundsFlat = 0;
    double tall = 0;
    double filling = 0;
    double unlikeEnds = 0; ///< How far its top differs in colour from its bottom.
    double groundColored = 0;
    double blocked = 0; ///< These two are counts of tiles.
    double walked = 0;
};

/// Flowers and gravel are many specks.
bool isScattered(const MapPieces& map, const PieceGroup& group, double area) {
    std::size_t runs = 0;
    for (const std::uint32_t index : group)
        runs += map.cutoutOf(map.pieces()[index]).shape.runs().size();
    return area / double(runs) < map.cellSize().y / 9;
}

} // namespace

bool seemsToStand(const MapPieces& map, const PieceGroup& group, MapPieces::GroundShares& shares) {
    const Evidence seen(map, group, shares);
    const Vec2 cells = seen.box.size() / map.cellSize();
    if (cells.y < 0.25 || seen.soundsFlat > 0.5)
        return false;
    const bool isBlocked = seen.blocked > seen.walked;
    if (seen.overhead > 0.1 || (seen.tall > 0.5 && (seen.onGround < 0.5 || isBlocked)))
        return true;
    // A field is the same from end to end, where a house has a roof and a wall.
    const bool isField =
        cells.y > 3.6 && cells.x > 1.5 && seen.filling > 0.3 && seen.unlikeEnds < 0.06;
    if ((isField && seen.upright < 0.5) || seen.groundColored > 0.3 ||
        isScattered(map, group, seen.area))
        return false;
    if (seen.blocked + seen.walked > 0)
        return isBlocked || (seen.upright > 0.5 && (cells.y > 1.2 || seen.filling > 0.5));
    if (seen.upright > 0.5)
        return true;
    const bool isCompact = cells.x <= 4 && cells.y <= 6 && seen.filling < 0.7 && cells.y >= 0.45 &&
                           seen.area > 0.35 * seen.box.area();
    return isCompact || (seen.unlikeEnds > 0.1 && seen.filling > 0.5 && seen.onGround < 0.5);
}

bool runsUpThePicture(const MapPieces& map, const PieceGroup& group) {
    const Vec2 cells = boxOf(map, group).size() / map.cellSize();
    if (map.source().isIsometric || cells.x > 1 || cells.y <= 1.5)
        return false;
    std::map<std::uint32_t, int> counts;
    int most = 0;
    for (const std::uint32_t index : group)
        most = std::max(most, ++counts[map.pieces()[index].cutout]);
    return most >= 3 || (most == 2 && cells.x < 0.5);
}

} // namespace duskline
