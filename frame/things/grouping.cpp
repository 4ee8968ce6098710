#include "frame/things/grouping.h"

namespace duskline {

namespace {

using Piece = MapPieces::Piece;

/// Joins pieces in steps, from the surest evidence to the weakest.
class Grouper {
public:
    explicit Grouper(const MapPieces& map)
        : map_(map), pieces_(map.pieces()), sets_(pieces_.size()), continued_(pieces_.size()),
          families_(pieces_.size()) {
        const std::vector<ThingRule>& rules = map.source().rules;
        for (std::size_t rule = 0; rule < rules.size(); ++rule)
            for (std::size_t i = 0; i < pieces_.size() && rules[rule].splits; ++i)
                if (map.isPickedBy(rules[rule].forEach, pieces_[i]))
                    families_[i] = std::uint32_t(rule + 1);
    }

    std::vector<PieceGroup> run() {
        if (map_.source().isIsometric) {
            joinSlices();
        } else {
            joinCuts(true);
            joinCuts(false);
            joinWhatRestsOnAnother();
        }
        joinWhatLiesWithin();
        joinByRules();
        return groups();
    }

private:
    void unite(std::uint32_t a, std::uint32_t b) {
        if (families_[a] == families_[b])
            sets_.unite(a, b);
    }

    std::vector<PieceGroup> groups() {
        std::vector<PieceGroup> all;
        groupOf_.resize(pieces_.size());
        for (std::uint32_t i = 0; i < pieces_.size(); ++i) {
            const std::uint32_t first = sets_.find(i);
            groupOf_[i] = first == i ? std::uint32_t(all.size()) : groupOf_[first];
            if (first == i)
                all.emplace_back();
            all[groupOf_[i]].push_back(i);
        }
        boxes_.clear();
        for (const PieceGroup& group : all)
            boxes_.push_back(boxOf(map_, group));
        return all;
    }

    [[nodiscard]] Rect tileOf(const Piece& piece) const {
        return map_.cutoutOf(piece).box.moved({double(piece.x), double(piece.y)});
    }

    /// Whether the two lie on the map just as they do in their tileset's image.
    [[nodiscard]] bool areNeighboursInSheet(const Piece& a, const Piece& b) const {
        const Cutout& one = map_.cutoutOf(a);
        const Cutout& other = map_.cutoutOf(b);
        const Sheet& sheet = one.art->sheet();
        const Sheet& its = other.art->sheet();
        const auto fileOf = [](const Sheet& of, TileId id) {
            return of.tile(id).image < of.images.size()
                       ? std::string_view(of.images[of.tile(id).image].file)
                       : std::string_view();
        };
        if (one.stamp.place.xAxis != other.stamp.place.xAxis ||
            one.stamp.place.yAxis != other.stamp.place.yAxis ||
            fileOf(sheet, one.stamp.tile) != fileOf(its, other.stamp.tile))
            return false;
        const Vec2 inSheet = its.areaOf(other.stamp.tile).min - sheet.areaOf(one.stamp.tile).min;
        const Vec2 onMap = Vec2{double(b.x - a.x), double(b.y - a.y)} + other.stamp.place.origin -
                           one.stamp.place.origin;
        return length(one.stamp.place.turn(inSheet) - onMap) <= 1.5 * sheet.spacing + 0.5;
    }

    /// A path that runs up to a wall is cut there too, but is no part of it.
    [[nodiscard]] bool isWalkedOn(const Piece& piece) const {
        const MapPieces::Use& use = map_.useOf(piece);
        const LayerRole role = map_.roleOf(piece);
        return !piece.isBase && role != LayerRole::Overhead && role != LayerRole::Upright &&
               (use.soundsFlat ||
                (role == LayerRole::Ground && use.walked > 2 * (use.blocked + use.overhead)));
    }

    [[nodiscard]] bool isBuilt(const Piece& piece) const {
        const MapPieces::Use& use = map_.useOf(piece);
        return !isWalkedOn(piece) && (piece.isBase || use.blocked + use.overhead > 0 ||
                                      map_.roleOf(piece) != LayerRole::Ground);
    }

    /// How many solid pixels along `a`'s right or bottom side have one of `b`'s next to them.
    [[nodiscard]] int contactOf(const Piece& a, const Piece& b, bool downward) const {
        const Rect tile = tileOf(a);
        const Silhouette& one = map_.cutoutOf(a).shape;
        const Silhouette& other = map_.cutoutOf(b).shape;
        const auto edge = int(std::round(downward ? tile.max.y : tile.max.x));
        int contact = 0;
        for (auto at = int(downward ? tile.min.x : tile.min.y);
             at < (downward ? tile.max.x : tile.max.y); ++at)
            contact +=
                (downward ? one.has(at - a.x, edge - 1 - a.y) && other.has(at - b.x, edge - b.y)
                          : one.has(edge - 1 - a.x, at - a.y) && other.has(edge - b.x, at - b.y))
                    ? 1
                    : 0;
        return contact;
    }

    /// Where art runs off the side of one tile and onto the next.
    void joinCuts(bool onlyAsInSheet) {
        for (std::uint32_t i = 0; i < pieces_.size(); ++i)
            for (const bool downward : {false, true})
                joinCutOf(i, downward, onlyAsInSheet);
    }

    void joinCutOf(std::uint32_t index, bool downward, bool onlyAsInSheet) {
        const Piece& piece = pieces_[index];
        const std::size_t side = downward ? Cutout::Bottom : Cutout::Right;
        const std::size_t facing = downward ? Cutout::Top : Cutout::Left;
        const Cutout::Cut& cut = map_.cutoutOf(piece).cuts[side];
        if (cut.length == 0 || (!onlyAsInSheet && continued_[index][side]))
            return;
        const Rect tile = tileOf(piece);
        const Rect beyond = downward ? Rect{{tile.min.x, tile.max.y}, {tile.max.x, tile.max.y + 1}}
                                     : Rect{{tile.max.x, tile.min.y}, {tile.max.x + 1, tile.max.y}};
        for (const std::uint32_t next : piecesNear(beyond)) {
            const Piece& other = pieces_[next];
            const Cutout::Cut& its = map_.cutoutOf(other).cuts[facing];
            const Vec2 gap = tileOf(other).min - tile.max;
            if (its.length == 0 || std::abs(downward ? gap.y : gap.x) > 0.5 ||
                (onlyAsInSheet ? !areNeighboursInSheet(piece, other)
                               : sets_.find(index) == sets_.find(next)))
                continue;
            const int contact = contactOf(piece, other, downward);
            if (onlyAsInSheet ? contact == 0 : !carriesOn(index, next, downward, contact))
                continue;
            unite(index, next);
            if (onlyAsInSheet) {
                continued_[index][side] = true;
                continued_[next][facing] = true;
            }
        }
    }

    /// For two that meet at a cut, but not as they do in a tileset.
    [[nodiscard]] bool carriesOn(std::uint32_t from, std::uint32_t to, bool downward,
                                 int contact) const {
        const std::size_t side = downward ? Cutout::Bottom : Cutout::Right;
        const std::size_t facing = downward ? Cutout::Top : Cutout::Left;
        const Cutout& one = map_.cutoutOf(pieces_[from]);
        const Cutout& other = map_.cutoutOf(pieces_[to]);
        const int shorter = std::min(one.cuts[side].length, other.cuts[facing].length);
        if (continued_[to][facing] || contact < 2 || contact < 0.6 * shorter ||
            (isWalkedOn(pieces_[from]) && isBuilt(pieces_[to])) ||
            (isWalkedOn(pieces_[to]) && isBuilt(pieces_[from])))
            return false;
        const double along = downward ? map_.cellSize().x : map_.cellSize().y;
        const double unlike = colorDistance(one.cuts[side].color, other.cuts[facing].color);
        const bool isBroad = contact >= 0.9 * along;
        const bool fits =
            contact >= 0.75 * std::max(one.cuts[side].length, other.cuts[facing].length);
        return one.art == other.art ? isBroad || (fits && unlike < 0.25)
                                    : (isBroad || fits) && unlike < 0.1;
    }

    /// Isometric buildings are cut into upright slices, which meet on the screen.
    void joinSlices() {
        for (std::uint32_t i = 0; i < pieces_.size(); ++i) {
            const Piece& piece = pieces_[i];
            const Silhouette& shape = map_.cutoutOf(piece).shape;
            const Rect box = map_.boxOf(piece);
            const int edge = shape.right() - 1;
            const int side = solidIn(shape.column(edge));
            if (side < 0.35 * map_.cellSize().y)
                continue;
            for (const std::uint32_t next :
                 piecesNear({{box.max.x, box.min.y}, {box.max.x + 1, box.max.y}})) {
                const Piece& other = pieces_[next];
                const Silhouette& its = map_.cutoutOf(other).shape;
                int contact = 0;
                for (const Silhouette::Run& run : shape.column(edge))
                    for (int y = run.top; y < run.bottom; ++y)
                        contact += its.has(its.left(), y + piece.y - other.y) ? 1 : 0;
                if (map_.boxOf(other).min.x == box.max.x && other.cutout != piece.cutout &&
                    map_.cutoutOf(other).art == map_.cutoutOf(piece).art &&
                    contact > 0.85 * std::max(side, solidIn(its.column(its.left()))))
                    unite(i, next);
            }
        }
    }

    static int solidIn(std::span<const Silhouette::Run> column) {
        int count = 0;
        for (const Silhouette::Run& run : column)
            count += run.length();
        return count;
    }

    /// The list lasts until the next call.
    const std::vector<std::uint32_t>& piecesNear(const Rect& area) {
        near_.clear();
        map_.forEachNear(area, [&](std::uint32_t index) { near_.push_back(index); });
        std::ranges::sort(near_);
        near_.erase(std::unique(near_.begin(), near_.end()), near_.end());
        return near_;
    }

    /// Whether a piece that passes a test has its box over an area. That is far quicker to tell
    /// than how much it covers.
    template <class Test>
    [[nodiscard]] bool isAnyOver(const Rect& area, Test counts) const {
        bool isFound = false;
        map_.forEachNear(area, [&](std::uint32_t index) {
            isFound = isFound || (counts(index) && map_.boxOf(pieces_[index]).overlaps(area));
        });
        return isFound;
    }

    /// For each other group, the share of some pixels that it is solid at, by a piece that passes
    /// a test.
    template <class Test>
    std::map<std::uint32_t, double> coverOf(std::span<const std::pair<int, int>> pixels,
                                            Test counts) {
        std::map<std::uint32_t, double> shares;
        std::vector<std::uint32_t> met;
        for (const auto& [x, y] : pixels) {
            met.clear();
            map_.forEachSolidAt(x, y, [&](std::uint32_t index) {
                if (counts(index) && std::ranges::count(met, groupOf_[index]) == 0)
                    met.push_back(groupOf_[index]);
            });
            for (const std::uint32_t group : met)
                shares[group] += 1.0 / double(pixels.size());
        }
        return shares;
    }

    [[nodiscard]] bool isCutOff(const Piece& piece) const {
        return 2 * map_.cutoutOf(piece).cuts[Cutout::Top].length >
               map_.cutoutOf(piece).shape.width();
    }

    // What is drawn over the top of something, and ends higher up the picture, cannot be standing
    // in front of it. So it rests on it, as a crown on a trunk or a roof on a wall.
    void joinWhatRestsOnAnother() {
        const std::vector<PieceGroup> all = groups();
        std::vector<std::pair<int, int>> above;
        for (std::uint32_t own = 0; own < all.size(); ++own) {
            const Rect box = boxes_[own];
            if (2 * std::size_t(std::ranges::count_if(
                        all[own], [&](auto i) { return isBuilt(pieces_[i]); })) <
                    all[own].size() &&
                std::ranges::any_of(all[own], [&](auto i) { return isWalkedOn(pieces_[i]); }))
                continue;
            std::uint16_t topLayer = 0; // Of the pieces that reach its top.
            for (const std::uint32_t index : all[own])
                if (map_.boxOf(pieces_[index]).min.y <= box.min.y + 3)
                    topLayer = pieces_[index].layer;
            const auto counts = [&](std::uint32_t index) {
                return pieces_[index].layer > topLayer && groupOf_[index] != own;
            };
            if (!isAnyOver({box.min - Vec2{0, 2}, {box.max.x, box.min.y + 4}}, counts))
                continue;
            above.clear();
            for (const std::uint32_t index : all[own]) {
                const Piece& piece = pieces_[index];
                const Silhouette& shape = map_.cutoutOf(piece).shape;
                for (int x = shape.left(); x < shape.right(); x += 2)
                    if (!shape.column(x).empty() &&
                        shape.column(x).front().top + piece.y <= box.min.y + 3)
                        above.emplace_back(x + piece.x, shape.column(x).front().top + piece.y -
                                                            (isCutOff(piece) ? 2 : 0));
            }
            std::optional<std::uint32_t> best;
            double bestMiss = 1e9;
            for (const auto& [other, share] : coverOf(above, counts)) {
                const Rect its = boxes_[other];
                const bool isRoof = its.size().x > 3.5 * map_.cellSize().x;
                const double aside = std::abs(its.centre().x - box.centre().x);
                if (share < 0.5 ||
                    (isRoof ? !hangsOver(box, other)
                            : its.max.y >= box.max.y - 2 || aside > 0.2 * its.size().x))
                    continue;
                // Of two crowns over one trunk, its own hangs lower.
                const double miss = isRoof ? 1e6 * (2 - share) : 4 * aside + box.max.y - its.max.y;
                if (miss < bestMiss) {
                    bestMiss = miss;
                    best = other;
                }
            }
            if (best)
                unite(all[own].front(), all[*best].front());
        }
    }

    /// Whether a group ends above the bottom of a box, though a wing of it may reach lower.
    bool hangsOver(const Rect& box, std::uint32_t group) {
        std::vector<std::pair<int, int>> sole;
        for (const double share : {0.3, 0.4, 0.5, 0.6, 0.7})
            sole.emplace_back(int(box.min.x + share * box.size().x), int(box.max.y) - 2);
        return coverOf(sole, [&](std::uint32_t index) { return groupOf_[index] == group; })[group] <
               0.5;
    }

    // A window or a chimney. What stands in front of a wall has a foot below it, and is left out.
    void joinWhatLiesWithin() {
        const std::vector<PieceGroup> all = groups();
        std::vector<std::pair<int, int>> inside;
        for (std::uint32_t own = 0; own < all.size(); ++own) {
            const Rect box = boxes_[own];
            constexpr std::size_t mostPieces = 64;
            // On an isometric map, what is behind a house lies within its outline too.
            const auto counts = [&](std::uint32_t index) {
                return boxes_[groupOf_[index]].area() > 2 * box.area() &&
                       !isWalkedOn(pieces_[index]) &&
                       (!map_.source().isIsometric ||
                        pieces_[index].layer < pieces_[all[own].front()].layer);
            };
            if (all[own].size() > mostPieces || !isAnyOver(box, counts))
                continue;
            inside.clear();
            const int step = std::max(int(std::sqrt(box.area()) / 6), 2);
            for (const std::uint32_t index : all[own]) {
                const Piece& piece = pieces_[index];
                const Silhouette& shape = map_.cutoutOf(piece).shape;
                for (int x = shape.left() + std::min(step, shape.width()) / 2; x < shape.right();
                     x += step)
                    for (const Silhouette::Run& run : shape.column(x))
                        for (int y = run.top + std::min(step, run.length()) / 2; y < run.bottom;
                             y += step)
                            inside.emplace_back(x + piece.x, y + piece.y);
            }
            for (const auto& [other, share] : coverOf(inside, counts)) {
                const bool isBroad = boxes_[other].size().x > 3.5 * map_.cellSize().x;
                if (share > (isBroad ? 0.7 : 0.95) &&
                    ((isBroad && share > 0.92) ||
                     !hangsOver(box.moved({0, isBroad ? -0.25 * map_.cellSize().y : 0}), other)) &&
                    (isBroad || all[own].front() > all[other].back() ||
                     pieces_[all[own].front()].layer > pieces_[all[other].front()].layer)) {
                    unite(all[own].front(), all[other].front());
                    break;
                }
            }
        }
    }

    void joinByRules() {
        for (const ThingRule& rule : map_.source().rules) {
            if (!rule.joins.active)
                continue;
            const std::vector<PieceGroup> all = groups();
            const auto has = [&](std::uint32_t group, const Selector& selector) {
                return std::ranges::any_of(all[group], [&](std::uint32_t i) {
                    return map_.isPickedBy(selector, pieces_[i]);
                });
            };
            for (std::uint32_t own = 0; own < all.size(); ++own) {
                if (!has(own, rule.forEach))
                    continue;
                std::set<std::uint32_t> touching;
                for (const std::uint32_t index : all[own]) {
                    const Rect round = map_.boxOf(pieces_[index]).grown(2);
                    for (const std::uint32_t next : piecesNear(round))
                        if (map_.boxOf(pieces_[next]).overlaps(round))
                            touching.insert(groupOf_[next]);
                }
                for (const std::uint32_t other : touching)
                    if (has(other, rule.joins))
                        sets_.unite(all[own].front(), all[other].front());
            }
        }
    }

    const MapPieces& map_;
    std::span<const Piece> pieces_;
    DisjointSets sets_;
    std::vector<std::array<bool, 4>> continued_; ///< By side: it goes on as in its tileset.
    std::vector<std::uint32_t> families_;        ///< Which rule splits it off, from 1.
    // As groups() last found them.
    std::vector<std::uint32_t> groupOf_;
    std::vector<Rect> boxes_;
    std::vector<std::uint32_t> near_;
};

} // namespace

std::vector<PieceGroup> groupPieces(const MapPieces& map) {
    return Grouper(map).run();
}

Rect boxOf(const MapPieces& map, const PieceGroup& group) {
    Rect box = map.boxOf(map.pieces()[group.front()]);
    for (const std::uint32_t index : group)
        box = box.united(map.boxOf(map.pieces()[index]));
    return box;
}

} // namespace duskline
